package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.Progress;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/**
 * X ≈ WH without negative entries, by updating one component at a time (Cichocki and Phan, 2009). After 60 plain iterations,
 * which settle how weight is shared between the factors, H is carried on along its last step for as long as that helps (Ang and Gillis, 2019).
 */
public final class Factorization {
    private static final int MOST_ITERATIONS = 1000;
    private static final int PLAIN_ITERATIONS = 60;

    /** It stops when two iterations in a row lower the squared error by less than this share of it. */
    private static final double TOLERANCE = 1e-8;

    public final double[][] w;
    public final double[][] h;

    /** The Frobenius norm of X - WH. */
    public final double error;

    public Factorization(SparseRows matrix, int components, long seed) {
        CommonFirst sorted = new CommonFirst(matrix);
        SparseRows x = sorted.rows;
        SparseRows transposed = sorted.transposed;
        int[] runs = transposed.runs();
        double total =
                Stream.of(x.values).mapToDouble(row -> Dense.dot(row, row)).sum();
        Nndsvd start = new Nndsvd(x, transposed, components, x.sum() / x.height() / x.width, seed);
        w = start.w;
        h = start.h;
        Interleaved packedH = new Interleaved(components, x.width).copy(h, 0, x.width);
        double[][] lastH = new double[components][x.width];
        double[][] byRows = new double[components][x.height()];
        double[][] byColumns = new double[components][x.width];
        double squares = Double.POSITIVE_INFINITY;
        double[] lengths = new double[components];
        int streak = 0;
        for (int iteration = 0, settled = 0; ; iteration++) {
            x.times(packedH, byRows);
            double[][] gramOfH = Vectors.gram(h);
            improve(w, byRows, gramOfH, 0, x.height());
            double[][] gramOfW = Vectors.gram(w);
            double before = squares;
            squares = total;
            for (int component = 0; component < components; component++) {
                squares += Dense.dot(gramOfW[component], gramOfH[component])
                        - 2 * Dense.dot(w[component], byRows[component]);
            }
            if (iteration <= PLAIN_ITERATIONS) {
                Arrays.setAll(lengths, component -> Math.sqrt(gramOfH[component][component]));
            }
            settled = Math.abs(before - squares) <= TOLERANCE * squares + 1e-14 * total ? settled + 1 : 0;
            if (settled == 2 || iteration == MOST_ITERATIONS) {
                Workers.report("NMF", iteration, iteration);
                break;
            }
            Workers.report("NMF", iteration, Progress.UNKNOWN);
            streak = squares > before || iteration < PLAIN_ITERATIONS ? 0 : streak + 1;
            double momentum = Math.min(0.9, streak / (streak + 2.0));
            Interleaved packedW = new Interleaved(components, x.height()).copy(w, 0, x.height());
            Workers.runAll(SparseRows.TASKS, part -> {
                int from = runs[part];
                int to = runs[part + 1];
                packedW.multiply(transposed, byColumns, from, to);
                improve(h, byColumns, gramOfW, from, to);
                IntStream.range(0, components)
                        .forEach(component -> extrapolate(h[component], lastH[component], momentum, from, to));
                packedH.copy(h, from, to);
            });
        }
        error = Math.sqrt(Math.max(0, squares));
        // Momentum also shifts weight from W to H, which leaves the error as it is but would change every share.
        for (int component = 0; component < components; component++) {
            double growth = Math.sqrt(Dense.dot(h[component], h[component])) / lengths[component];
            if (growth > 0 && Double.isFinite(growth)) {
                MathArrays.scaleInPlace(growth, w[component]);
                MathArrays.scaleInPlace(1 / growth, h[component]);
            }
        }
        sorted.restore(h);
    }

    /** Moves part of each component of one factor to its best, given the data times the other factor and that one's Gram matrix. */
    public static void improve(double[][] factor, double[][] products, double[][] gram, int from, int to) {
        for (int component = 0; component < factor.length; component++) {
            double[] own = factor[component];
            if (gram[component][component] > 0) {
                double[] amounts = MathArrays.scale(-1, gram[component]);
                System.arraycopy(products[component], from, own, from, to - from);
                Dense.addRows(own, from, to, factor, amounts, 0, component);
                Dense.addRows(own, from, to, factor, amounts, component + 1, factor.length);
                clamp(own, 1 / gram[component][component], from, to);
            }
        }
    }

    private static void extrapolate(double[] values, double[] last, double momentum, int from, int to) {
        for (int index = from; index < to; index++) {
            double value = values[index];
            values[index] = value + momentum * (value - last[index]);
            last[index] = value;
        }
        clamp(values, 1, from, to);
    }

    /** Scales, and sets what is negative to zero, without a branch. */
    private static void clamp(double[] values, double scale, int from, int to) {
        double half = scale / 2;
        for (int index = from; index < to; index++) {
            values[index] = (values[index] + Math.abs(values[index])) * half;
        }
    }
}
