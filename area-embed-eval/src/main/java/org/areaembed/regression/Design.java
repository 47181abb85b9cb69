package org.areaembed.regression;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Products;
import org.areaembed.internal.threads.Workers;

/**
 * The predictors, in a basis that each iteration makes orthonormal under its weights. That keeps nearly collinear
 * columns accurate, and a row's squared length is then the variance of its linear predictor.
 *
 * <p>Below the data stands one row for each coefficient, whose linear predictor is that coefficient. The estimates and
 * their errors therefore never have to be converted back.
 */
final class Design {
    /** A column is dropped if less than this share of its spread is its own, which covers rounding to 32-bit floats. */
    private static final double LEAST_OWN_SPREAD = 1e-6;
    /** Or less than this share of its magnitude, as in R's lm. */
    private static final double LEAST_OWN_MAGNITUDE = 1e-7;
    /** With a pivot below this share, one pass leaves too much rounding to trust. */
    private static final double SHAKY_SHARE = 1e-6;

    /** So many rows stay in the cache while a triangle is applied to them. */
    private static final int PANEL_ROWS = 64;

    final double[][] rows;
    /** The squared length of each row. */
    final double[] variances;
    /** For each column still kept, its coefficient's number; the intercept is 0. */
    private int[] coefficients;

    /** There is a weight for each row of {@code x} and then one for each coefficient. */
    Design(double[][] x, double[] weights) {
        int width = x[0].length + 1;
        rows = new double[x.length + width][width];
        variances = new double[rows.length];
        coefficients = IntStream.range(0, width).toArray();
        double[] floors = standardize(x, weights);
        for (int pass = 0; pass < 3; pass++) {
            Cholesky factor = new Cholesky(Products.gram(rows, weights), floors);
            whiten(factor);
            if (factor.weakestShare() > SHAKY_SHARE) {
                break;
            }
            double[] before = floors;
            floors = Arrays.stream(factor.keptColumns())
                    .mapToDouble(column -> before[column] / (factor.pivot(column) * factor.pivot(column)))
                    .toArray();
        }
    }

    /** Whitening works in place, so work that may be interrupted and begun again needs a copy. */
    Design(Design other) {
        rows = Arrays.stream(other.rows).map(double[]::clone).toArray(double[][]::new);
        variances = other.variances.clone();
        coefficients = other.coefficients;
    }

    int rank() {
        return coefficients.length;
    }

    boolean keeps(int coefficient) {
        return Arrays.binarySearch(coefficients, coefficient) >= 0;
    }

    /** Factors the information under new weights, relative to the weights of the last whitening. */
    Cholesky factor(double[] weights) {
        return new Cholesky(Products.gram(rows, weights), new double[rank()]);
    }

    void whiten(Cholesky factor) {
        double[][] inverse = factor.inverse();
        int[] kept = factor.keptColumns();
        multiply(inverse, (whitened, row) -> {
            if (kept.length == whitened.length) {
                System.arraycopy(whitened, 0, rows[row], 0, kept.length);
            } else {
                rows[row] = Dense.pick(whitened, kept);
            }
            variances[row] = Dense.dot(whitened, whitened);
        });
        int[] before = coefficients;
        coefficients = Arrays.stream(kept).map(column -> before[column]).toArray();
    }

    /** Hands on each row times an upper triangle, in an array that is then used again. */
    private void multiply(double[][] upper, ObjIntConsumer<double[]> action) {
        int tasks = Math.min(Workers.available(), 1 + rows.length / (8 * PANEL_ROWS));
        Workers.runAll(tasks, task -> {
            double[][] products = new double[Math.min(PANEL_ROWS, rows.length)][upper.length];
            for (int first = task * PANEL_ROWS; first < rows.length; first += tasks * PANEL_ROWS) {
                double[][] panel = Arrays.copyOfRange(rows, first, Math.min(rows.length, first + PANEL_ROWS));
                Products.addUpper(Arrays.copyOf(products, panel.length), panel, upper);
                for (int row = 0; row < panel.length; row++) {
                    action.accept(products[row], first + row);
                    Arrays.fill(products[row], 0);
                }
            }
        });
    }

    /** Each row's linear predictor for these coefficients. */
    double[] times(double[] direction) {
        return Products.times(rows, direction);
    }

    /** For each row x, the sum over all rows z of z's amount × (x · z)². It costs about one iteration. */
    double[] squaredProducts(double[] amounts) {
        double[][] upper = Products.gram(rows, amounts);
        for (int column = 0; column < upper.length; column++) {
            upper[column][column] /= 2;
        }
        double[] sums = new double[rows.length];
        multiply(upper, (half, row) -> sums[row] = 2 * Dense.dot(half, rows[row]));
        return sums;
    }

    /** Centers and scales the columns, and returns the squared pivot below which each is dropped. */
    private double[] standardize(double[][] x, double[] weights) {
        int columns = x[0].length;
        double allWeight = Arrays.stream(weights, 0, x.length).sum();
        double[] means = new double[columns];
        double[] scales = new double[columns];
        for (int row = 0; row < x.length; row++) {
            Dense.addOne(means, 0, x[row], weights[row] / allWeight);
            raiseToMagnitudes(scales, x[row]);
        }
        Arrays.setAll(scales, column -> scales[column] < Double.MIN_NORMAL ? 1 : 1 / scales[column]);
        double[] spreads = new double[columns];
        double[] standard = new double[columns];
        for (int row = 0; row < x.length; row++) {
            shiftAndScale(x[row], means, scales, standard);
            addSquares(spreads, standard, weights[row]);
            rows[row][0] = 1;
            System.arraycopy(standard, 0, rows[row], 1, columns);
        }
        double[] floors = new double[columns + 1];
        rows[x.length][0] = 1;
        for (int column = 0; column < columns; column++) {
            double mean = means[column] * scales[column];
            rows[x.length][column + 1] = -mean;
            rows[x.length + 1 + column][column + 1] = scales[column];
            floors[column + 1] = Math.max(
                    LEAST_OWN_SPREAD * LEAST_OWN_SPREAD * spreads[column],
                    LEAST_OWN_MAGNITUDE * LEAST_OWN_MAGNITUDE * allWeight * mean * mean);
        }
        return floors;
    }

    private static void raiseToMagnitudes(double[] largest, double[] row) {
        for (int column = 0; column < row.length; column++) {
            largest[column] = Math.max(largest[column], Math.abs(row[column]));
        }
    }

    private static void shiftAndScale(double[] row, double[] means, double[] scales, double[] into) {
        for (int column = 0; column < row.length; column++) {
            into[column] = (row[column] - means[column]) * scales[column];
        }
    }

    private static void addSquares(double[] sums, double[] row, double weight) {
        for (int column = 0; column < row.length; column++) {
            sums[column] += weight * row[column] * row[column];
        }
    }
}
