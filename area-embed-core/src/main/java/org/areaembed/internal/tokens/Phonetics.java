package org.areaembed.internal.tokens;

import java.util.regex.Pattern;

/** Knows the signs of the IPA and of SAMPA, and tells SAMPA's schwa from the @ of a handle. */
final class Phonetics {
    private static final String CONSONANT = "[b-df-hj-np-tv-xzBCDGHJLNRSTZ]";

    /** A handle that follows a word without a space has a vowel on both sides, or follows "RT", "cc" or the like. */
    private static final Pattern ONSET = Pattern.compile("_?(?:[sS]?" + CONSONANT + "[rlwjR]?|tS|dZ|ts|pf)");

    /** What follows the apostrophe in "it's@anna", which would pass for an onset. */
    private static final Pattern ENGLISH_ENDING = Pattern.compile("(?i)[dmst]|ll");

    private static final Pattern CODA = Pattern.compile(CONSONANT + "{0,2}[sztd]?_?");
    private static final Pattern CAPITAL_VOWEL = Pattern.compile("[a-z]{1,30}[AEIOQUVY][a-zA-Z]{0,30}");
    private static final Pattern ONLY_IN_NAMES = Pattern.compile("\\d\\d|_\\w\\w|[^\\x00-\\x7f]{9}|(?i:^[rm]t@)");

    private Phonetics() {}

    /** Whether a text has a character that is rarely found outside transcriptions. */
    static boolean hasSign(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c > 0xb1 && (isIpaLetter(c) || isTone(c) || isTie(c))) {
                return true;
            }
        }
        return false;
    }

    /** A tone letter, a raised or lowered digit, or a sign such as the rhotic hook. Unicode counts none as a letter. */
    static boolean isTone(int c) {
        return Characters.isModifier(c)
                || c == '¹'
                || c == '²'
                || c == '³'
                || c == '⁰'
                || (c >= '⁴' && c <= '⁻')
                || (c >= '₀' && c <= '₋');
    }

    /**
     * Whether the @ in a run of letters, digits, dots and hyphens is a schwa.
     *
     * @param before the character before the run
     */
    static boolean hasSchwa(String run, char before) {
        String word = withoutEnd(run);
        if (word.length() > Spelling.LONGEST_WORD
                || ONLY_IN_NAMES.matcher(word).find()
                || Emails.ADDRESS.matcher(word).find()) {
            return false;
        }
        String head = word.substring(0, word.indexOf('@'));
        boolean endsWord =
                CODA.matcher(word.substring(word.lastIndexOf('@') + 1)).matches();
        if (head.isEmpty()) {
            return endsWord && ":{\\~".indexOf(before) >= 0;
        }
        if (Characters.isApostrophe(before) && ENGLISH_ENDING.matcher(head).matches()) {
            return endsWord;
        }
        String syllable = head.substring(head.lastIndexOf('.') + 1);
        return ONSET.matcher(syllable).matches()
                || (endsWord && head.chars().anyMatch(Character::isLetter))
                || CAPITAL_VOWEL.matcher(syllable).matches()
                || hasSign(head);
    }

    private static String withoutEnd(String run) {
        int end = run.length();
        while (run.charAt(end - 1) == '.' || run.charAt(end - 1) == '-') {
            end--;
        }
        return run.substring(0, end);
    }

    /** Not the apostrophes among the modifier letters, which many spellings have. */
    private static boolean isIpaLetter(char c) {
        return (c >= 0x250 && c <= 0x2b8) || (c >= 0x2c0 && c <= 0x2ff) || (c >= 0x1d00 && c <= 0x1dbf);
    }

    private static boolean isTie(char c) {
        return c == 0x35c || c == 0x361 || c == '‿' || c == '⁀';
    }
}
