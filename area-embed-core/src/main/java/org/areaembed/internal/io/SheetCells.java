package org.areaembed.internal.io;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Gives the cells of a workbook as a CSV file would have them, if nothing were rounded for display. */
final class SheetCells {
    /** Excel keeps 15 digits. */
    private static final double EXACT_BELOW = 1e15;

    private static final int SECONDS_A_DAY = 86_400;
    private static final int DAYS_TO_YEAR_10000 = 2_958_466;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern ERROR = Pattern.compile("#(N/A|[A-Z/0]+[!?])");
    private static final Pattern REFERENCE_OR_CALL = Pattern.compile("\\b[A-Z]{1,3}\\$?\\d+\\b|[A-Z]{2}\\(");
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8]");

    /** Quoted and escaped characters, colors, locales and padding. */
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|(?i)General");

    private static final Pattern DATE = Pattern.compile("(?i)[ymdh]");

    private final LocalDateTime dayZero;
    private final boolean hasOnlyDummyResults;
    private final Map<Integer, Boolean> isDateFormat = new HashMap<>();

    SheetCells(boolean countsFrom1904, boolean hasOnlyDummyResults) {
        dayZero = (countsFrom1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).atStartOfDay();
        this.hasOnlyDummyResults = hasOnlyDummyResults;
    }

    /** Null for a formula that was never computed. */
    @Nullable
    String textOf(Cell cell) {
        Object value = cell.getValue();
        if (cell.getFormula() != null && (value == null ? !hasEmptyResult(cell) : hasOnlyDummyResults)) {
            // pandas stores a post that begins with "=)" as a formula.
            return REFERENCE_OR_CALL.matcher(cell.getFormula()).find() ? null : "=" + cell.getFormula();
        }
        if (value instanceof BigDecimal number) {
            return textOf(number.doubleValue(), cell);
        }
        String text = value == null ? "" : value.toString();
        if (cell.getType() != CellType.STRING && ERROR.matcher(text).matches()) {
            return "";
        }
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }

    boolean isNumber(Cell cell) {
        return cell.getValue() instanceof BigDecimal && !isDate(cell);
    }

    /** A formula may well give the empty text, which looks like no result unless the writer computed nothing. */
    private boolean hasEmptyResult(Cell cell) {
        return cell.getRawValue() != null && !hasOnlyDummyResults;
    }

    private String textOf(double number, Cell cell) {
        if (isDate(cell) && number >= 0 && number < DAYS_TO_YEAR_10000) {
            LocalDateTime time = dayZero.plusSeconds(Math.round(number * SECONDS_A_DAY));
            if (number < 1) {
                return time.format(DateTimeFormatter.ISO_LOCAL_TIME);
            }
            return time.format(
                    number == Math.rint(number)
                            ? DateTimeFormatter.ISO_LOCAL_DATE
                            : DateTimeFormatter.ISO_LOCAL_DATE_TIME);
        }
        String text = Cells.ofNumber(number, EXACT_BELOW);
        String format = cell.getDataFormatString();
        // The format 00000 is how a sheet shows the id 01001.
        boolean isPadded =
                format != null && format.startsWith("00") && format.matches("0{2,20}") && text.matches("\\d+");
        return isPadded ? "0".repeat(Math.max(0, format.length() - text.length())) + text : text;
    }

    private boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        return cell.getDataFormatId() != null
                && isDateFormat.computeIfAbsent(
                        cell.getDataFormatId(),
                        id -> format == null
                                ? BUILT_IN_DATE.matcher(id.toString()).matches()
                                : !format.contains("[h")
                                        && DATE.matcher(DECORATION
                                                        .matcher(format)
                                                        .replaceAll(""))
                                                .find());
    }
}
