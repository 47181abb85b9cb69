package org.areaembed.usage;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.wording.Check;
import org.areaembed.map.Picture;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * A further analysis of a {@link UsageResult}, such as an ablation or a confusion matrix. The method that makes it lists its columns.
 * Immutable and safe to share between threads.
 */
public final class UsageTable implements Result {
    private final Table table;
    private final String figure;
    private final String printout;
    private final Supplier<Canvas> chart;
    private final Provenance provenance;

    /** The columns before the one named {@code figure} tell the rows apart. */
    UsageTable(Table table, String figure, String printout, Supplier<Canvas> chart, Provenance provenance) {
        this.table = table;
        this.figure = figure;
        this.printout = printout;
        this.chart = chart;
        this.provenance = provenance;
    }

    /**
     * {@return one row's accuracy, share or correlation}
     *
     * @param keys the row's cells before that column, as in {@code ablation.get("all")}, {@code sweep.get("topics", 20)} or
     *     {@code confusion.get("north", "east")}
     * @throws IllegalArgumentException if there is no such row
     */
    public double get(Object... keys) {
        List<List<String>> columns = table.columnNames().stream()
                .takeWhile(name -> !name.equals(figure))
                .map(table::texts)
                .toList();
        List<List<String>> rows = IntStream.range(0, table.rowCount())
                .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
                .toList();
        List<String> wanted = Stream.of(keys).map(String::valueOf).toList();
        if (!rows.contains(wanted)) {
            List<String> known =
                    rows.stream().map(row -> String.join(", ", row)).toList();
            throw new IllegalArgumentException(Check.unknown("row", String.join(", ", wanted), known));
        }
        return table.numbers(figure)[rows.indexOf(wanted)];
    }

    /**
     * {@return lines for a sweep, box plots of the words' accuracies for an ablation or for classifiers, and otherwise a heat map}
     *
     * @throws IllegalArgumentException if a heat map would have more than 60 rows or columns
     */
    public Picture chart() {
        return Insides.convert(chart.get().madeBy(provenance), Picture.class);
    }

    @Override
    public Table toTable() {
        return table;
    }

    /**
     * Writes {@link #toTable()} as CSV.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        table.exportCsv(file);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return printout;
    }
}
