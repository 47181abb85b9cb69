package org.areaembed.regression;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Kernel;
import org.areaembed.internal.math.Products;
import org.areaembed.internal.threads.Workers;

/**
 * A whitened design in single precision, whose products take half the time. It computes only the change from the
 * weights of the whitening, and is good to seven digits while that change is moderate.
 */
final class FloatDesign {
    /** Floats sum only so many rows before the sum moves to a double. */
    private static final int BATCH_ROWS = 1024;

    /** So many rows stay in the cache while others visit them. */
    private static final int PANEL_ROWS = 32;

    private static final double MOST_PIVOT_CHANGE = 3;

    private final Design design;
    private final double[] whiteningWeights;
    /** Padded with zeros to whole panels and strides. */
    private final float[][] rows;

    private final int width;
    private final int paddedWidth;

    FloatDesign(Design design, double[] whiteningWeights) {
        this.design = design;
        this.whiteningWeights = whiteningWeights.clone();
        width = design.rank();
        paddedWidth = Kernel.padded(width);
        rows = new float[(design.rows.length + PANEL_ROWS - 1) / PANEL_ROWS * PANEL_ROWS][];
        Workers.runAll(rows.length, row -> rows[row] = padded(design.rows, row));
    }

    /** Like {@link Design#factor}, or nothing if the weights have moved too far for single precision. */
    Optional<Cholesky> factor(double[] weights) {
        double[] changes = Arrays.copyOf(MathArrays.ebeSubtract(weights, whiteningWeights), rows.length);
        // An even number of batches, and as many at a time as there are threads, added in one order.
        int batches = 2 * (1 + rows.length / (2 * BATCH_ROWS));
        int panels = rows.length / PANEL_ROWS;
        double[][] information = new double[width][width];
        for (int done = 0; done < batches; done += Workers.available()) {
            long first = done;
            float[][][] parts = new float[Math.min(Workers.available(), batches - done)][][];
            Workers.runAll(
                    parts.length,
                    part -> parts[part] = change(changes, (int) ((first + part) * panels / batches), (int)
                            ((first + part + 1) * panels / batches)));
            for (float[][] part : parts) {
                for (int column = 0; column < width; column++) {
                    addTo(information[column], column, part[column]);
                }
            }
        }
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
        double[][] exact = factor.inverse();
        float[][] inverse = new float[paddedWidth][];
        Arrays.setAll(inverse, row -> padded(exact, row));
        int tasks = Workers.available();
        Workers.runAll(tasks, task -> {
            float[][] whitened = new float[PANEL_ROWS][paddedWidth];
            for (int first = task * PANEL_ROWS; first < rows.length; first += tasks * PANEL_ROWS) {
                float[][] panel = Arrays.copyOfRange(rows, first, first + PANEL_ROWS);
                for (int column = 0; column < paddedWidth; column += Kernel.STRIDE) {
                    Products.add(whitened, column, panel, inverse, column, column + Kernel.STRIDE);
                }
                for (int row = first; row < Math.min(design.rows.length, first + PANEL_ROWS); row++) {
                    design.variances[row] = squaredLength(whitened[row - first]);
                    Arrays.fill(whitened[row - first], 0);
                }
            }
        });
    }

    /** The upper triangle of X'WX over some panels. */
    private float[][] change(double[] weights, int firstPanel, int endPanel) {
        float[][] sums = new float[paddedWidth][paddedWidth];
        float[][] factors = new float[Kernel.STRIDE][PANEL_ROWS];
        for (int first = firstPanel * PANEL_ROWS; first < endPanel * PANEL_ROWS; first += PANEL_ROWS) {
            float[][] panel = Arrays.copyOfRange(rows, first, first + PANEL_ROWS);
            for (int column = 0; column < paddedWidth; column += Kernel.STRIDE) {
                for (int row = 0; row < PANEL_ROWS; row++) {
                    setFactors(factors, row, panel[row], column, (float) weights[first + row]);
                }
                Products.add(
                        Arrays.copyOfRange(sums, column, column + Kernel.STRIDE),
                        column,
                        factors,
                        panel,
                        0,
                        PANEL_ROWS);
            }
        }
        return sums;
    }

    private static void setFactors(float[][] factors, int row, float[] values, int column, float weight) {
        for (int sum = 0; sum < Kernel.STRIDE; sum++) {
            factors[sum][row] = weight * values[column + sum];
        }
    }

    private static void addTo(double[] sums, int from, float[] values) {
        for (int i = from; i < sums.length; i++) {
            sums[i] += values[i];
        }
    }

    private static double squaredLength(float[] values) {
        double even = 0, odd = 0;
        for (int i = 0; i < values.length - 3; i += 4) {
            even += values[i] * values[i] + values[i + 2] * values[i + 2];
            odd += values[i + 1] * values[i + 1] + values[i + 3] * values[i + 3];
        }
        return even + odd;
    }

    private float[] padded(double[][] matrix, int row) {
        float[] floats = new float[paddedWidth];
        if (row < matrix.length) {
            double[] values = matrix[row];
            for (int i = 0; i < values.length; i++) {
                floats[i] = (float) values[i];
            }
        }
        return floats;
    }
}
