package org.areaembed.usage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.en.KStemFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** What the library knows of English. */
final class English implements Lemmatizer {
    static final Lemmatizer LEMMATIZER = new English();

    /** Snowball's list, with the modal verbs that it leaves out, and contractions typed without their apostrophe. */
    static final Set<String> STOP_WORDS = readStopWords(
            "can", "will", "shall", "may", "might", "must", "dont", "doesnt", "didnt", "cant", "wont", "isnt", "im",
            "ive");

    private static final Pattern PLURAL = Pattern.compile("(?!news|goods|.*ics$)[a-z]{2,}[^sui]s");

    private static final Pattern ENDING = Pattern.compile("(?:s|es|ed|ing)$");

    /** Running English has from a third to a half. Its neighbors reach a tenth, through "in", "so" and "was". */
    private static final double LEAST_STOP_WORD_SHARE = 0.25;

    private English() {}

    /** Whether a text is English, by how many of its words are {@link #STOP_WORDS}. */
    static boolean isLanguageOf(long stopWords, long words) {
        return stopWords >= LEAST_STOP_WORD_SHARE * words;
    }

    static boolean isLanguageOf(Set<String> dictionary) {
        return dictionary.contains("the") && dictionary.contains("and");
    }

    @Override
    public String lemma(String token) {
        if (STOP_WORDS.contains(token)) {
            return token;
        }
        String word = token.length() > 2 && token.endsWith("'s") ? token.substring(0, token.length() - 2) : token;
        // Krovetz keeps each plural that his dictionary lists, such as "friends" and "games".
        String singular = PLURAL.matcher(word).matches() ? word.substring(0, word.length() - 1) : "";
        String stem = stem(word);
        if (isInflected(word, stem)) {
            return stem;
        }
        return !singular.isEmpty() && (!stem.equals(word) || isHeadword(singular)) ? singular : word;
    }

    /** Krovetz also undoes derivation, and would join "French" to "France". */
    private static boolean isInflected(String word, String stem) {
        String base = ENDING.matcher(word).replaceFirst("");
        if (base.equals(word) || base.isEmpty()) {
            return false;
        }
        String shorter = base.substring(0, base.length() - 1);
        return stem.equals(base)
                || stem.equals(base + "e")
                || (stem.equals(shorter) && shorter.endsWith(base.substring(shorter.length())))
                || (base.endsWith("i") && stem.equals(shorter + "y"))
                || (base.endsWith("y") && stem.equals(shorter + "ie"));
    }

    /** Lucene does not show the dictionary, but takes "ment" off only if a headword is left. */
    private static boolean isHeadword(String word) {
        return !stem(word + "ment").equals(word + "ment");
    }

    private static String stem(String token) {
        KeywordTokenizer source = new KeywordTokenizer();
        source.setReader(new StringReader(token));
        try (TokenStream stems = new KStemFilter(source)) {
            CharTermAttribute stem = stems.addAttribute(CharTermAttribute.class);
            stems.reset();
            return stems.incrementToken() ? stem.toString() : token;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "english";
    }

    private static Set<String> readStopWords(String... more) {
        try (InputStream list = requireNonNull(SnowballFilter.class.getResourceAsStream("english_stop.txt"))) {
            return Stream.concat(
                            WordlistLoader.getSnowballWordSet(list).stream().map(word -> new String((char[]) word)),
                            Stream.of(more))
                    .collect(Collectors.toUnmodifiableSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
