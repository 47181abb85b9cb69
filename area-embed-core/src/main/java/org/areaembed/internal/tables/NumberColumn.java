package org.areaembed.internal.tables;

import static org.areaembed.internal.tables.NumberCell.WITH_COMMA;
import static org.areaembed.internal.tables.NumberCell.WITH_POINT;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Reads a column of numbers, written with decimal points or with decimal commas, and perhaps with thousands. */
public final class NumberColumn {
    private final TextTable table;
    private final String name;
    private final List<NumberCell> cells;

    public NumberColumn(TextTable table, String name) {
        this.table = table;
        this.name = name;
        cells = cellsOf(Census.annotated(table, name));
    }

    /** {@code marks} holds the decimal marks that the column may have. */
    public double[] values(String marks) {
        boolean point = marks.contains(".") && fits(cells, WITH_POINT);
        boolean comma = marks.contains(",") && fits(cells, WITH_COMMA);
        if (!point && !comma) {
            Pattern usual = marks.equals(",") || (marks.contains(",") && count(WITH_COMMA) > count(WITH_POINT))
                    ? WITH_COMMA
                    : WITH_POINT;
            throw failure(
                    cell -> !cell.fits(usual),
                    "that is not a number like the others. Leave a missing value blank, and delete any second row of headings.");
        }
        Predicate<NumberCell> isBare =
                cell -> !cell.isPercentage() && !cell.bare().matches("0?");
        if (has(NumberCell::isPercentage) && has(isBare)) {
            throw failure(isBare, "without the % of other cells, so it may be a share or a percentage.");
        }
        // A column has one lowest interval. Accounts put the sign after any negative number.
        Predicate<NumberCell> isBelow = cell -> cell.cap().equals("-");
        if (cells.stream().filter(isBelow).map(NumberCell::bare).distinct().count() > 1) {
            throw failure(
                    isBelow,
                    "with a minus after its number, as other numbers have. Put the sign of a negative number first.");
        }
        boolean hasPoints = point && (!comma || hasDecimalPoints());
        return cells.stream().mapToDouble(cell -> cell.value(hasPoints)).toArray();
    }

    /** The ids of the rows that give only a limit of their value. */
    public List<String> capped() {
        return IntStream.range(0, cells.size())
                .filter(row -> cells.get(row).isCapped())
                .mapToObj(table.ids()::get)
                .toList();
    }

    /** Settles a column that has only numbers such as 1,234 or 1.234, by the table's origin and its other columns. */
    private boolean hasDecimalPoints() {
        DecimalHint hint = table.decimals();
        // Only the US census writes 250,000+.
        boolean isCensus = hint != DecimalHint.LIKELY_COMMAS
                && has(cell -> cell.isCapped()
                        && cell.bare().endsWith("00")
                        && cell.bare().contains(","));
        if (!has(NumberCell::hasMark) || hint == DecimalHint.ALWAYS_POINTS || isCensus) {
            return true;
        }
        // No program writes the decimals 12.500 and 980 in one column.
        boolean isUneven = has(cell -> cell.hasMark() && cell.bare().endsWith("0"))
                && has(cell -> cell.bare().matches("-?[1-9]\\d{0,2}"));
        if (hint == DecimalHint.LIKELY_POINTS
                && !isUneven
                && !has(cell -> cell.bare().contains(","))) {
            return true;
        }
        boolean pointElsewhere = anyColumnFitsOnly(WITH_POINT, WITH_COMMA);
        boolean commaElsewhere = anyColumnFitsOnly(WITH_COMMA, WITH_POINT);
        if (pointElsewhere && !commaElsewhere) {
            return true;
        }
        if (commaElsewhere && !pointElsewhere && hint == DecimalHint.LIKELY_COMMAS) {
            return false;
        }
        throw failure(
                NumberCell::hasMark,
                "whose mark may stand before decimals or thousands. Give the decimal mark, as in column(name, '.').");
    }

    private boolean anyColumnFitsOnly(Pattern notation, Pattern other) {
        return table.columns().values().stream()
                .map(NumberColumn::cellsOf)
                .anyMatch(column -> fits(column, notation) && !fits(column, other));
    }

    private static List<NumberCell> cellsOf(List<String> typed) {
        return typed.stream().map(NumberCell::of).toList();
    }

    private static boolean fits(List<NumberCell> column, Pattern notation) {
        return column.stream().allMatch(cell -> cell.fits(notation));
    }

    private boolean has(Predicate<NumberCell> test) {
        return cells.stream().anyMatch(test);
    }

    private long count(Pattern notation) {
        return cells.stream().filter(cell -> cell.fits(notation)).count();
    }

    private AreaEmbedException failure(Predicate<NumberCell> isAtFault, String why) {
        int row = IntStream.range(0, cells.size())
                .filter(index -> isAtFault.test(cells.get(index)))
                .findFirst()
                .orElseThrow();
        // The cell is not quoted: in a shifted row it may be what somebody wrote.
        return new AreaEmbedException("In " + table.source() + ", column " + Text.quote(name) + " has a cell "
                + table.whereIs().apply(row) + " " + why);
    }
}
