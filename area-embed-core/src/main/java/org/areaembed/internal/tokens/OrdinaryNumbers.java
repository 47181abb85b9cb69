package org.areaembed.internal.tokens;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The spellings of years, dates, times, prices, scores and amounts. It takes ASCII digits, dashes and spaces. */
final class OrdinaryNumbers {
    private static final String DAY = "(?:0?[1-9]|[12]\\d|3[01])";
    private static final String MONTH = "(?:0?[1-9]|1[0-2])";
    private static final String YEAR = "(?:1\\d|20)\\d\\d";
    private static final String DATE_MARK = "(?:[/-]|\\. ?)";
    private static final String DAY_AND_MONTH = "(?:" + DAY + DATE_MARK + MONTH + "|" + MONTH + DATE_MARK + DAY + ")";
    private static final String FULL_DATE =
            "(?:" + DAY_AND_MONTH + DATE_MARK + YEAR + "|" + YEAR + DATE_MARK + MONTH + DATE_MARK + DAY + ")";

    private static final String CURRENCY = "(?:\\p{Sc}|(?<!\\p{L})(?i:chf|eur|euros?|usd|dollars|gbp|kr|fr)(?!\\p{L}))";
    private static final String AMOUNT =
            "(?:[1-9]\\d{0,2}(?:(?: \\d{3}){1,4}(?! \\d)|(?:\\.\\d{3}){1,4})|[1-9]\\d{0,8})(?:[.,]\\d\\d?)?";
    private static final String AMOUNTS = AMOUNT + "(?: ?- ?" + AMOUNT + ")?";

    /** A currency between two numbers belongs to the one that it touches, and says nothing of the other. */
    private static final String PRICE = "(?:(?<=(?<!\\d ?)" + CURRENCY + "\\.? ?)" + AMOUNTS + "(?![./-]\\d)|" + AMOUNTS
            + "(?=%|\\p{Sc}| ?" + CURRENCY + "(?!\\.? ?\\d)))";

    /** A comma may also stand between two phone numbers, and then more digits follow. */
    private static final String WITH_COMMA =
            "(?:\\d{1,3}(?:,\\d{3}){1,9}(?:\\.\\d{1,9})?|\\d{1,3}(?:\\.\\d{3}){0,4},\\d{1,2})(?![ .-]\\d\\d)";

    /** With digits after it, it would be an area code. */
    private static final String CITED_YEAR = "(?<=\\()" + YEAR + "(?=\\)(?![ -]?\\d))";

    private static final Pattern UNMISTAKABLE = Pattern.compile("(?:"
            + String.join("|", "\\d\\d?(?::[0-5]\\d){1,2}", FULL_DATE, PRICE, WITH_COMMA, CITED_YEAR) + ")(?!\\d)");

    /** Without dashes, since a range of such dates would be a French phone number. */
    private static final String SHORT_DATE = "(?:(?:" + DAY + "[./]" + MONTH + "|" + MONTH + "[./]" + DAY
            + ")(?:[./]\\d\\d)?|" + MONTH + "[./]" + YEAR + ")";

    private static final String DECIMAL = "(?:[1-9]\\d{0,5}\\.\\d\\d?|[1-9]\\d{0,3}\\.\\d{3}|\\d\\d\\.\\d\\d)";
    private static final String ROUND = "(?:[1-9]\\d{0,2}0{2,30}|[1-9]?\\d50)";
    private static final String POINT = "(?:" + String.join("|", FULL_DATE, SHORT_DATE, DECIMAL, YEAR, ROUND) + ")";
    private static final String GOALS = "(?:1\\d\\d|[1-9]?\\d)";
    private static final String CLOCK = "(?:[01]\\d|2[0-4])[0-5][05]";
    private static final String ITEM = "(?:"
            + String.join(
                    "|",
                    "(?:" + DAY + "\\.?-)?" + POINT,
                    POINT + "-" + POINT,
                    DAY_AND_MONTH + "(?:-\\d\\d)?",
                    YEAR + "(?:[-/](?:" + YEAR + "|\\d\\d)){1,2}",
                    GOALS + "[-/]" + GOALS,
                    ROUND + "/" + ROUND,
                    CLOCK + "-" + CLOCK)
            + ")";
    private static final String GAP = "(?=[./-]?[ ()])[ ()./-]{1,4}";

    private static final Pattern ORDINARY = Pattern.compile(String.join(
            "|",
            "(?:[1-9]\\d?" + GAP + ")?" + ITEM + "(?:" + GAP + ITEM + "){0,9}(?:" + GAP + "[1-9]\\d{0,2})?",
            DAY + " " + DAY + " " + YEAR,
            // A line of scores, too short for a phone number that is spelled out.
            "\\d(?: \\d){6,7}",
            // Thousands. Three full groups are a phone number in Spain or Poland, unless the number is round.
            "[1-9]\\d?(?: \\d{3}){2}|[1-9]\\d?(?:\\.\\d{3}){2,3}|[1-9]\\d{0,2}(?:[ .]\\d{3}){0,5}[ .]000",
            "(?:0|[1-9]\\d?)\\.\\d{1,20}|\\d\\.\\d\\d?(?:/\\d\\.\\d\\d?){1,9}",
            "[1-9]\\d{2,3}x[1-9]\\d{2,3}"));

    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("\\D+");

    private OrdinaryNumbers() {}

    /** The end of a time, date, price or amount that no phone number could have as a part; or else {@code start}. */
    static int endOfUnmistakable(String text, int start) {
        Matcher matcher =
                UNMISTAKABLE.matcher(text).region(start, text.length()).useTransparentBounds(true);
        return matcher.lookingAt() ? matcher.end() : start;
    }

    /** Whether a whole row of digits, with whatever stands between them, has an everyday reading. */
    static boolean explains(String row) {
        // Thai laughs with 5555555.
        return row.chars().allMatch(c -> c == row.charAt(0))
                || ORDINARY.matcher(row).matches()
                || isCounting(BETWEEN_NUMBERS.split(row, -1));
    }

    /** As in 10 20 30 40. */
    private static boolean isCounting(String[] numbers) {
        if (numbers.length < 4 || Stream.of(numbers).anyMatch(number -> number.isEmpty() || number.length() > 3)) {
            return false;
        }
        return IntStream.range(1, numbers.length)
                        .map(at -> Integer.parseInt(numbers[at]) - Integer.parseInt(numbers[at - 1]))
                        .distinct()
                        .count()
                == 1;
    }
}
