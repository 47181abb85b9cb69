package org.areaembed.internal.io;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * Words the absence of a column without quoting data. A file without a header has a post in place of its column names, and a
 * JSON record may have authors as its keys.
 */
public final class Headers {
    private static final LevenshteinDistance SLIP = new LevenshteinDistance(2);
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]{0,40}(?: [\\p{L}\\p{N}]{1,20}){0,2}|");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d[\\d.,]*");

    private Headers() {}

    /** Unless the names are surely a header, it shows only those that are the wanted name but for a slip of the pen. */
    public static String unknown(String kind, String wanted, List<String> names, boolean isSurelyHeader) {
        return unknown(kind, wanted, names, isSurelyHeader, " Is the header missing?");
    }

    /** For JSON, which has no header to miss. */
    public static String unknownKey(String wanted, List<String> keys) {
        return unknown("column", wanted, keys, false, "");
    }

    private static String unknown(
            String kind, String wanted, List<String> names, boolean isSurelyHeader, String question) {
        // A lost line break leaves a post behind a real header.
        List<String> shown = isSurelyHeader && names.stream().allMatch(NAME.asMatchPredicate())
                ? names
                : names.stream().filter(name -> isSlip(wanted, name)).toList();
        return shown.isEmpty() && !names.isEmpty()
                ? "There is no " + kind + " " + Text.quote(wanted) + " among " + Text.count(names.size(), "name")
                        + (names.size() == 1 ? ", which is not shown because it" : ", which are not shown because they")
                        + " may be data." + question
                : Check.unknown(kind, wanted, shown);
    }

    /** Whether a row has a name where the row below it has a number. */
    public static boolean standsAbove(List<String> names, List<String> below) {
        for (int column = 0; column < Math.min(names.size(), below.size()); column++) {
            if (!Cells.isMissing(names.get(column))
                    && NUMBER.matcher(below.get(column)).matches()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSlip(String wanted, String name) {
        int distance = SLIP.apply(wanted.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        // "user12" is an author, and "Al" is no slip for "lat".
        return distance >= 0
                && 2 * distance <= name.length()
                && name.chars().allMatch(c -> !Character.isDigit(c) || wanted.indexOf(c) >= 0);
    }
}
