package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Pca;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;
import org.areaembed.regression.NotConvergedException;
import org.areaembed.regression.Overdispersion;
import org.areaembed.regression.SpatialLogit;
import org.jspecify.annotations.Nullable;

/** Scores and tests pairs of variants on one axis. */
final class PairRanker {

    /** They stand for the whole vector in the default ranking, since a fit on every coordinate explains mostly noise. */
    private static final int LEADING_COMPONENTS = 10;

    private final AxisFit axis;
    private final AxisData data;
    private final PairOrder order;
    private final SpatialLogit test;
    private final double[][] controls;
    private final double[][] part;
    private final double[][] whole;

    PairRanker(AxisFit axis, AxisData data, PairOrder order, long seed) {
        this.axis = axis;
        this.data = data;
        this.order = order;
        test = SpatialLogit.of(
                Graphs.requirePoints(data.vectors.graph(), data.ids, "Ranking pairs"),
                data.column(data.variable),
                data.controls.stream().map(data::column).toList(),
                seed);
        int dimensions = data.vectors.dimensions();
        controls = select(data.rows, IntStream.range(dimensions, data.rows[0].length));
        part = beside(
                controls,
                switch (order) {
                    case EXPRESSION -> asRows(data.column(axis.expression()));
                    case COORDINATES_AIC, COORDINATES_R2 -> select(data.rows, Arrays.stream(axis.coordinates()));
                    case VARIABLE_AIC, VARIABLE_R2 -> asRows(data.column(data.variable));
                });
        if (order == PairOrder.EXPRESSION) {
            double[][] vectors = select(data.rows, IntStream.range(0, dimensions));
            whole = beside(part, Pca.create().dimensions(LEADING_COMPONENTS).reduce(vectors));
        } else {
            whole = data.rows;
        }
    }

    PairRanking rank(Variants variants, Corpus corpus) {
        Variants pairs = Variants.of(variants.stream()
                .flatMap(set -> set.forms().stream().skip(1).map(form -> VariantSet.of(set.first(), form)))
                .toList());
        Map<String, String> skipped = new LinkedHashMap<>();
        Map<VariantSet, VariantUses> usable = UsableVariants.forRegression(
                pairs,
                corpus,
                UsableVariants.DEFAULT_AREA_SHARE,
                (pair, reason) -> skipped.put(pair.toString(), reason));
        List<Map.Entry<VariantSet, VariantUses>> tasks = List.copyOf(usable.entrySet());
        @Nullable RankedPair[] results = new RankedPair[tasks.size()];
        Workers.runAll("Ranking pairs", results.length, index -> results[index] = score(tasks.get(index)));
        List<RankedPair> scored = new ArrayList<>();
        for (int index = 0; index < results.length; index++) {
            if (results[index] == null) {
                skipped.put(tasks.get(index).getKey().toString(), "The areas that use it vary too little to fit.");
            } else {
                scored.add(results[index]);
            }
        }
        if (scored.isEmpty()) {
            Map.Entry<String, String> example = skipped.entrySet().iterator().next();
            throw new AreaEmbedException("None of the " + Text.count(pairs.size(), "pair") + " can be ranked. For "
                    + example.getKey() + ": " + example.getValue());
        }
        double[] rates =
                FalseDiscovery.rates(scored.stream().mapToDouble(RankedPair::p).toArray());
        Stream<RankedPair> rated = IntStream.range(0, rates.length)
                .mapToObj(pair -> scored.get(pair).at(rates[pair]));
        String step = "rank(" + order + " on corpus " + corpus.fingerprint() + ", "
                + corpus.people().basis() + ")";
        return new PairRanking(
                rated,
                skipped,
                data.subject(),
                test.deviation(),
                axis.provenance().then(step));
    }

    /** Without its false discovery rate, which depends on the other pairs. */
    private @Nullable RankedPair score(Map.Entry<VariantSet, VariantUses> usable) {
        VariantSet pair = usable.getKey();
        double[] seconds = data.pick(usable.getValue().of(1));
        double[] trials = data.pick(usable.getValue().ofAll());
        int areas = UsableVariants.areasUsing(trials);
        try {
            return test.test(seconds, trials)
                    .map(slope -> new RankedPair(
                            pair.first(),
                            pair.second(),
                            closeness(seconds, trials),
                            slope.logOdds(),
                            slope.p(),
                            1,
                            areas))
                    .filter(ranked -> Double.isFinite(ranked.score()))
                    .orElse(null);
        } catch (NotConvergedException e) {
            return null;
        }
    }

    private double closeness(double[] rawSuccesses, double[] rawTrials) {
        double[] discounts = Overdispersion.discounts(rawSuccesses, rawTrials);
        double[] successes =
                order == PairOrder.EXPRESSION ? MathArrays.ebeMultiply(rawSuccesses, discounts) : rawSuccesses;
        double[] trials = order == PairOrder.EXPRESSION ? MathArrays.ebeMultiply(rawTrials, discounts) : rawTrials;
        Glm glm = Glm.binomial();
        GlmFit narrow = glm.fit(part, successes, trials);
        GlmFit wide = glm.fit(whole, successes, trials);
        double base = glm.fit(controls, successes, trials).deviance();
        double byPart = base - narrow.deviance();
        double byWhole = base - wide.deviance();
        return switch (order) {
            // Noise explains about one unit of deviance for each column, so a pair that nothing explains scores low.
            case EXPRESSION -> byPart / (Math.max(byPart, byWhole) + LEADING_COMPONENTS);
            case COORDINATES_AIC, VARIABLE_AIC -> 1 - narrow.aic() / wide.aic();
            case COORDINATES_R2, VARIABLE_R2 -> byWhole > 0 ? byPart / byWhole - 1 : Double.NaN;
        };
    }

    private static double[][] select(double[][] rows, IntStream wanted) {
        int[] columns = wanted.toArray();
        return Stream.of(rows)
                .map(row -> Arrays.stream(columns)
                        .mapToDouble(column -> row[column])
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double[][] asRows(double[] column) {
        return Arrays.stream(column).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    }

    private static double[][] beside(double[][] left, double[][] right) {
        return IntStream.range(0, left.length)
                .mapToObj(row -> MathArrays.concatenate(left[row], right[row]))
                .toArray(double[][]::new);
    }
}
