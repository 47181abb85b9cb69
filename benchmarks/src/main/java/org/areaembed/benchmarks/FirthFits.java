package org.areaembed.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.regression.Glm;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Posts;

/**
 * Times Firth fits of the Texas workload's pairs on 300 dimensions, and writes their data for R. Arguments: posts, areas,
 * id property, pairs, output folder.
 */
public final class FirthFits {
    private static final int SINGLE_FIT_ROWS = 4300;
    private static final int REPEATS = 5;

    private FirthFits() {}

    public static void main(String[] args) throws IOException {
        Corpus corpus = Areas.read(Path.of(args[1]), args[2]).collect(Posts.read(Path.of(args[0])));
        AreaVectors vectors = PvDbow.create()
                .dimensions(300)
                .alternating(Retrofitting.create())
                .fit(corpus);
        double[][] x = vectors.toArray();
        int[] areas = vectors.ids().stream().mapToInt(corpus.graph()::indexOf).toArray();
        UnaryOperator<double[]> rowsOf =
                byArea -> Arrays.stream(areas).mapToDouble(area -> byArea[area]).toArray();
        List<VariantUses> pairs = Variants.read(Path.of(args[3])).stream()
                .map(set -> VariantUses.of(set, corpus))
                .toList();
        double[][] successes =
                pairs.stream().map(pair -> rowsOf.apply(pair.of(0))).toArray(double[][]::new);
        double[][] trials =
                pairs.stream().map(pair -> rowsOf.apply(pair.ofAll())).toArray(double[][]::new);
        IntUnaryOperator rows = pair ->
                (int) Arrays.stream(trials[pair]).filter(uses -> uses > 0).count();

        int single = IntStream.range(0, pairs.size())
                .boxed()
                .min(Comparator.comparingInt(pair -> Math.abs(rows.applyAsInt(pair) - SINGLE_FIT_ROWS)))
                .orElseThrow();
        Stopwatch.report("single_pair", single);
        Stopwatch.report("single_rows", rows.applyAsInt(single));
        for (int repeat = 0; repeat <= REPEATS; repeat++) {
            Stopwatch.time("single" + repeat, () -> Glm.binomial().fit(x, successes[single], trials[single]));
        }
        // As a comparison runs them: one thread for each fit.
        List<Map.Entry<double[], Integer>> fits = Stopwatch.time(
                "all",
                () -> IntStream.range(0, pairs.size())
                        .parallel()
                        .mapToObj(pair -> Glm.binomial().threads(1).fit(x, successes[pair], trials[pair]))
                        .map(fit -> Map.entry(fit.coefficients(), fit.iterations()))
                        .toList());
        Stopwatch.report(
                "iterations",
                fits.stream().mapToInt(Map.Entry::getValue).average().orElseThrow());

        Path folder = Path.of(args[4]);
        Matrices.write(folder, "areas", vectors.ids(), vectors::vector);
        writeRows(folder.resolve("successes.tsv"), Stream.of(successes));
        writeRows(folder.resolve("trials.tsv"), Stream.of(trials));
        writeRows(folder.resolve("coefficients.tsv"), fits.stream().map(Map.Entry::getKey));
    }

    private static void writeRows(Path file, Stream<double[]> rows) throws IOException {
        Files.write(
                file,
                rows.map(row -> Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining("\t")))
                        .toList());
    }
}
