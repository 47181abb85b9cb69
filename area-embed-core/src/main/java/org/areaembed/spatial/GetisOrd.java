package org.areaembed.spatial;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.stats.SizeClasses;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;

/**
 * Finds hot spots with the Gi* of Getis and Ord (1995): the places where an area and its neighbors together are higher or lower than
 * they would be if place did not matter. Weights are binary and include the area itself. Give it raw values, since smoothing makes hot
 * spots by itself.
 *
 * <pre>{@code
 * HotSpots spots = GetisOrd.create().test(corpus.rate("pop"));
 * List<String> hot = spots.hot();
 * }</pre>
 *
 * <p>Word rates are too skewed for the normal approximation, so p-values come from a permutation test among
 * areas with similar amounts of data, in which an area with little data counts for less. Immutable.
 */
public final class GetisOrd extends Computation<GetisOrd> {
    private static final int ADJACENT = 0;
    private static final int MOST_DRAWS = 50_000;

    /** Drawing stops after so many results as extreme as the real one (Besag and Clifford, 1991). */
    private static final int ENOUGH_EXTREMES = 30;

    private int nearest = ADJACENT;
    private double rate = 0.05;
    private long seed = 1;

    private GetisOrd() {}

    /** {@return the test with adjacent areas as neighbors, at a false discovery rate of 5%} */
    public static GetisOrd create() {
        return new GetisOrd();
    }

    /**
     * Takes the nearest areas with a value as neighbors, which suits a map with many empty areas.
     *
     * @param areas how many, from 1 to 1,000
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public GetisOrd nearest(int areas) {
        return with(copy -> copy.nearest = Check.range("nearest", areas, 1, 1000));
    }

    /**
     * Sets the share of the reported areas that may be false discoveries.
     *
     * @param rate a share of at most 0.5; 0.05 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the share is out of range
     */
    public GetisOrd falseDiscoveryRate(double rate) {
        return with(copy -> copy.rate = Check.range("falseDiscoveryRate", rate, 1e-6, 0.5));
    }

    /**
     * Seeds the permutations.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public GetisOrd seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Tests numbers of your own.
     *
     * @param values one for each area of the graph, with NaN for a missing one
     * @param graph the areas and their neighbors
     * @return the hot and cold spots
     * @throws IllegalArgumentException if the values do not fit the graph, or one is infinite
     * @throws AreaEmbedException if the values do not vary, or no area has neighbors to test
     */
    public HotSpots test(double[] values, AreaGraph graph) {
        return test(new AreaValues("Values", graph, values));
    }

    /**
     * Tests a variable. A word's rate or a variant's share is tested by people, each in their home area. An area without a value, or without a
     * neighbor that has one, has no result, and a word of fewer than three people has none anywhere.
     *
     * @param values such as {@code corpus.rate("soda")}
     * @return the hot and cold spots
     * @throws IllegalArgumentException if the values come from vectors or a model
     * @throws AreaEmbedException if the values do not vary, or no area has neighbors to test
     */
    public HotSpots test(AreaValues values) {
        return compute(() -> find(values));
    }

    private HotSpots find(AreaValues given) {
        AreaValues variable = given.forTesting();
        if (!given.varies()) {
            throw new AreaEmbedException("There is nothing to test: " + given + " does not vary.");
        }
        AreaGraph graph = variable.graph();
        double[][] results = new double[3][graph.size()];
        Stream.of(results).forEach(result -> Arrays.fill(result, Double.NaN));
        if (!variable.varies()) {
            return new HotSpots(variable, results[0], results[1], results[2], rate, toString());
        }
        double[] values = variable.toArray();
        double[] known = variable.known().toArray();

        double total = Arrays.stream(known).sum();
        double mean = total / known.length;
        double deviation = Math.sqrt(Arrays.stream(known)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / known.length);
        int[][] neighbors = nearest == ADJACENT
                ? variable.neighborsWithValue()
                : graph.nearestAmong(area -> !Double.isNaN(values[area]), nearest);
        double[] sizes = variable.sampleSizes();
        double[] weights = weights(sizes);
        double[][] pools = pools(values, sizes);

        inParallel("Hot spots", values.length, area -> {
            int[] members = IntStream.concat(IntStream.of(area), Arrays.stream(neighbors[area]))
                    .toArray();
            double size = members.length;
            if (size > 1 && size < known.length) {
                double sum = Arrays.stream(members)
                        .mapToDouble(member -> values[member])
                        .sum();
                double z = (sum - size * mean)
                        / (deviation * Math.sqrt(size * (known.length - size) / (known.length - 1)));
                results[0][area] = sum / total;
                results[1][area] = z;
                double side = z < 0 ? -1 : 1;
                double reached = side
                        * Arrays.stream(members)
                                .mapToDouble(member -> weights[member] * values[member])
                                .sum();
                // The margin lets a draw of the same values in another order count as a tie.
                results[2][area] =
                        redraw(members, pools, weights, side, reached - 1e-9 * deviation, new Rng(seed, area));
            }
        });
        if (Arrays.stream(results[1]).allMatch(Double::isNaN)) {
            throw new AreaEmbedException(
                    "None of the " + Text.count(known.length, "area")
                            + " with a value has both neighbors and other areas to compare them with. Use nearest(n), with n well below that number.");
        }
        return new HotSpots(variable, results[0], results[1], results[2], rate, toString());
    }

    @Override
    public String toString() {
        return "GetisOrd(" + (nearest == ADJACENT ? "adjacent" : "nearest=" + nearest) + ", falseDiscoveryRate="
                + Text.number(rate) + ", seed=" + seed + ")";
    }

    /** Without the weights, the noise of areas with a post or two would hide everything else. */
    private static double[] weights(double[] sizes) {
        DoubleStream known = Arrays.stream(sizes).filter(size -> !Double.isNaN(size));
        double halfWeightAt = Math.max(Double.MIN_NORMAL, known.average().orElse(0) / 4);
        return Arrays.stream(sizes).map(size -> size / (size + halfWeightAt)).toArray();
    }

    /** For each area, the values that it could have had by chance: those of its size class. */
    private static double[][] pools(double[] values, double[] sizes) {
        double[] amounts =
                Arrays.stream(sizes).map(size -> size + Double.MIN_NORMAL).toArray();
        List<int[]> classes = SizeClasses.of(amounts);
        List<SizeClasses.Offset> offsets = SizeClasses.offsets(classes, values, amounts);
        double[][] pools = new double[values.length][0];
        for (int each = 0; each < classes.size(); each++) {
            double offset = offsets.get(each).difference();
            double[] pool = Arrays.stream(classes.get(each))
                    .mapToDouble(member -> values[member] - offset)
                    .toArray();
            Arrays.stream(classes.get(each)).forEach(member -> pools[member] = pool);
        }
        return pools;
    }

    /** The two-sided p-value of a neighborhood whose sum, times {@code side}, reaches {@code reached}. */
    private static double redraw(
            int[] members, double[][] pools, double[] weights, double side, double reached, Rng random) {
        int extremes = 0;
        int draws = 0;
        for (; draws < MOST_DRAWS && extremes < ENOUGH_EXTREMES; draws++) {
            double sum = 0;
            for (int member : members) {
                sum += weights[member] * pools[member][random.nextInt(pools[member].length)];
            }
            extremes += side * sum >= reached ? 1 : 0;
        }
        return Math.min(1, 2 * (extremes + 1.0) / (draws + 1));
    }
}
