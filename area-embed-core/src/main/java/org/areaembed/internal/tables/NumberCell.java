package org.areaembed.internal.tables;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.io.Cells;

/**
 * A cell without the units and notes that statistical offices put around a number.
 *
 * @param bare empty if the value is missing
 * @param cap "+" or "-" if the true value lies above or below this one; or else empty
 */
record NumberCell(String bare, String cap, boolean isPercentage) {
    static final Pattern WITH_POINT = notation("\\.", ",");
    static final Pattern WITH_COMMA = notation(",", "\\.");

    /** No number has so many characters, and the patterns need not see a longer cell. */
    private static final int LONGEST = 400;

    /** The US census writes a digit nine times, as in -666666666, which other programs then format. */
    private static final String SENTINEL =
            "-(\\d)(?:\\1{8}|\\1\\1(?:,\\1{3}){2})(?:[.,]0+)?|-(\\d)\\.\\2{4,7}\\d[eE]\\+?0?8";

    /** Dashes and dots; the marks of the US, Eurostat's colon with its flags, Britain's [x], and Germany's x and slash. */
    private static final Pattern NO_VALUE = Pattern.compile(SENTINEL
            + "|[-.:*–—…]+|\\((?:[XDSNLB]|NA)\\)|N|n/a|n\\.a\\.|: ?[a-z]{0,4}(?:@[A-Z])?|\\[[a-z]{1,3}\\]|[xX/]");

    /** Eurostat's flags, such as p for provisional, and Britain's in brackets. "bn" is billions. */
    private static final Pattern FLAGS = Pattern.compile(
            "(?<=[\\d%])(?: (?!bn$)[bcdefinprsuz]{1,4}(?:@[A-Z])?| @[A-Z]| ?\\[[a-z]{1,2}\\]| ?\\([bdepru]{1,3}\\))$");

    private static final Pattern CAP = Pattern.compile("(.*\\d)([+-])");
    private static final Pattern DECORATION =
            Pattern.compile("^(?:[$€£]|±|\\+/-) ?| ?[%€]$|(?<=\\d)[ '’\u202f](?=\\d{3}(\\D|$))");

    static NumberCell of(String typed) {
        if (typed.length() > LONGEST) {
            return new NumberCell("?", "", false);
        }
        String cell = typed.replace('−', '-');
        if (Cells.isMissing(cell) || NO_VALUE.matcher(cell).matches()) {
            return new NumberCell("", "", false);
        }
        cell = FLAGS.matcher(cell).replaceFirst("");
        Matcher capped = CAP.matcher(cell);
        String cap = capped.matches() ? capped.group(2) : "";
        String bare = DECORATION
                .matcher(cell.substring(0, cell.length() - cap.length()))
                .replaceAll("");
        return new NumberCell(bare, cap, cell.endsWith("%"));
    }

    boolean isMissing() {
        return bare.isEmpty();
    }

    boolean isNumber() {
        return WITH_POINT.matcher(bare).matches() || WITH_COMMA.matcher(bare).matches();
    }

    boolean isCapped() {
        return !cap.isEmpty();
    }

    boolean fits(Pattern notation) {
        return isMissing() || notation.matcher(bare).matches();
    }

    boolean hasMark() {
        return bare.contains(",") || bare.contains(".");
    }

    double value(boolean hasDecimalPoint) {
        return isMissing()
                ? Double.NaN
                : Double.parseDouble(
                        bare.replace(hasDecimalPoint ? "," : ".", "").replace(',', '.'));
    }

    private static Pattern notation(String decimal, String thousands) {
        return Pattern.compile("[+-]?((\\d{1,100}|[1-9]\\d{0,2}(" + thousands + "\\d{3}){1,9})(" + decimal + "\\d*)?|"
                + decimal + "\\d+)([eE](\\+?\\d{1,2}|-\\d{1,3}))?");
    }
}
