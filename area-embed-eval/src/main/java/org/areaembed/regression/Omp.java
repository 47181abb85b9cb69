package org.areaembed.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Settings;

/**
 * Orthogonal matching pursuit (Pati et al., 1993) with an intercept: take the column that best matches what is left of
 * y, refit by least squares, and repeat. It stops early once no column helps. A step costs rows × columns operations.
 * Immutable and safe to share between threads.
 *
 * <pre>{@code
 * double[][] x = {{0, 1.2}, {0, 0.4}, {1, 2.5}, {1, 1.9}};
 * OmpFit fit = Omp.create().nonZero(1).fit(x, new double[] {2.3, 0.9, 5.2, 3.7});
 * int[] chosen = fit.selected();
 * }</pre>
 */
public final class Omp extends Settings<Omp> {
    private int nonZero = 10;
    private boolean standardize = true;

    private Omp() {}

    /** {@return a search for ten columns, compared after standardizing, so that their units do not matter} */
    public static Omp create() {
        return new Omp();
    }

    /**
     * Sets the most columns to choose.
     *
     * @param columns at least 1; 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public Omp nonZero(int columns) {
        return with(copy -> copy.nonZero = Check.atLeast("nonZero", columns, 1));
    }

    /** {@return a copy that compares the columns in their own units, as scikit-learn does, so that large ones win} */
    public Omp withoutStandardizing() {
        return with(copy -> copy.standardize = false);
    }

    /**
     * Fits with equal weights.
     *
     * @param x a row for each observation, with no column for the intercept
     * @param y a value for each row
     * @return the sparse model
     * @throws IllegalArgumentException if the lengths differ, or a number is not finite
     */
    public OmpFit fit(double[][] x, double[] y) {
        return fit(x, y, Stream.of(x).mapToDouble(row -> 1).toArray());
    }

    /**
     * Fits so that a row with a weight of 2 counts like two such rows.
     *
     * @param x a row for each observation, with no column for the intercept
     * @param y a value for each row
     * @param weights one for each row, none negative and not all zero
     * @return the sparse model
     * @throws IllegalArgumentException if the lengths differ, a number is not finite, or the weights are out of range
     */
    public OmpFit fit(double[][] x, double[] y, double[] weights) {
        return fit(x, y, weights, 0);
    }

    /**
     * Fits with some columns in the model from the start, which are not counted as chosen.
     *
     * @param x a row for each observation, with no column for the intercept
     * @param y a value for each row
     * @param weights one for each row, none negative and not all zero
     * @param forced how many of the last columns those are; fewer than all
     * @return the sparse model
     * @throws IllegalArgumentException if the lengths differ, a number is not finite, or an argument is out of range
     */
    public OmpFit fit(double[][] x, double[] y, double[] weights, int forced) {
        int width = Check.matrix("x", x);
        Check.range("forced", forced, 0, width - 1);
        Check.range("The length of y", y.length, x.length, x.length);
        Check.rows("y", Arrays.stream(y).mapToObj(value -> new double[] {value}).toArray(double[][]::new));
        Response.requireAmounts("weights", weights, x.length);
        if (Arrays.stream(weights).sum() == 0) {
            throw new IllegalArgumentException("At least one weight must be above zero");
        }
        double[][] columns = Dense.transposed(x);
        WeightedBasis basis = new WeightedBasis(weights);
        double[] centered = basis.residual(y);
        double total = basis.dot(centered, centered);
        List<Integer> used = new ArrayList<>();
        IntStream.range(width - forced, width)
                .filter(column -> basis.add(columns[column]))
                .forEachOrdered(used::add);
        int given = used.size();
        choose(Arrays.copyOf(columns, width - forced), y, basis, used);

        double[] rest = basis.residual(y);
        return new OmpFit(
                used.stream().skip(given).mapToInt(Integer::intValue).toArray(),
                solve(basis, columns, used, y),
                total > 1e-24 * basis.dot(y, y) ? 1 - basis.dot(rest, rest) / total : Double.NaN,
                Provenance.of(this + (forced == 0 ? "" : ", forcing " + forced), Hashes.fingerprint(x, y, weights)));
    }

    @Override
    public String toString() {
        return "Omp(nonZero=" + nonZero + (standardize ? "" : ", not standardized") + ")";
    }

    private void choose(double[][] columns, double[] y, WeightedBasis basis, List<Integer> used) {
        double[][] centered = Stream.of(columns).map(basis::residual).toArray(double[][]::new);
        double[] lengths = Stream.of(centered)
                .mapToDouble(column -> Math.sqrt(basis.dot(column, column)))
                .toArray();
        double noise = 1e-12 * Math.sqrt(basis.dot(y, y));
        BitSet tried = new BitSet();
        for (int chosen = 0; chosen < nonZero; ) {
            Workers.stopIfInterrupted();
            double[] rest = basis.residual(y);
            int best = -1;
            double most = 0;
            for (int column = tried.nextClearBit(0); column < columns.length; column = tried.nextClearBit(column + 1)) {
                double match = Math.abs(basis.dot(centered[column], rest));
                double score = standardize ? match / lengths[column] : match;
                if (match > noise * lengths[column] && score > most) {
                    best = column;
                    most = score;
                }
            }
            if (best < 0) {
                return;
            }
            tried.set(best);
            if (basis.add(columns[best])) {
                used.add(best);
                chosen++;
            }
        }
    }

    /** Back-substitution: each direction involves only its own column and the earlier ones. The intercept comes last. */
    private static double[] solve(WeightedBasis basis, double[][] columns, List<Integer> used, double[] y) {
        double[] coefficients = new double[columns.length + 1];
        double[] rest = y.clone();
        for (int index = used.size() - 1; index >= 0; index--) {
            double[] direction = basis.directions().get(index + 1);
            int column = used.get(index);
            coefficients[column] = basis.dot(direction, rest) / basis.dot(direction, columns[column]);
            Dense.addOne(rest, 0, columns[column], -coefficients[column]);
        }
        double[] constant = basis.directions().get(0);
        coefficients[columns.length] = basis.dot(constant, rest) * constant[0];
        return coefficients;
    }
}
