package org.areaembed.usage;

/** Brings the forms of a word together. A lambda will do. It is called on one thread, and not for every use of a token. */
@FunctionalInterface
public interface Lemmatizer {
    String lemma(String token);

    /** Takes off regular endings, by Krovetz's stemmer from Lucene. It leaves irregular forms, such as "went", as they are. */
    static Lemmatizer english() {
        return English.LEMMATIZER;
    }

    /** Leaves every token as it is. */
    static Lemmatizer none() {
        return new Lemmatizer() {
            @Override
            public String lemma(String token) {
                return token;
            }

            @Override
            public String toString() {
                return "none";
            }
        };
    }
}
