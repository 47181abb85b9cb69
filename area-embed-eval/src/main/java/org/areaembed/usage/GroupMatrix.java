package org.areaembed.usage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.HeatMap;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * A number for each two groups: how often one is taken for the other, or how alike their topics are. Immutable and safe to
 * share between threads.
 */
public final class GroupMatrix implements Result {
    private final String title;
    private final List<String> groups;
    private final double[][] values;
    private final boolean isConfusion;
    private final Provenance provenance;

    private GroupMatrix(String title, Study study, double[][] values, boolean isConfusion) {
        this.title = title;
        this.groups = study.writings.groups();
        this.values = values;
        this.isConfusion = isConfusion;
        this.provenance = study.provenance.then(title);
    }

    static GroupMatrix confusion(String title, Study study, ClassifierScore score) {
        return new GroupMatrix(title, study, score.confusion, true);
    }

    /** From each word's shares of topics by group. A word for which a correlation is undefined does not count toward it. */
    static GroupMatrix correlations(Study study, List<double[][]> words) {
        double[][] means = new double[words.get(0).length][words.get(0).length];
        PearsonsCorrelation pearson = new PearsonsCorrelation();
        IntStream.range(0, means.length)
                .forEach(one -> Arrays.setAll(
                        means[one],
                        other -> words.stream()
                                .mapToDouble(shares -> pearson.correlation(shares[one], shares[other]))
                                .filter(Double::isFinite)
                                .average()
                                .orElse(Double.NaN)));
        String title = "Correlation of dominant topics, averaged over " + Text.count(words.size(), "word");
        return new GroupMatrix(title, study, means, false);
    }

    /** {@return the groups, in the order of their names} */
    public List<String> groups() {
        return groups;
    }

    /**
     * {@return a share from 0 to 1, or a correlation, which is NaN if no word defines it}
     *
     * @param row a group's name; in a confusion matrix, the true group
     * @param column a group's name; in a confusion matrix, the predicted group
     * @throws IllegalArgumentException if there is no such group
     */
    public double get(String row, String column) {
        return values[Grouping.find(row, groups)][Grouping.find(column, groups)];
    }

    /**
     * {@return a heat map}
     *
     * @throws IllegalArgumentException if there are more than 60 groups
     */
    public Picture chart() {
        Check.range("the number of groups in a chart", groups.size(), 2, HeatMap.MOST_ROWS);
        double most = Stream.of(values).flatMapToDouble(DoubleStream::of).max().orElseThrow();
        Ramp ramp = isConfusion
                ? new Ramp(Palette.SEQUENTIAL, 0, most, false, false)
                : new Ramp(Palette.DIVERGING, -1, 1, false, false);
        return Insides.convert(
                new Drawing(HeatMap.draw(title, legend(), groups, values, ramp), provenance.toString()), Picture.class);
    }

    /**
     * {@return a row for each cell} A confusion matrix has the columns true_group, predicted_group and share; correlations have
     * group, other_group and correlation.
     */
    @Override
    public Table toTable() {
        int size = groups.size();
        return Table.ofRows(size * size)
                .text(isConfusion ? "true_group" : "group", cell -> groups.get(cell / size))
                .text(isConfusion ? "predicted_group" : "other_group", cell -> groups.get(cell % size))
                .number(isConfusion ? "share" : "correlation", "%.2f", cell -> values[cell / size][cell % size])
                .build();
    }

    /**
     * Writes {@link #toTable()} as CSV.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        toTable().exportCsv(file);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    /** Prints the cells as a square. */
    @Override
    public String toString() {
        boolean isNumbered = groups.size() > 4 || groups.contains("");
        Table.Builder<Integer> square =
                Table.ofRows(groups.size()).text("", row -> (isNumbered ? (row + 1) + " " : "") + groups.get(row));
        IntStream.range(0, groups.size())
                .forEach(column -> square.number(
                        isNumbered ? String.valueOf(column + 1) : groups.get(column),
                        "%.2f",
                        row -> values[row][column]));
        return title + (isConfusion ? ". " + legend() : "") + "\n"
                + square.build().toString(groups.size());
    }

    private String legend() {
        return isConfusion ? "Share of each true group (row) that was put in each group (column)" : "Pearson's r";
    }
}
