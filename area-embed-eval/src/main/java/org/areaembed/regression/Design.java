package org.areaembed.regression;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Dense;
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

    private static final int MOST_CHUNKS = 8;
    private static final int CHUNK_ROWS = 512;
    /** So many rows stay in the cache while every column visits them. */
    private static final int PANEL_ROWS = 32;

    final double[][] rows;
    /** The squared length of each row. */
    final double[] variances;
    /** Fixed by the data, so that sums are made in one order for any number of threads. */
    private final int chunks;
    /** For each column still kept, its coefficient's number; the intercept is 0. */
    private int[] coefficients;

    /** There is a weight for each row of {@code x} and then one for each coefficient. */
    Design(double[][] x, double[] weights) {
        int width = x[0].length + 1;
        rows = new double[x.length + width][width];
        variances = new double[rows.length];
        chunks = Math.min(MOST_CHUNKS, 1 + x.length / CHUNK_ROWS);
        coefficients = IntStream.range(0, width).toArray();
        double[] floors = standardize(x, weights);
        for (int pass = 0; pass < 3; pass++) {
            Cholesky factor = new Cholesky(crossProduct(weights), floors);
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
        chunks = other.chunks;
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
        return new Cholesky(crossProduct(weights), new double[rank()]);
    }

    void whiten(Cholesky factor) {
        double[][] inverse = factor.inverse();
        int[] kept = factor.keptColumns();
        inChunks((first, end) -> {
            double[] spare = new double[inverse.length];
            for (int row = first; row < end; row++) {
                double[] whitened = spare;
                Arrays.fill(whitened, 0);
                Dense.addUpperRows(whitened, inverse, rows[row], 0);
                spare = rows[row];
                rows[row] = kept.length == whitened.length ? whitened : Dense.pick(whitened, kept);
                variances[row] = Dense.dot(whitened, whitened);
            }
        });
        int[] before = coefficients;
        coefficients = Arrays.stream(kept).map(column -> before[column]).toArray();
    }

    void inChunks(BiConsumer<Integer, Integer> workOnRows) {
        Workers.runAll(chunks, chunk -> workOnRows.accept(start(chunk), start(chunk + 1)));
    }

    /** Adds up the upper triangles that are computed from each run of rows. */
    double[][] sumOverChunks(BiFunction<Integer, Integer, double[][]> partOfRows) {
        double[][][] parts = new double[chunks][][];
        Workers.runAll(chunks, chunk -> parts[chunk] = partOfRows.apply(start(chunk), start(chunk + 1)));
        for (int chunk = 1; chunk < chunks; chunk++) {
            for (int column = 0; column < rank(); column++) {
                Dense.addOne(parts[0][column], column, parts[chunk][column], 1);
            }
        }
        return parts[0];
    }

    /** Each row's linear predictor for these coefficients. */
    double[] times(double[] direction) {
        return Arrays.stream(rows).mapToDouble(row -> Dense.dot(row, direction)).toArray();
    }

    /** For each row x, the sum over all rows z of z's amount × (x · z)². It costs about one iteration. */
    double[] squaredProducts(double[] amounts) {
        double[][] upper = crossProduct(amounts);
        for (int column = 0; column < upper.length; column++) {
            upper[column][column] /= 2;
        }
        double[] sums = new double[rows.length];
        inChunks((first, end) -> {
            double[] half = new double[upper.length];
            for (int row = first; row < end; row++) {
                Arrays.fill(half, 0);
                Dense.addUpperRows(half, upper, rows[row], 0);
                sums[row] = 2 * Dense.dot(half, rows[row]);
            }
        });
        return sums;
    }

    /** The upper triangle of X'WX. */
    private double[][] crossProduct(double[] weights) {
        return sumOverChunks((first, end) -> crossProduct(weights, first, end));
    }

    private double[][] crossProduct(double[] weights, int firstRow, int endRow) {
        double[][] sum = new double[rank()][rank()];
        double[] factors = new double[rows.length];
        for (int first = firstRow; first < endRow; first += PANEL_ROWS) {
            int end = Math.min(endRow, first + PANEL_ROWS);
            for (int column = 0; column < sum.length; column++) {
                for (int row = first; row < end; row++) {
                    factors[row] = weights[row] * rows[row][column];
                }
                Dense.addRows(sum[column], column, rows, factors, first, end);
            }
        }
        return sum;
    }

    /** Centers and scales the columns, and returns the squared pivot below which each is dropped. */
    private double[] standardize(double[][] x, double[] weights) {
        int columns = x[0].length;
        double allWeight = Arrays.stream(weights, 0, x.length).sum();
        double[] means = new double[columns];
        double[] scales = new double[columns];
        for (int row = 0; row < x.length; row++) {
            Dense.addOne(means, 0, x[row], weights[row] / allWeight);
            for (int column = 0; column < columns; column++) {
                scales[column] = Math.max(scales[column], Math.abs(x[row][column]));
            }
        }
        Arrays.setAll(scales, column -> scales[column] < Double.MIN_NORMAL ? 1 : 1 / scales[column]);
        double[] spreads = new double[columns];
        for (int row = 0; row < x.length; row++) {
            rows[row][0] = 1;
            for (int column = 0; column < columns; column++) {
                double value = (x[row][column] - means[column]) * scales[column];
                rows[row][column + 1] = value;
                spreads[column] += weights[row] * value * value;
            }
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

    private int start(int chunk) {
        return (int) ((long) rows.length * chunk / chunks);
    }
}
