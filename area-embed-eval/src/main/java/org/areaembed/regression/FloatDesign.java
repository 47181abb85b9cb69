package org.areaembed.regression;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.math.Cholesky;

/**
 * A whitened design in single precision, in which a fit takes a third less time. It computes only the change from the
 * weights of the whitening, and is good to seven digits while that change is moderate.
 */
final class FloatDesign {
    /** Floats sum only so many rows before the sum moves to a double. */
    private static final int BATCH_ROWS = 512;

    private static final int PANEL_ROWS = 32;
    private static final double MOST_PIVOT_CHANGE = 3;

    private final Design design;
    private final double[] whiteningWeights;
    private final float[][] rows;
    private final int width;

    FloatDesign(Design design, double[] whiteningWeights) {
        this.design = design;
        this.whiteningWeights = whiteningWeights.clone();
        width = design.rank();
        rows = new float[design.rows.length][];
        design.inChunks(
                (first, end) -> IntStream.range(first, end).forEach(row -> rows[row] = toFloats(design.rows[row])));
    }

    /** Like {@link Design#factor}, or nothing if the weights have moved too far for single precision. */
    Optional<Cholesky> factor(double[] weights) {
        double[][] information = design.sumOverChunks((first, end) -> change(weights, first, end));
        for (int column = 0; column < width; column++) {
            information[column][column] += 1;
        }
        Cholesky factor = new Cholesky(information, new double[width]);
        return IntStream.range(0, width)
                        .allMatch(column -> Math.abs(Math.log(factor.pivot(column))) < Math.log(MOST_PIVOT_CHANGE))
                ? Optional.of(factor)
                : Optional.empty();
    }

    /** Sets the design's variances as a whitening would, but leaves its rows as they are. */
    void updateVariances(Cholesky factor) {
        float[][] inverse =
                Stream.of(factor.inverse()).map(FloatDesign::toFloats).toArray(float[][]::new);
        design.inChunks((first, end) -> {
            float[] whitened = new float[width];
            for (int row = first; row < end; row++) {
                Arrays.fill(whitened, 0);
                for (int column = 0; column < width; column += 4) {
                    addRows(whitened, column, inverse, rows[row], column, Math.min(column + 4, width));
                }
                design.variances[row] = squaredLength(whitened);
            }
        });
    }

    private double[][] change(double[] weights, int firstRow, int endRow) {
        double[][] sum = new double[width][width];
        float[][] batch = new float[width][width];
        float[] factors = new float[rows.length];
        for (int first = firstRow; first < endRow; first += PANEL_ROWS) {
            int end = Math.min(endRow, first + PANEL_ROWS);
            for (int column = 0; column < width; column++) {
                for (int row = first; row < end; row++) {
                    factors[row] = (float) (weights[row] - whiteningWeights[row]) * rows[row][column];
                }
                addRows(batch[column], column, rows, factors, first, end);
            }
            if (end == endRow || (end - firstRow) % BATCH_ROWS == 0) {
                moveInto(sum, batch);
            }
        }
        return sum;
    }

    private static void moveInto(double[][] sum, float[][] batch) {
        for (int column = 0; column < batch.length; column++) {
            for (int other = column; other < batch.length; other++) {
                sum[column][other] += batch[column][other];
            }
            Arrays.fill(batch[column], 0);
        }
    }

    /** {@link Dense#addRows} for floats. */
    private static void addRows(float[] sum, int column, float[][] rows, float[] factors, int firstRow, int endRow) {
        int row = firstRow;
        for (; row + 4 <= endRow; row += 4) {
            addFour(sum, column, rows, factors, row);
        }
        for (; row < endRow; row++) {
            for (int i = column; i < sum.length; i++) {
                sum[i] += factors[row] * rows[row][i];
            }
        }
    }

    private static void addFour(float[] sum, int column, float[][] rows, float[] factors, int row) {
        float[] a = rows[row], b = rows[row + 1], c = rows[row + 2], d = rows[row + 3];
        float fa = factors[row], fb = factors[row + 1], fc = factors[row + 2], fd = factors[row + 3];
        for (int i = column; i < sum.length; i++) {
            sum[i] += (fa * a[i] + fb * b[i]) + (fc * c[i] + fd * d[i]);
        }
    }

    private static double squaredLength(float[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value * value;
        }
        return sum;
    }

    private static float[] toFloats(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }
}
