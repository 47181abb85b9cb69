package org.areaembed.internal.tokens;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the phone, card and account numbers of one text: seven or more digits in a row that {@link OrdinaryNumbers} cannot
 * explain. A tokenizer asks about its words from left to right, so the digits of a link or a handle join no number.
 */
final class IdFinder {
    /** What stands for an id, and where in the text the id ends. */
    record Id(String placeholder, int end) {}

    private static final int FEWEST_DIGITS = 7;
    private static final int MOST_PHONE_DIGITS = 15;

    /** Shorter rows that touch a letter and span a space are two things, as in "A380 2010" or "1915 140th". */
    private static final int FEWEST_DIGITS_BESIDE_LETTERS = 9;

    private static final int FEWEST_IBAN_DIGITS = 10;
    private static final int LONGEST_GAP = 4;
    private static final Pattern SPACED_IBAN = Pattern.compile(
            "(?i)[a-z]{2}\\d\\d(?:(?:[ -][a-z]{4})?[ -](?=[a-z]{0,4}\\d)[a-z\\d]{4,30}){1,8}(?:[ -](?=[a-z]{0,2}\\d)[a-z\\d]{1,3}\\b)?");
    private static final Pattern EXTENSION = Pattern.compile("(?i),? ?(?:x|ext\\.? ?)\\d{1,5}\\b");

    private final String typed;

    /** With one spelling for each digit, dash and space. Made at the first digit; empty if there are too few for an id. */
    private @Nullable String plain;

    /** The digits before this position are known to be harmless. */
    private int cleared;

    IdFinder(String text) {
        typed = text;
    }

    /** The id that begins in a word, if one does. It takes in the whole word, and may reach far beyond it. */
    @Nullable
    Id in(int start, int end) {
        for (int at = Math.max(start, cleared); at < end; at = Math.max(at + 1, cleared)) {
            Id id = Character.isDigit(typed.charAt(at)) ? from(start, at) : null;
            if (id != null) {
                return new Id(id.placeholder, Math.max(end, id.end));
            }
        }
        return null;
    }

    private @Nullable Id from(int wordStart, int digit) {
        if (plain == null) {
            plain = digits(typed, digit, typed.length()) < FEWEST_DIGITS ? "" : plainly(typed);
        }
        String text = plain;
        if (text.isEmpty()) {
            cleared = typed.length();
            return null;
        }
        int iban = digit == wordStart + 2 ? Characters.endOfMatch(SPACED_IBAN, text, wordStart) : digit;
        if (digits(text, digit, iban) >= FEWEST_IBAN_DIGITS) {
            return new Id(Placeholders.ID, endOfRun(text, iban));
        }
        int group = endOfDigits(text, digit);
        if (isBeforeWord(text, group) && digits(text, digit, endOfRun(text, digit)) < FEWEST_DIGITS) {
            // No reading could make these few digits a part of more, which spares the patterns.
            cleared = group;
            return null;
        }
        boolean hasPlus = digit > 0 && text.charAt(digit - 1) == '+';
        cleared = hasPlus ? digit : OrdinaryNumbers.endOfUnmistakable(text, digit);
        if (cleared > digit) {
            return null;
        }
        int end = withoutStrayEnd(text, digit, endOfRow(text, digit, hasPlus));
        int digits = digits(text, digit, end);
        if (digits >= FEWEST_DIGITS) {
            cleared = end;
            boolean isAbroad = hasPlus && digits >= FEWEST_DIGITS_BESIDE_LETTERS;
            return !isAbroad && OrdinaryNumbers.explains(text.substring(digit, end))
                    ? null
                    : new Id(
                            digits <= MOST_PHONE_DIGITS ? Placeholders.PHONE : Placeholders.ID,
                            endOfRun(text, Characters.endOfMatch(EXTENSION, text, end)));
        }
        // A key or a PIN mixes its digits with letters.
        int run = endOfRun(text, digit);
        if (digits(text, digit, run) >= FEWEST_DIGITS) {
            cleared = run;
            return OrdinaryNumbers.explains(text.substring(digit, run)) ? null : new Id(Placeholders.ID, run);
        }
        cleared = end;
        return null;
    }

    /** The end of the groups of digits that spaces, dots, dashes, slashes and brackets join. */
    private static int endOfRow(String text, int start, boolean hasPlus) {
        boolean isDialed = hasPlus || text.charAt(start) == '0';
        for (int end = start; ; ) {
            end = endOfDigits(text, end);
            int next = end;
            while (next < text.length() && next - end < LONGEST_GAP && " .-/()[]_".indexOf(text.charAt(next)) >= 0) {
                next++;
            }
            if (next == text.length() || !Character.isDigit(text.charAt(next))) {
                return end;
            }
            String gap = text.substring(end, next);
            boolean endsSentence = gap.contains("..") || gap.startsWith(".-") || (gap.startsWith(". ") && !isDialed);
            if (endsSentence || (gap.contains(" ") && OrdinaryNumbers.endOfUnmistakable(text, next) > next)) {
                return end;
            }
            end = next;
        }
    }

    /** Parts a short row at a space, if its first or last group belongs to a word. */
    private static int withoutStrayEnd(String text, int start, int end) {
        String row = text.substring(start, end);
        if (row.indexOf(' ') < 0 || digits(text, start, end) >= FEWEST_DIGITS_BESIDE_LETTERS) {
            return end;
        }
        if (start > 0 && isSpacedLetter(text.charAt(start - 1)) && text.charAt(start) != '0') {
            return start + row.indexOf(' ');
        }
        return end < text.length() && isSpacedLetter(text.charAt(end)) ? start + row.lastIndexOf(' ') : end;
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Or before the end of the text. */
    private static boolean isBeforeWord(String text, int position) {
        int next = text.startsWith(" ", position) ? position + 1 : position;
        return next == text.length() || Character.isLetter(text.charAt(next));
    }

    private static int endOfRun(String text, int start) {
        int end = start;
        while (end < text.length() && (Character.isDigit(text.charAt(end)) || isSpacedLetter(text.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isSpacedLetter(char c) {
        return Character.isLetter(c) && Characters.scriptOf(c) == Characters.Script.SPACED;
    }

    private static int digits(String text, int start, int end) {
        int count = 0;
        for (int at = start; at < end; at++) {
            count += Character.isDigit(text.charAt(at)) ? 1 : 0;
        }
        return count;
    }

    /** Every character keeps its position. */
    private static String plainly(String text) {
        char[] chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            chars[at] = chars[at] < 0x80 ? chars[at] : plainly(chars[at]);
        }
        return new String(chars);
    }

    private static char plainly(char c) {
        return switch (Character.getType(c)) {
            case Character.DECIMAL_DIGIT_NUMBER -> Character.forDigit(Character.digit(c, 10), 10);
            case Character.SPACE_SEPARATOR -> ' ';
            case Character.DASH_PUNCTUATION -> '-';
            default ->
                switch (c) {
                    case '−', 'ー', '·', '•' -> '-';
                    case '（' -> '(';
                    case '）' -> ')';
                    case '＋' -> '+';
                    case '．' -> '.';
                    case '／' -> '/';
                    case '：' -> ':';
                    default -> c;
                };
        };
    }
}
