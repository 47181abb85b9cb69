package org.areaembed.usage;

/**
 * Brings the forms of a word together. A lambda will do. It is called on one thread, and not for every use of
 * a token.
 *
 * <pre>{@code
 * Lemmatizer withoutPlurals = token -> token.replaceFirst("s$", "");
 * WordUsage usage = WordUsage.of(posts).by("gender").lemmatizer(withoutPlurals);
 * }</pre>
 */
@FunctionalInterface
public interface Lemmatizer {
    /**
     * {@return the form that stands for all of a word's forms}
     *
     * @param token as the tokenizer gave it
     */
    String lemma(String token);

    /**
     * {@return Krovetz's stemmer from Lucene, which takes off regular endings} It leaves irregular forms, such as "went", as they
     * are.
     */
    static Lemmatizer english() {
        return English.LEMMATIZER;
    }

    /** {@return a lemmatizer that leaves every token as it is} */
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
