package org.areaembed.regression;

import static org.apache.commons.math3.util.MathArrays.ebeMultiply;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Products;
import org.areaembed.internal.stats.Rng;

/**
 * Tells a maximum of Firth's objective from a saddle. Its negated Hessian is X'(C + ½ S (H∘H) S)X, with the hat matrix
 * H, the rows' skews S and a diagonal C. The second part is costly but never negative, so most fits need only C.
 */
final class FirthCurvature {
    /** About the probability that the random probe misses a saddle that is all but flat. A steeper one is missed far less. */
    private static final double LEAST_RESIDUAL = 0.01;
    /** With no more rows than this for each column, forming H∘H once is cheaper than applying it step by step. */
    private static final int FEW_ROWS = 8;

    private final Design design;
    private final double[] weights;
    private final double[] skews;
    private final double[] diagonal;

    FirthCurvature(Design design, Response response, double[] predictors, double[] weights) {
        this.design = design;
        this.weights = weights;
        skews = new double[weights.length];
        diagonal = new double[weights.length];
        for (int row = 0; row < response.size(); row++) {
            skews[row] = response.family.skew(predictors[row]);
            diagonal[row] = weights[row] * (1 + design.variances[row] * (1 - 3 * skews[row] * skews[row]) / 4);
        }
    }

    /** A test that costs next to nothing: C is negative only in rows whose predictor has a variance above 2. */
    static boolean canBendUp(Design design, int rows) {
        return Arrays.stream(design.variances, 0, rows).anyMatch(variance -> variance > 2);
    }

    /** Whether C alone shows a maximum. False proves nothing. */
    boolean isPlainlyConcave() {
        return upwardBend(change -> ebeMultiply(diagonal, change)).isEmpty();
    }

    /** The change in the predictors, one standard error long, along which the objective bends up. Needs a whitened design. */
    Optional<double[]> upwardBend() {
        double[] weightSlopes = ebeMultiply(weights, skews);
        UnaryOperator<double[]> squaredProducts =
                design.rows.length <= FEW_ROWS * design.rank() ? tabulatedProducts() : design::squaredProducts;
        return upwardBend(change -> {
            double[] bend = ebeMultiply(diagonal, change);
            Dense.addOne(
                    bend, 0, ebeMultiply(weightSlopes, squaredProducts.apply(ebeMultiply(weightSlopes, change))), 0.5);
            return bend;
        });
    }

    /** The same as {@link Design#squaredProducts}, from a table of all pairs of rows. */
    private UnaryOperator<double[]> tabulatedProducts() {
        double[][] rows = design.rows;
        double[][] columns = Dense.transposed(rows);
        double[][] table = new double[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            Dense.addRows(table[row], row, columns, rows[row], 0, columns.length);
            for (int other = row; other < rows.length; other++) {
                table[row][other] *= table[row][other];
                table[other][row] = table[row][other];
            }
        }
        return amounts -> Products.times(amounts, table);
    }

    /** Conjugate gradients cannot shrink a probe's part along an upward bend, so they meet one before they converge. */
    private Optional<double[]> upwardBend(UnaryOperator<double[]> curvature) {
        Rng random = new Rng(0, 0);
        double[] residual = new double[design.rank()];
        Arrays.setAll(residual, column -> random.nextGaussian());
        double[] direction = residual.clone();
        double square = Dense.dot(residual, residual);
        for (int step = 0; step < 2 * residual.length && square > LEAST_RESIDUAL * LEAST_RESIDUAL; step++) {
            double[] change = design.times(direction);
            double[] bent = Products.times(curvature.apply(change), design.rows);
            double bend = Dense.dot(direction, bent);
            if (bend <= 0) {
                double length = Math.sqrt(Dense.dot(direction, direction));
                return Optional.of(
                        Arrays.stream(change).map(value -> value / length).toArray());
            }
            Dense.addOne(residual, 0, bent, -square / bend);
            double nextSquare = Dense.dot(residual, residual);
            double[] next = residual.clone();
            Dense.addOne(next, 0, direction, nextSquare / square);
            direction = next;
            square = nextSquare;
        }
        return Optional.empty();
    }
}
