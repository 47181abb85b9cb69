package org.areaembed.internal.io;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the cells of users' tables mean. */
public final class Cells {
    /** How R, pandas and databases write a missing value. */
    private static final Set<String> MISSING =
            Set.of("", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("0*(\\d+)(?:[.,]0+)?");

    private Cells() {}

    /** An id such as 01001 or 1001.0 as a spreadsheet would have it, 1001. Any other stays as it is. */
    public static String idAsNumber(String id) {
        Matcher number = WHOLE_NUMBER.matcher(id);
        return id.length() < 100 && number.matches() ? number.group(1) : id;
    }

    /** A whole number has no decimals, even where a GIS wrote it as 261.0. */
    public static String plain(BigDecimal number) {
        return Math.abs((long) number.scale()) < 400
                ? number.stripTrailingZeros().toPlainString()
                : number.toString();
    }

    /**
     * A stored number in its shortest form, and empty for NaN. From {@code exactBelow} on, its last digits may have been lost, so
     * it is written as a spreadsheet shows a rounded id, as in 1.2E+18.
     */
    public static String ofNumber(double number, double exactBelow) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "" : Double.toString(number);
        }
        boolean isExact = Math.abs(number) < exactBelow;
        if (isExact && number == Math.rint(number)) {
            return Long.toString((long) number);
        }
        String text = NumberOutput.toString(number, true);
        if (!isExact) {
            return text.replace("E", "E+");
        }
        return text.indexOf('E') < 0 ? text : plain(new BigDecimal(text));
    }

    /** Without spaces around it, non-breaking ones included. */
    public static String clean(String cell) {
        return cell.replace('\u00a0', ' ').strip();
    }

    public static boolean isMissing(String cleaned) {
        return cleaned.length() <= 4 && MISSING.contains(cleaned);
    }

    /** The position of the column with this name or, failing that, with another letter case or underscores for spaces; or -1. */
    public static int findColumn(List<String> header, String name) {
        if (header.contains(name)) {
            return header.indexOf(name);
        }
        for (int column = 0; column < header.size(); column++) {
            if (header.get(column).length() == name.length()
                    && header.get(column).replace(' ', '_').equalsIgnoreCase(name.replace(' ', '_'))) {
                return column;
            }
        }
        return -1;
    }
}
