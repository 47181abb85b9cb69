package org.areaembed.eval;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.regression.Omp;
import org.areaembed.regression.OmpFit;
import org.areaembed.result.Interval;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;

/**
 * The few coordinates of the vectors that predict a social variable, which Rosenfeld and Hinrichs (2023) call its gene.
 * {@link Omp} chooses them on the areas with posts of their own. An axis describes areas, never the people in them.
 * Immutable; each setter returns a new fit.
 */
public final class SocialAxis implements AreaVariable {
    /** One dealing of the blocks into folds can be lucky. */
    private static final int DEALINGS = 10;

    private final AxisData data;
    private final int most;
    private final long seed;
    private final OmpFit fit;

    private SocialAxis(AxisData data, int most, long seed) {
        this.data = data;
        this.most = most;
        this.seed = seed;
        this.fit = fit(data.rows, row -> true);
    }

    /** Ten coordinates, without controls. */
    public static SocialAxis of(AreaVectors vectors, AreaVariable variable) {
        return new SocialAxis(new AxisData(vectors, variable.on(vectors.graph()), List.of()), 10, 1);
    }

    /** Keeps to what the variable has beyond these, in the axis, in the ranking and in the tests. */
    public SocialAxis controllingFor(AreaVariable... controls) {
        List<AreaValues> all = Stream.concat(
                        data.controls.stream(), Stream.of(controls).map(control -> control.on(data.vectors.graph())))
                .toList();
        SocialAxis axis = new SocialAxis(new AxisData(data.vectors, data.variable, all), most, seed);
        if (axis.coordinates().length == 0) {
            throw new IllegalArgumentException("The controls leave nothing of " + data.variable.name() + " to explain");
        }
        return axis;
    }

    /** The most coordinates to choose. */
    public SocialAxis coordinates(int count) {
        return new SocialAxis(data, Check.atLeast("coordinates", count, 1), seed);
    }

    /** Seeds the held-out folds and the tests' random fields; 1 by default. */
    public SocialAxis seed(long seed) {
        return new SocialAxis(data, most, seed);
    }

    /** The positions in the vectors, from 0, in the order chosen. */
    public int[] coordinates() {
        return fit.selected();
    }

    /**
     * The share of the variable's variance, beyond the controls, that is predicted in parts of the map that were left
     * out. The coordinates are chosen anew for each of the five folds, and it is the mean of ten ways to deal the folds.
     */
    public double heldOutR2() {
        return heldOut().estimate();
    }

    /** The {@link #heldOutR2()} with its 95% interval. */
    public Interval heldOut() {
        List<Folds> dealings = LongStream.generate(new Rng(seed, -4)::nextLong)
                .limit(DEALINGS)
                .mapToObj(own -> new Folds(data.vectors.graph(), data.ids, own))
                .toList();
        List<ToDoubleFunction<int[]>> runs =
                dealings.stream().map(this::r2InBlocks).toList();
        return BlockBootstrap.of(dealings.get(0).blockCount, runs, seed);
    }

    /** Whether the interval of {@link #heldOut()} lies above zero. If not, the expression is no map of the variable. */
    public boolean isBetterThanNothing() {
        return heldOut().low() > 0;
    }

    /**
     * The variable as the coordinates predict it, in every area with a vector. With controls, it is what they add to the
     * controls' own prediction.
     */
    public AreaValues expression() {
        List<String> ids = data.withControls().toList();
        double[][] rows = data.rowsOf(ids);
        double[] predicted = fit.predict(rows);
        double[] base = data.controls.isEmpty()
                ? new double[rows.length]
                : fit(withoutVectors(data.rows), row -> true).predict(withoutVectors(rows));
        Map<String, Double> values = new HashMap<>();
        IntStream.range(0, rows.length).forEach(row -> values.put(ids.get(row), predicted[row] - base[row]));
        return data.vectors.values(name(), id -> values.getOrDefault(id, Double.NaN));
    }

    /** The {@link #expression()} in these areas. */
    @Override
    public AreaValues on(AreaGraph graph) {
        return expression().on(graph);
    }

    @Override
    public String name() {
        return "Expression of " + subject();
    }

    /** Ranks by {@link PairOrder#EXPRESSION}. A set of more than two forms gives a pair of its first with each other. */
    public PairRanking rank(Variants pairs, Corpus corpus) {
        return rank(pairs, corpus, PairOrder.EXPRESSION);
    }

    public PairRanking rank(Variants pairs, Corpus corpus, PairOrder order) {
        return rank(pairs, corpus, order, Progress.silent());
    }

    public PairRanking rank(Variants pairs, Corpus corpus, PairOrder order, Progress progress) {
        Graphs.requireSameAreas(data.vectors.graph(), corpus.graph());
        return new PairRanker(this, data, order, seed).rank(pairs, corpus, progress);
    }

    @Override
    public String toString() {
        Set<String> used = Set.copyOf(data.ids);
        List<String> lacking = data.vectors.ids().stream()
                .filter(id -> !data.vectors.isBorrowed(id) && !used.contains(id))
                .toList();
        Interval r2 = heldOut();
        return "Axis of " + subject() + " on " + Text.count(used.size(), "area") + ": coordinates "
                + Arrays.toString(coordinates())
                + "\n  R2 " + String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", r2.estimate(), r2.low(), r2.high())
                + " in held-out parts of the map"
                + (r2.low() > 0 ? "" : ". The interval is not above zero, so the axis is no better than nothing.")
                + (lacking.isEmpty()
                        ? ""
                        : "\n  " + Text.count(lacking.size(), "area") + " with posts left out for lack of a value: "
                                + Text.some(lacking))
                + "\n  " + method();
    }

    String subject() {
        return data.variable.name()
                + (data.controls.isEmpty()
                        ? ""
                        : " beyond "
                                + data.controls.stream().map(AreaValues::name).collect(Collectors.joining(" and ")));
    }

    String method() {
        return "SocialAxis(coordinates=" + most + ", seed=" + seed + ") on " + data.vectors.provenance();
    }

    /** The held-out R² over any choice of blocks. */
    private ToDoubleFunction<int[]> r2InBlocks(Folds folds) {
        int[] areas = data.ids.stream().mapToInt(data.vectors.graph()::indexOf).toArray();
        double[] values = data.column(data.variable);
        double[][] controlsOnly = withoutVectors(data.rows);
        double[] errors = new double[folds.blockCount];
        double[] baseErrors = new double[folds.blockCount];
        // A block lies in one fold, so no two threads share a cell.
        Workers.runAll(Folds.COUNT, fold -> {
            IntPredicate trains = row -> folds.ofBlocks[areas[row]] != fold;
            double[] predicted = fit(data.rows, trains).predict(data.rows);
            double[] base = fit(controlsOnly, trains).predict(controlsOnly);
            for (int row = 0; row < values.length; row++) {
                if (!trains.test(row)) {
                    errors[folds.blocks[areas[row]]] += Math.pow(values[row] - predicted[row], 2);
                    baseErrors[folds.blocks[areas[row]]] += Math.pow(values[row] - base[row], 2);
                }
            }
        });
        return blocks -> 1
                - Arrays.stream(blocks).mapToDouble(block -> errors[block]).sum()
                        / Arrays.stream(blocks)
                                .mapToDouble(block -> baseErrors[block])
                                .sum();
    }

    private OmpFit fit(double[][] rows, IntPredicate isUsed) {
        double[] weights = IntStream.range(0, rows.length)
                .mapToDouble(row -> isUsed.test(row) ? 1 : 0)
                .toArray();
        return Omp.create().nonZero(most).fit(rows, data.column(data.variable), weights, data.controls.size());
    }

    /** The controls after a column of zeros, which OMP never chooses. */
    private double[][] withoutVectors(double[][] rows) {
        return Stream.of(rows)
                .map(row -> DoubleStream.concat(
                                DoubleStream.of(0), Arrays.stream(row).skip(data.vectors.dimensions()))
                        .toArray())
                .toArray(double[][]::new);
    }
}
