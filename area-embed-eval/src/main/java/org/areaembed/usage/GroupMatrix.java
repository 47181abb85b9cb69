package org.areaembed.usage;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;

/** A number for each two groups: how often one is taken for the other, or how alike their topics are. Immutable. */
public final class GroupMatrix {
    private final String title;
    private final List<String> groups;
    private final double[][] values;
    private final boolean isConfusion;
    private final String provenance;

    private GroupMatrix(String title, List<String> groups, double[][] values, boolean isConfusion, String provenance) {
        this.title = title;
        this.groups = groups;
        this.values = values;
        this.isConfusion = isConfusion;
        this.provenance = provenance;
    }

    static GroupMatrix confusion(String title, List<String> groups, double[][] shares, String provenance) {
        return new GroupMatrix(title, groups, shares, true, provenance);
    }

    /** From each word's shares of topics by group. A word for which a correlation is undefined does not count toward it. */
    static GroupMatrix correlations(List<String> groups, List<double[][]> words, String provenance) {
        double[][] means = new double[groups.size()][groups.size()];
        IntStream.range(0, means.length)
                .forEach(one -> Arrays.setAll(
                        means[one],
                        other -> words.stream()
                                .mapToDouble(
                                        shares -> new PearsonsCorrelation().correlation(shares[one], shares[other]))
                                .filter(Double::isFinite)
                                .average()
                                .orElse(Double.NaN)));
        return new GroupMatrix(
                "Correlation of dominant topics, averaged over " + Text.count(words.size(), "word"),
                groups,
                means,
                false,
                provenance);
    }

    public List<String> groups() {
        return groups;
    }

    /** In a confusion matrix, the row is the true group and the column the predicted one. */
    public double get(String row, String column) {
        return values[Grouping.find(row, groups)][Grouping.find(column, groups)];
    }

    /** A heat map, for up to 60 groups. */
    public Picture chart() {
        Check.range("the number of groups in a chart", groups.size(), 2, HeatMap.MOST_ROWS);
        double most = Stream.of(values).flatMapToDouble(DoubleStream::of).max().orElseThrow();
        Ramp ramp = isConfusion
                ? new Ramp(Palette.SEQUENTIAL, 0, most, false, false)
                : new Ramp(Palette.DIVERGING, -1, 1, false, false);
        return Insides.convert(
                new Drawing(HeatMap.draw(title, legend(), groups, values, ramp), provenance), Picture.class);
    }

    /** As CSV, with a row for each cell. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                isConfusion
                        ? List.of("true_group", "predicted_group", "share")
                        : List.of("group", "other_group", "correlation"),
                groups.stream().flatMap(row -> groups.stream().map(column -> List.of(row, column, get(row, column)))));
    }

    @Override
    public String toString() {
        boolean isNumbered = groups.size() > 4;
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of(""),
                        IntStream.range(0, groups.size())
                                .mapToObj(group -> isNumbered ? String.valueOf(group + 1) : groups.get(group)))
                .toList());
        IntStream.range(0, groups.size())
                .forEach(group -> rows.add(Stream.concat(
                                Stream.of((isNumbered ? (group + 1) + " " : "") + groups.get(group)),
                                DoubleStream.of(values[group]).mapToObj(value -> Text.decimal("%.2f", value)))
                        .toList()));
        return title + (isConfusion ? ". " + legend() : "") + "\n" + Text.table("l" + "r".repeat(groups.size()), rows);
    }

    private String legend() {
        return isConfusion ? "Share of each true group (row) that was put in each group (column)" : "Pearson's r";
    }
}
