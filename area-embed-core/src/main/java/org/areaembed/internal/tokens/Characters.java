package org.areaembed.internal.tokens;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The classes of code points that tokenizing needs. Emoji go by range, since JDK 17 does not know the newer ones. */
public final class Characters {
    static final int JOINER = 0x200d;
    static final int NON_JOINER = 0x200c;
    static final int EMOJI_STYLE = 0xfe0f;
    static final int KEYCAP = 0x20e3;

    /** Middle dots, ties, the Greek koronis and tonos, and the marks of Armenian and Hebrew. */
    private static final String INSIDE_WORDS = "·\u0387‧⸱‿⁀⁔᾽᾿΄՚՛՜՞՟׳״";

    /** Scripts that are written without spaces each end a word where another begins. */
    enum Script {
        SPACED,
        HAN,
        HIRAGANA,
        KATAKANA,
        THAI
    }

    private Characters() {}

    static boolean startsWord(int c) {
        return Character.isLetterOrDigit(c) && !isEmoji(c);
    }

    /** A small letter of Latin-1. */
    static boolean isSmallLatin(char c) {
        return c <= 'z' ? c >= 'a' : c >= 'ß' && c <= 'ÿ' && c != '÷';
    }

    static boolean isMark(int c) {
        if (c < 0x300 || isStyle(c) || c == KEYCAP) {
            return false;
        }
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** A modifier that Unicode counts as a symbol, such as a tone letter or the rhotic hook. */
    static boolean isModifier(int c) {
        return ((c >= 0x2c2 && c <= 0x2ff) || (c >= 0xa700 && c <= 0xa78a))
                && Character.getType(c) == Character.MODIFIER_SYMBOL;
    }

    /** Whether a mark here is part of a word if letters surround it, as the dot of "col·lecció" is. */
    static boolean isLetterLike(String text, int position) {
        char c = text.charAt(position);
        if (c < '²') {
            // Hebrew abbreviations are mostly typed with a quotation mark.
            return c == '"' && isHebrew(text, position - 1) && isHebrew(text, position + 1);
        }
        return INSIDE_WORDS.indexOf(c) >= 0 || Phonetics.isTone(c);
    }

    private static boolean isHebrew(String text, int position) {
        return position >= 0
                && position < text.length()
                && text.charAt(position) >= 'א'
                && text.charAt(position) <= 'ת';
    }

    /** Where a text may be cut: its ends, and before each character that is no combining accent. */
    public static int[] boundaries(String text) {
        int[] cuts = new int[text.length() + 1];
        int count = 0;
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            if (index == 0 || !isMark(text.codePointAt(index))) {
                cuts[count++] = index;
            }
        }
        cuts[count] = text.length();
        return Arrays.copyOf(cuts, count + 1);
    }

    static boolean isApostrophe(int c) {
        return c == '\'' || c == '’' || c == '‘' || c == 'ʼ' || c == '´' || c == '`';
    }

    /** Punctuation that ends a clause. Quotes, hyphens and slashes do not. */
    static boolean endsClause(int c) {
        return ".,;:!?()[]…—\n。、，！？،؟।".indexOf(c) >= 0;
    }

    static Script scriptOf(int c) {
        if (c < 0xe00) {
            return Script.SPACED;
        }
        if (c == 'ー' || c == 'ｰ') {
            return Script.KATAKANA;
        }
        return switch (Character.UnicodeScript.of(c)) {
            case HAN -> Script.HAN;
            case HIRAGANA -> Script.HIRAGANA;
            case KATAKANA -> Script.KATAKANA;
            case THAI -> Script.THAI;
            default -> Script.SPACED;
        };
    }

    static boolean isEmoji(int c) {
        if (c < 0xa9) {
            return false;
        }
        return (c >= 0x1f000 && c <= 0x1faff)
                || (c >= 0x2600 && c <= 0x27bf)
                || (c >= 0x2b00 && c <= 0x2bff)
                || (c >= 0x2190 && c <= 0x21aa)
                || (c >= 0x231a && c <= 0x23ff)
                || (c >= 0x25a0 && c <= 0x25ff)
                || "©®‼⁉™ℹⓂ⤴⤵〰〽㊗㊙".indexOf(c) >= 0;
    }

    static boolean isFlagHalf(int c) {
        return c >= 0x1f1e6 && c <= 0x1f1ff;
    }

    /** A skin tone, or a tag letter of a regional flag. */
    static boolean modifiesEmoji(int c) {
        return (c >= 0x1f3fb && c <= 0x1f3ff) || (c >= 0xe0020 && c <= 0xe007f);
    }

    /** A variation selector, which chooses how a character is drawn. */
    static boolean isStyle(int c) {
        return c >= 0xfe00 && c <= EMOJI_STYLE;
    }

    /** Where a match that begins at the start ends, or the start if there is none. */
    static int endOfMatch(Pattern pattern, String text, int start) {
        Matcher matcher = pattern.matcher(text).region(start, text.length());
        return matcher.lookingAt() ? matcher.end() : start;
    }
}
