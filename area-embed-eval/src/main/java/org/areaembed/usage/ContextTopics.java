package org.areaembed.usage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.factorization.VariationalLda;
import org.areaembed.internal.factorization.Vectors;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Privacy;

/** LDA of one word's contexts. It never sees a group, so one model serves every fold. */
final class ContextTopics {
    private static final int FEWEST_USES = 5;
    private static final double LARGEST_SHARE = 0.25;
    private static final int ITERATIONS = 20;

    private final WordSample sample;

    private final int count;
    private final int[] lemmas;
    private final double[] uses;
    private final SparseRows documents;

    /** Absent if no word is frequent enough. */
    private final Optional<VariationalLda> fit;

    ContextTopics(WordSample sample, int window, WordUsage settings) {
        this.sample = sample;

        this.count = settings.topics;
        Contexts contexts = Contexts.of(sample, window, true);
        double[] totals = contexts.counts().totals(IntStream.range(0, sample.size()));
        double most = LARGEST_SHARE * DoubleStream.of(totals).sum();
        int[] kept = IntStream.range(0, totals.length)
                .filter(term -> totals[term] >= FEWEST_USES && totals[term] <= most)
                .toArray();
        lemmas = IntStream.of(kept).map(term -> contexts.lemmas()[term]).toArray();
        uses = IntStream.of(kept).mapToDouble(term -> totals[term]).toArray();
        documents = contexts.counts().keeping(kept);
        fit = kept.length == 0
                ? Optional.empty()
                : Optional.of(VariationalLda.best(documents, count, 1, ITERATIONS, settings.seed));
    }

    /** Each example's mixture of topics. */
    double[][] shares() {
        return IntStream.range(0, sample.size())
                .mapToObj(row ->
                        fit.map(model -> Vectors.shares(model.byDocument[row])).orElseGet(() -> new double[count]))
                .toArray(double[][]::new);
    }

    /** For each group, the share of its examples that each topic dominates. A context without a usable word has no topic. */
    double[][] dominance() {
        double[][] shares = shares();
        double[][] dominated = new double[sample.groupCount][count];
        IntStream.range(0, sample.size())
                .filter(row -> documents.columns[row].length > 0)
                .forEach(row -> dominated[sample.groups[row]][Dense.largest(shares[row])]++);
        Stream.of(dominated)
                .forEach(own -> MathArrays.scaleInPlace(1 / DoubleStream.of(own).sum(), own));
        return dominated;
    }

    /** Each topic's most relevant words (Sievert and Shirley's, at 0.6), among those that three authors used. */
    List<String> topWords(int size) {
        int[] authors = new int[lemmas.length];
        for (List<Integer> rows : sample.rowsByAuthor()) {
            rows.stream()
                    .flatMapToInt(row -> IntStream.of(documents.columns[row]))
                    .distinct()
                    .forEach(term -> authors[term]++);
        }
        return IntStream.range(0, count)
                .mapToObj(topic -> {
                    double[] probabilities = fit.map(model -> Vectors.shares(model.byComponent[topic]))
                            .orElse(uses);
                    return Order.falling(
                                    IntStream.range(0, lemmas.length).filter(term -> Privacy.isEnough(authors[term])),
                                    term -> probabilities[term] / Math.pow(uses[term], 0.4))
                            .limit(size)
                            .mapToObj(term -> sample.vocabulary.lemmas.get(lemmas[term]))
                            .collect(Collectors.joining(" "));
                })
                .toList();
    }
}
