package org.areaembed.internal.tokens;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The degrees to which two spellings of a name count as one, from the strictest to the loosest. */
public final class Folding {
    /** Only those of Latin, Greek and Cyrillic. The marks of other scripts are vowels. */
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");

    private static final Pattern WITHIN_WORDS = Pattern.compile("[\\u0300-\\u036f'’]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]+");

    private Folding() {}

    /** An accent typed after its letter joins it. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static String lowerCase(String text) {
        return composed(text).toLowerCase(Locale.ROOT);
    }

    public static String withoutAccents(String text) {
        return composed(
                ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll(""));
    }

    /** A place name's words, without letter case, accents, ligatures or punctuation. */
    public static Stream<String> wordsOfName(String name) {
        String decomposed = Normalizer.normalize(lowerCase(name), Normalizer.Form.NFKD);
        return BETWEEN_WORDS
                .splitAsStream(WITHIN_WORDS.matcher(decomposed).replaceAll(""))
                .filter(word -> !word.isEmpty());
    }
}
