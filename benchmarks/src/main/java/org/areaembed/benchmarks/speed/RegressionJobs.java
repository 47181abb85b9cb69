package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.ComparisonPlan;
import org.areaembed.eval.SocialAxis;
import org.areaembed.internal.math.Dense;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;
import org.areaembed.regression.Omp;
import org.areaembed.regression.SpatialLogit;
import org.areaembed.spatial.AreaValues;

/** Regressions of variants on vectors. */
final class RegressionJobs {
    private static final int ROWS_OF_ONE_FIT = 5000;

    /** The uses of a pair, in each area that has a vector. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
    private record Pair(double[] successes, double[] trials) {
        long rows() {
            return Arrays.stream(trials).filter(uses -> uses > 0).count();
        }
    }

    private RegressionJobs() {}

    static List<Job<?>> all() {
        Function<Workload, double[][]> predictors =
                workload -> workload.vectors().toArray();
        Job<?> one = Job.of(
                        "Glm, one fit",
                        predictors,
                        RegressionJobs::onePair,
                        (x, pair) -> Glm.binomial().fit(x, pair.successes, pair.trials))
                .then((workload, fit) -> export(workload, "one", List.of(onePair(workload)), List.of(fit)))
                .beside(TEXAS, Peer.script("fastglm", "firth_one.R", "seconds"));
        Job<?> many = Job.of(
                        "Glm, all pairs",
                        predictors,
                        RegressionJobs::pairsOf,
                        (x, pairs) -> pairs.parallelStream()
                                .map(pair -> Glm.binomial().threads(1).fit(x, pair.successes, pair.trials))
                                .toList())
                .then((workload, fits) -> export(workload, "all", pairsOf(workload), fits))
                .on(JODEL, TEXAS)
                .beside(
                        TEXAS,
                        Peer.script("fastglm in a loop", "firth_all.R", "loop"),
                        Peer.script("two at a time", "firth_all.R", "forked"));
        return List.of(
                one,
                one.withVectorApi().on(TEXAS),
                many,
                many.withVectorApi().on(TEXAS),
                Job.of(
                                "Omp",
                                predictors,
                                RegressionJobs::latitudes,
                                Omp.create().nonZero(10)::fit)
                        .then((workload, fit) -> VectorJobs.exportVectors(workload, "vectors", workload.vectors()))
                        .beside(TEXAS, Peer.script("scikit-learn", "omp.py", "seconds")),
                Job.of(
                                "Comparison",
                                workload -> Comparison.of(workload.corpus()).add("PV-DBOW", workload.embedder()),
                                Workload::pairs,
                                ComparisonPlan::on)
                        .beside(TEXAS, Peer.released("Comparison")),
                Job.of("SpatialLogit", workload -> {
                    Corpus corpus = workload.corpus();
                    VariantUses uses = VariantUses.of(workload.pairs().get(0), corpus);
                    double[] size = corpus.ids().stream()
                            .mapToDouble(id -> logWords(corpus, id))
                            .toArray();
                    return () -> SpatialLogit.of(corpus.graph().points(), size, List.of(), 1)
                            .test(uses.of(0), uses.ofAll());
                }),
                Job.of("SocialAxis.rank", workload -> {
                    AreaVectors vectors = workload.vectors();
                    Corpus corpus = workload.corpus();
                    Variants pairs = workload.pairs();
                    AreaValues size = vectors.values("size", id -> logWords(corpus, id));
                    return () -> SocialAxis.of(vectors, size).rank(pairs, corpus);
                }));
    }

    /** Unlike the number of tokens, that of different words varies on the grids too. */
    private static double logWords(Corpus corpus, String id) {
        return Math.log1p(corpus.row(id).size());
    }

    private static double[] latitudes(Workload workload) {
        AreaVectors vectors = workload.vectors();
        return vectors.ids().stream()
                .mapToDouble(id -> vectors.graph()
                        .points()
                        .get(vectors.graph().indexOf(id))
                        .latitude())
                .toArray();
    }

    private static Pair onePair(Workload workload) {
        List<Pair> pairs = pairsOf(workload);
        return workload.input == TEXAS
                ? Collections.min(pairs, Comparator.comparingLong(pair -> Math.abs(pair.rows() - ROWS_OF_ONE_FIT)))
                : pairs.get(0);
    }

    private static List<Pair> pairsOf(Workload workload) {
        Corpus corpus = workload.corpus();
        int[] areas = workload.vectors().ids().stream()
                .mapToInt(corpus.graph()::indexOf)
                .toArray();
        return workload.pairs().stream()
                .map(set -> VariantUses.of(set, corpus))
                .map(uses -> new Pair(Dense.pick(uses.of(0), areas), Dense.pick(uses.ofAll(), areas)))
                .toList();
    }

    private static void export(Workload workload, String name, List<Pair> pairs, List<GlmFit> fits) {
        Stopwatch.report("rows", pairs.stream().mapToLong(Pair::rows).average().orElseThrow());
        VectorJobs.exportVectors(workload, "vectors", workload.vectors());
        Map.of(
                        "successes",
                        pairs.stream().map(Pair::successes),
                        "trials",
                        pairs.stream().map(Pair::trials),
                        "coefficients",
                        fits.stream().map(GlmFit::coefficients))
                .forEach((part, rows) -> Disk.run(() -> Files.write(
                        workload.folder.resolve(name + "-" + part + ".tsv"),
                        rows.map(row -> Arrays.stream(row)
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining("\t")))
                                .toList())));
    }
}
