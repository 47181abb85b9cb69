package org.areaembed.result;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * Named columns of equal length, which is the form in which every {@link Result} leaves the library. A column holds text, numbers,
 * whole numbers or true and false, and any cell may be missing. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Table table = corpus.rate("soda").toTable();
 * List<String> ids = table.texts("id");
 * double[] rates = table.numbers("value");
 * table.exportCsv(Path.of("soda.csv"));
 * }</pre>
 */
public final class Table {
    private static final int ROWS_PRINTED = 20;

    private final int rowCount;
    private final Map<String, TableColumn> columns = new LinkedHashMap<>();

    private Table(int rowCount, List<TableColumn> columns) {
        this.rowCount = rowCount;
        for (TableColumn column : columns) {
            if (this.columns.put(column.name(), column) != null) {
                throw new IllegalArgumentException(
                        "A table cannot have two columns named " + Text.quote(column.name()));
            }
        }
    }

    /**
     * Starts a table of your own.
     *
     * @param rows an object for each row, from which the columns take their cells
     * @param <R> the type of those objects
     * @return a builder with no columns yet
     */
    public static <R> Builder<R> of(Collection<? extends R> rows) {
        return new Builder<>(List.copyOf(rows));
    }

    /**
     * Starts a table of your own whose columns come from arrays.
     *
     * @param count the number of rows
     * @return a builder whose columns take their cells from each row's position, from 0
     */
    public static Builder<Integer> ofRows(int count) {
        return of(IntStream.range(0, count).boxed().toList());
    }

    /** {@return the names of the columns, from left to right} */
    public List<String> columnNames() {
        return List.copyOf(columns.keySet());
    }

    /** {@return the number of rows, without the heading} */
    public int rowCount() {
        return rowCount;
    }

    /**
     * {@return whether a column holds text, and so has no {@link #numbers}}
     *
     * @param column the column's name
     * @throws IllegalArgumentException if there is no such column
     */
    public boolean isText(String column) {
        return column(column).isText();
    }

    /**
     * {@return a column's cells as text, with an empty string where one is missing}
     *
     * @param column the column's name
     * @throws IllegalArgumentException if there is no such column
     */
    public List<String> texts(String column) {
        return IntStream.range(0, rowCount).mapToObj(column(column)::exact).toList();
    }

    /**
     * {@return a column's numbers, with NaN where one is missing; true is 1 and false is 0}
     *
     * @param column the column's name
     * @throws IllegalArgumentException if there is no such column, or it holds text
     */
    public double[] numbers(String column) {
        return column(column).requireNumbers();
    }

    /**
     * {@return a table of only some columns}
     *
     * @param names the columns, in the order wanted
     * @throws IllegalArgumentException if a column is unknown or named twice
     */
    public Table select(String... names) {
        return new Table(rowCount, Stream.of(names).map(this::column).toList());
    }

    /**
     * Writes every row, in UTF-8, with a heading, exact numbers and an empty cell for what is missing. Text that a spreadsheet
     * would run as a formula gets an apostrophe before it.
     *
     * @param file replaced if it exists; a name that ends in .tsv gives tabs for commas, and a further .gz compresses the file
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void exportCsv(Path file) {
        List<TableColumn> all = List.copyOf(columns.values());
        CsvOutput.write(
                file, columnNames(), rowCount, (row, column) -> all.get(column).exact(row));
    }

    /**
     * {@return the first rows as aligned text, with rounded numbers and NA for missing ones}
     *
     * @param mostRows how many rows to show, where {@code toString} shows 20; a last line counts the others
     * @throws IllegalArgumentException if the number is negative
     */
    public String toString(int mostRows) {
        int shown = Math.min(Check.atLeast("mostRows", mostRows, 0), rowCount);
        List<List<String>> printed =
                columns.values().stream().map(column -> column.aligned(shown)).toList();
        StringJoiner lines = new StringJoiner("\n");
        for (int line = 0; line <= shown; line++) {
            int at = line;
            lines.add(printed.stream()
                    .map(cells -> "  " + cells.get(at))
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
        return lines + (shown < rowCount ? "\n  ... and " + Text.count((long) rowCount - shown, "more row") : "");
    }

    @Override
    public String toString() {
        return toString(ROWS_PRINTED);
    }

    /** Two tables are equal if they would be written as the same file. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table
                && columnNames().equals(table.columnNames())
                && columnNames().stream().allMatch(name -> texts(name).equals(table.texts(name)));
    }

    @Override
    public int hashCode() {
        return Objects.hash(columnNames(), rowCount);
    }

    private TableColumn column(String name) {
        TableColumn column = columns.get(name);
        if (column == null) {
            throw new IllegalArgumentException(Check.unknown("column", name, columns.keySet()));
        }
        return column;
    }

    /**
     * Collects a table's columns, from left to right. It is not safe to share between threads.
     *
     * @param <R> the type of the objects that stand for the rows
     */
    public static final class Builder<R> {
        private final List<R> rows;
        private final List<TableColumn> columns = new ArrayList<>();

        private Builder(List<R> rows) {
            this.rows = rows;
        }

        /**
         * Adds a column of text.
         *
         * @param name the column's name
         * @param cell gives a row's text, or an empty string if it has none
         * @return this builder
         */
        public Builder<R> text(String name, Function<? super R, String> cell) {
            columns.add(new TableColumn(
                    name, "", List.copyOf(rows.stream().map(cell).toList()), new double[0]));
            return this;
        }

        /**
         * Adds a column of numbers.
         *
         * @param name the column's name
         * @param format how the printout rounds them, such as {@code %.3f}; the table keeps every digit
         * @param cell gives a row's number, or NaN if it has none
         * @return this builder
         */
        public Builder<R> number(String name, String format, ToDoubleFunction<? super R> cell) {
            double[] numbers = rows.stream().mapToDouble(cell).toArray();
            columns.add(new TableColumn(name, format, List.of(), numbers));
            return this;
        }

        /**
         * Adds a column of counts or other whole numbers.
         *
         * @param name the column's name
         * @param cell gives a row's number, or NaN if it has none
         * @return this builder
         */
        public Builder<R> whole(String name, ToDoubleFunction<? super R> cell) {
            return number(name, "%,.0f", cell);
        }

        /**
         * Adds a column of true and false.
         *
         * @param name the column's name
         * @param cell gives a row's value
         * @return this builder
         */
        public Builder<R> flag(String name, Predicate<? super R> cell) {
            return number(name, TableColumn.FLAG, row -> cell.test(row) ? 1 : 0);
        }

        /**
         * Adds three columns: the estimate under the name, and the bounds under the name with {@code _low} and {@code _high}.
         *
         * @param name the estimate's name
         * @param format how the printout rounds the numbers
         * @param cell gives a row's interval
         * @return this builder
         */
        public Builder<R> interval(String name, String format, Function<? super R, Interval> cell) {
            return number(name, format, row -> cell.apply(row).estimate())
                    .number(name + "_low", format, row -> cell.apply(row).low())
                    .number(name + "_high", format, row -> cell.apply(row).high());
        }

        /**
         * {@return the table}
         *
         * @throws IllegalArgumentException if two columns have the same name
         */
        public Table build() {
            return new Table(rows.size(), columns);
        }
    }
}
