package org.areaembed.internal.tables;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Text;

/** Reads a column of numbers, written with decimal points or with decimal commas, and perhaps with thousands. */
public final class NumberColumn {
    private static final Pattern WITH_POINT = notation("\\.", ",");
    private static final Pattern WITH_COMMA = notation(",", "\\.");

    /** Statistical offices' marks for no value. The US census writes a digit nine times, as in -666666666. */
    private static final Pattern NO_VALUE = Pattern.compile("[-.:*–—…]+|\\(X\\)|N|n/a|-(\\d)\\1{8}(\\.0)?");

    private static final Pattern DECORATION = Pattern.compile("^[$€£] ?| ?[%€]$|(?<=\\d)[ '’\u202f](?=\\d{3}(\\D|$))");

    private NumberColumn() {}

    /** {@code marks} holds the decimal marks that the column may have. */
    public static double[] parse(TextTable table, String name, String marks) {
        List<String> typed = table.cells(name);
        List<String> cells = bare(typed);
        boolean point = marks.contains(".") && fits(cells, WITH_POINT);
        boolean comma = marks.contains(",") && fits(cells, WITH_COMMA);
        if (!point && !comma) {
            Pattern usual =
                    marks.equals(",") || (marks.contains(",") && count(cells, WITH_COMMA) > count(cells, WITH_POINT))
                            ? WITH_COMMA
                            : WITH_POINT;
            throw failure(
                    table,
                    name,
                    row -> !usual.matcher(cells.get(row)).matches(),
                    "that is not a number like the others. Leave a missing value blank, and delete any second row of headings.");
        }
        if (typed.stream().anyMatch(cell -> cell.endsWith("%"))) {
            IntPredicate isBare =
                    row -> !typed.get(row).endsWith("%") && !cells.get(row).matches("0?");
            if (IntStream.range(0, cells.size()).anyMatch(isBare)) {
                throw failure(
                        table, name, isBare, "without the % of other cells, so it may be a share or a percentage.");
            }
        }
        if (point && comma) {
            point = hasDecimalPoints(table, name, cells);
        }
        String thousands = point ? "," : ".";
        return cells.stream()
                .mapToDouble(cell -> cell.isEmpty()
                        ? Double.NaN
                        : Double.parseDouble(cell.replace(thousands, "").replace(',', '.')))
                .toArray();
    }

    /** Settles a column that has only numbers such as 1,234 or 1.234, by the separator and the other columns. */
    private static boolean hasDecimalPoints(TextTable table, String name, List<String> cells) {
        IntPredicate hasMark =
                row -> cells.get(row).contains(",") || cells.get(row).contains(".");
        boolean hasCommas = cells.stream().anyMatch(cell -> cell.contains(","));
        if (IntStream.range(0, cells.size()).noneMatch(hasMark) || (table.separator() == ',' && !hasCommas)) {
            return true;
        }
        boolean pointElsewhere = anyColumnFitsOnly(table, WITH_POINT, WITH_COMMA);
        boolean commaElsewhere = anyColumnFitsOnly(table, WITH_COMMA, WITH_POINT);
        if (!commaElsewhere && (pointElsewhere || (table.separator() != ';' && !hasCommas))) {
            return true;
        }
        if (commaElsewhere && !pointElsewhere && table.separator() == ';') {
            return false;
        }
        throw failure(
                table,
                name,
                hasMark,
                "whose mark may stand before decimals or thousands. Give the decimal mark, as in column(name, '.').");
    }

    private static Pattern notation(String decimal, String thousands) {
        return Pattern.compile("[+-]?((\\d{1,100}|[1-9]\\d{0,2}(" + thousands + "\\d{3}){1,9})(" + decimal + "\\d*)?|"
                + decimal + "\\d+)([eE](\\+?\\d{1,2}|-\\d{1,3}))?");
    }

    /** Without units and spaces between thousands; a missing value is empty. */
    private static List<String> bare(List<String> cells) {
        return cells.stream()
                .map(cell -> Cells.isMissing(cell) || NO_VALUE.matcher(cell).matches()
                        ? ""
                        : DECORATION.matcher(cell.replace('−', '-')).replaceAll(""))
                .toList();
    }

    private static boolean anyColumnFitsOnly(TextTable table, Pattern notation, Pattern other) {
        return table.columns().values().stream()
                .map(NumberColumn::bare)
                .anyMatch(cells -> fits(cells, notation) && !fits(cells, other));
    }

    private static boolean fits(List<String> cells, Pattern notation) {
        return cells.stream()
                .allMatch(cell -> cell.isEmpty() || notation.matcher(cell).matches());
    }

    private static long count(List<String> cells, Pattern notation) {
        return cells.stream().filter(notation.asMatchPredicate()).count();
    }

    private static AreaEmbedException failure(TextTable table, String name, IntPredicate isAtFault, String why) {
        List<String> cells = bare(table.cells(name));
        int row = IntStream.range(0, cells.size())
                .filter(index -> !cells.get(index).isEmpty() && isAtFault.test(index))
                .findFirst()
                .orElseThrow();
        // The cell is not quoted: in a shifted row it may be what somebody wrote.
        return new AreaEmbedException("In " + table.source() + ", column " + Text.quote(name) + " has a cell "
                + table.whereIs().apply(row) + " " + why);
    }
}
