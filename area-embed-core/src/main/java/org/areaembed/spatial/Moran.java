package org.areaembed.spatial;

import java.util.Arrays;
import java.util.Optional;
import org.areaembed.internal.stats.Normal;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Settings;

/**
 * Tests with the I of Moran (1950) whether neighbors have more similar values than they would if place did not
 * matter. It follows PySAL's esda. An area with a missing value is left out, and an island counts in the mean
 * but has no links. Immutable.
 *
 * <pre>{@code
 * Moran.create().test(corpus.rate("pop")).ifPresent(result -> System.out.println(result.p()));
 * }</pre>
 */
public final class Moran extends Settings<Moran> {
    private boolean binary;
    private boolean normality;

    private Moran() {}

    /** {@return the test in which each area's weights sum to one, with the variance under random permutation} */
    public static Moran create() {
        return new Moran();
    }

    /**
     * Gives every link a weight of one.
     *
     * @return a copy with this setting
     */
    public Moran binaryWeights() {
        return with(copy -> copy.binary = true);
    }

    /**
     * Takes the variance that holds for normally distributed values.
     *
     * @return a copy with this setting
     */
    public Moran assumingNormality() {
        return with(copy -> copy.normality = true);
    }

    /**
     * Tests numbers of your own.
     *
     * @param values one for each area of the graph, with NaN for a missing one
     * @param graph the areas and their neighbors
     * @return the result, or nothing if there are fewer than four values, if all are equal, or unless some of the
     *     areas with values are neighbors and some are not
     * @throws IllegalArgumentException if the values do not fit the graph, or one is infinite
     */
    public Optional<MoranI> test(double[] values, AreaGraph graph) {
        return test(new AreaValues("Values", graph, values));
    }

    /**
     * Tests a variable. A word's rate or a variant's share is tested by people, each in their home area.
     *
     * @param values such as {@code corpus.rate("soda")}
     * @return the result, or nothing where {@link #test(double[], AreaGraph)} has none
     * @throws IllegalArgumentException if the values come from vectors or a model
     */
    public Optional<MoranI> test(AreaValues values) {
        AreaValues tested = values.forTesting();
        double[] all = tested.toArray();
        int[][] links = tested.neighborsWithValue();
        double[] known = tested.known().toArray();
        if (known.length < 4 || Arrays.stream(known).allMatch(value -> value == known[0])) {
            return Optional.empty();
        }
        double mean = Arrays.stream(known).average().orElseThrow();
        double cross = 0;
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        for (int area = 0; area < links.length; area++) {
            double inAndOut = 0;
            for (int other : links[area]) {
                double out = weight(links[area]);
                double both = out + weight(links[other]);
                cross += out * (all[area] - mean) * (all[other] - mean);
                s0 += out;
                s1 += both * both / 2;
                inAndOut += both;
            }
            s2 += inAndOut * inAndOut;
        }
        double n = known.length;
        double squares =
                Arrays.stream(known).map(value -> Math.pow(value - mean, 2)).sum();
        double kurtosis =
                n * Arrays.stream(known).map(value -> Math.pow(value - mean, 4)).sum() / (squares * squares);
        double meanSquare = normality
                ? (n * n * s1 - n * s2 + 3 * s0 * s0) / ((n * n - 1) * s0 * s0)
                : (n * ((n * n - 3 * n + 3) * s1 - n * s2 + 3 * s0 * s0)
                                - kurtosis * ((n * n - n) * s1 - 2 * n * s2 + 6 * s0 * s0))
                        / ((n - 1) * (n - 2) * (n - 3) * s0 * s0);
        double expected = -1 / (n - 1);
        double variance = meanSquare - expected * expected;
        if (!(variance > 1e-12)) {
            return Optional.empty();
        }
        double i = n / s0 * cross / squares;
        double z = (i - expected) / Math.sqrt(variance);
        double p = Normal.twoSidedP(z);
        Provenance provenance = tested.provenance().then(toString());
        return Optional.of(new MoranI(i, expected, variance, z, p, known.length, tested.basis(), provenance));
    }

    @Override
    public String toString() {
        return "Moran(" + (binary ? "binary" : "row-standardized") + " weights, under "
                + (normality ? "normality" : "randomization") + ")";
    }

    private double weight(int[] links) {
        return binary ? 1 : 1.0 / links.length;
    }
}
