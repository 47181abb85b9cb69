package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.HeatMap;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Table;

/** Sets a study's groups against each other, or against a word's topics. */
final class GroupTables {
    private static final int WORDS_OF_TOPIC = 8;

    private GroupTables() {}

    static UsageTable confusion(Study study, String title, double[][] shares) {
        String legend = "Share of each true group (row) that was put in each group (column)";
        return square(study, title, legend, List.of("true_group", "predicted_group", "share"), shares, rampOf(shares));
    }

    /** From each word's shares of topics by group. A word for which a correlation is undefined does not count toward it. */
    static UsageTable correlations(Study study, List<double[][]> words) {
        double[][] means = new double[words.get(0).length][words.get(0).length];
        PearsonsCorrelation pearson = new PearsonsCorrelation();
        for (int row = 0; row < means.length; row++) {
            int one = row;
            Arrays.setAll(
                    means[one],
                    other -> words.stream()
                            .mapToDouble(shares -> pearson.correlation(shares[one], shares[other]))
                            .filter(Double::isFinite)
                            .average()
                            .orElse(Double.NaN));
        }
        String title = "Correlation of dominant topics, averaged over " + Text.count(words.size(), "word");
        Ramp ramp = new Ramp(Palette.DIVERGING, -1, 1, false, false);
        return square(study, title, "Pearson's r", List.of("group", "other_group", "correlation"), means, ramp);
    }

    static UsageTable topics(Study study, WordSample sample) {
        ContextTopics topics = study.topicsOf(sample);
        double[][] shares = topics.dominance();
        if (Stream.of(shares).anyMatch(own -> Double.isNaN(own[0]))) {
            throw new AreaEmbedException("The contexts of " + Text.quote(sample.word)
                    + " have too few frequent words for topics. Widen the window, or add posts.");
        }
        List<String> groups = study.writings.groups();
        List<String> words = topics.topWords(WORDS_OF_TOPIC);
        int count = words.size();
        double[] means = Stream.of(Dense.transposed(shares))
                .mapToDouble(topic -> DoubleStream.of(topic).average().orElseThrow())
                .toArray();
        Predicate<Integer> isDominant = cell -> cell % count == Dense.largest(shares[cell / count]);
        Predicate<Integer> isDistinctive =
                cell -> cell % count == Dense.largest(MathArrays.ebeSubtract(shares[cell / count], means));
        Function<Predicate<Integer>, Table> where = isWanted -> Table.of(IntStream.range(0, groups.size() * count)
                        .boxed()
                        .filter(isWanted)
                        .toList())
                .text("word", cell -> sample.word)
                .text("group", cell -> groups.get(cell / count))
                .whole("topic", cell -> cell % count)
                .number("share", "%.3f", cell -> shares[cell / count][cell % count])
                .flag("dominant", isDominant)
                .flag("distinctive", isDistinctive)
                .text("words", cell -> words.get(cell % count))
                .build();
        String title = "Topics around " + Text.quote(sample.word);
        Table ofWords = where.apply(cell -> cell < count).select("topic", "words");
        Table notable =
                where.apply(isDominant.or(isDistinctive)).select("group", "topic", "share", "dominant", "distinctive");
        String printout = title + "\n" + ofWords.toString(count) + "\n" + notable.toString(notable.rowCount());
        List<String> numbers = ofWords.texts("topic");
        String legend = "Share of each group's examples (row) that each topic dominates (column)";
        Supplier<Canvas> chart = () -> HeatMap.draw(title, legend, groups, numbers, shares, rampOf(shares));
        return new UsageTable(where.apply(cell -> true), "share", printout, chart, study.provenance.then(title));
    }

    private static UsageTable square(
            Study study, String title, String legend, List<String> columns, double[][] values, Ramp ramp) {
        List<String> groups = study.writings.groups();
        int size = groups.size();
        Table cells = Table.ofRows(size * size)
                .text(columns.get(0), cell -> groups.get(cell / size))
                .text(columns.get(1), cell -> groups.get(cell % size))
                .number(columns.get(2), "%.2f", cell -> values[cell / size][cell % size])
                .build();
        boolean isNumbered = size > 4 || groups.contains("");
        Table.Builder<Integer> square =
                Table.ofRows(size).text("", row -> (isNumbered ? (row + 1) + " " : "") + groups.get(row));
        IntStream.range(0, size)
                .forEach(column -> square.number(
                        isNumbered ? String.valueOf(column + 1) : groups.get(column),
                        "%.2f",
                        row -> values[row][column]));
        String printout = title + ". " + legend + "\n" + square.build().toString(size);
        Supplier<Canvas> chart = () -> HeatMap.draw(title, legend, groups, groups, values, ramp);
        return new UsageTable(cells, columns.get(2), printout, chart, study.provenance.then(title));
    }

    private static Ramp rampOf(double[][] shares) {
        double most = Stream.of(shares).flatMapToDouble(DoubleStream::of).max().orElseThrow();
        return new Ramp(Palette.SEQUENTIAL, 0, most, false, false);
    }
}
