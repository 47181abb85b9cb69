package org.areaembed.internal.posts;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.jspecify.annotations.Nullable;

/** Ids of authors that a spreadsheet, pandas or R took for numbers. */
final class AuthorIds {
    private static final Pattern FLOATING =
            Pattern.compile("\\d(?:[.,]\\d{1,20}[eE]\\+?|[eE]\\+)\\d{1,2}|\\d{1,30}[.,]0{1,20}");

    /** Excel writes a number of twelve digits or more as six of them and an exponent. Below that, R writes 1e+05 for exactly 100000. */
    private static final BigDecimal LEAST_SHORTENED = BigDecimal.TEN.pow(11);

    /** From here on, a double stands for several whole numbers. */
    private static final BigDecimal LEAST_INEXACT = BigDecimal.valueOf(1L << 53);

    private AuthorIds() {}

    /** The id as it was before, such as 1001 for 1001.0; or null if digits were lost. */
    static @Nullable String restored(String cell, String prefix) {
        if (!prefix.isEmpty() && cell.startsWith(prefix) && isDigits(cell.substring(prefix.length()))) {
            return cell.substring(prefix.length());
        }
        if (!Character.isDigit(cell.charAt(0))
                || isDigits(cell)
                || !FLOATING.matcher(cell).matches()) {
            return cell;
        }
        BigDecimal number = new BigDecimal(cell.replace(',', '.'));
        boolean isShortened = number.scale() < 0 && number.compareTo(LEAST_SHORTENED) >= 0;
        return isShortened || number.compareTo(LEAST_INEXACT) >= 0 ? null : Cells.plain(number);
    }

    /** {@code which} is a subject with its verb. */
    static AreaEmbedException roundingError(String file, String which) {
        return InputFile.unreadable(
                file,
                which + " rounded, as Excel, pandas and R do when they take a long id"
                        + " for a number, so different authors would count as one. Export the ids again as text, or"
                        + " name a column of handles with authorColumn(name).");
    }

    static boolean isDigits(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            if (!Character.isDigit(cell.charAt(at))) {
                return false;
            }
        }
        return !cell.isEmpty();
    }
}
