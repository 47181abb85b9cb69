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

    /** The JDK sorts a run of accents, and lowers some letters, in quadratic time. No real word is this long. */
    private static final int LONGEST_PIECE = 128;

    private Folding() {}

    /** An accent typed after its letter joins it. */
    public static String composed(String text) {
        return normalized(text, Normalizer.Form.NFC);
    }

    public static String lowerCase(String text) {
        return lowerCase(composed(text), Locale.ROOT);
    }

    /** As {@link String#toLowerCase(Locale)}, in linear time. */
    public static String lowerCase(String typed, Locale language) {
        String text = typed.indexOf('Σ') < 0 ? typed : withSmallSigmas(typed);
        if (text.length() <= LONGEST_PIECE) {
            return text.toLowerCase(language);
        }
        StringBuilder lowered = new StringBuilder(text.length());
        for (int start = 0, end; start < text.length(); start = end) {
            end = Math.min(text.length(), start + LONGEST_PIECE);
            end += Character.isSupplementaryCodePoint(text.codePointAt(end - 1)) ? 1 : 0;
            lowered.append(text.substring(start, end).toLowerCase(language));
        }
        return lowered.toString();
    }

    public static String withoutAccents(String text) {
        return composed(ACCENT.matcher(normalized(text, Normalizer.Form.NFD)).replaceAll(""));
    }

    /** A place name's words, without letter case, accents, ligatures or punctuation. */
    public static Stream<String> wordsOfName(String name) {
        String decomposed = normalized(lowerCase(name), Normalizer.Form.NFKD);
        return BETWEEN_WORDS
                .splitAsStream(WITHIN_WORDS.matcher(decomposed).replaceAll(""))
                .filter(word -> !word.isEmpty());
    }

    /** The JDK would search the whole text for word boundaries at each sigma, to know if it is a final one. */
    private static String withSmallSigmas(String text) {
        char[] letters = text.toCharArray();
        for (int at = text.indexOf('Σ'); at >= 0; at = text.indexOf('Σ', at + 1)) {
            letters[at] = hasCasedLetter(text, at, -1) && !hasCasedLetter(text, at, 1) ? 'ς' : 'σ';
        }
        return new String(letters);
    }

    /** Whether the word goes on in one direction, perhaps past accents, digits and one sign that joins. */
    private static boolean hasCasedLetter(String text, int from, int step) {
        boolean wasJoined = false;
        for (int at = from + step; at >= 0 && at < text.length(); at += step) {
            char c = text.charAt(at);
            if (Character.isUpperCase(c) || Character.isLowerCase(c)) {
                return true;
            }
            boolean joins = "-_'.".indexOf(c) >= 0;
            if (joins ? wasJoined : !Characters.isMark(c) && !Character.isDigit(c)) {
                return false;
            }
            wasJoined = joins;
        }
        return false;
    }

    private static String normalized(String text, Normalizer.Form form) {
        if (text.length() <= LONGEST_PIECE) {
            return Normalizer.normalize(text, form);
        }
        StringBuilder result = new StringBuilder(text.length());
        int start = 0;
        for (int at = 0, marks = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            marks = mayBeSorted(text.codePointAt(at)) ? marks + 1 : 0;
            if (marks > LONGEST_PIECE) {
                result.append(Normalizer.normalize(text.substring(start, at), form));
                start = at;
                marks = 1;
            }
        }
        return result.append(Normalizer.normalize(text.substring(start), form)).toString();
    }

    /** The two half-width signs of katakana decompose to accents. */
    private static boolean mayBeSorted(int c) {
        return Characters.isMark(c) || c == 0xff9e || c == 0xff9f;
    }
}
