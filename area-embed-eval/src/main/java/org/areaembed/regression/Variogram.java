package org.areaembed.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.areaembed.internal.math.Dense;

/**
 * How the differences between a variable's values grow with distance, fitted as noise plus Gaussian fields whose scales
 * double. Such mixtures can take the form of any covariance that depends on distance alone.
 */
final class Variogram {
    private static final int MOST_ORIGINS = 1500;

    /** A bin is a power of two of the squared chord, down to about 50 m on the globe. */
    private static final int FINEST_EXPONENT = -34;

    private static final int BINS = 3 - FINEST_EXPONENT;
    private static final int FEWEST_PAIRS = 30;

    /** Pairs share their areas, so more than this many add little. */
    private static final int PAIRS_TRUSTED = 300;

    private static final int SWEEPS = 5000;

    /** In units of the globe's radius. Zero stands for the noise. */
    final double[] scales;

    final double[] variances;

    /**
     * The values have a mean of zero. Half the squared difference of a pair and the variance less its product estimate the
     * same thing. They part where a variable varies more in some places, as in cities, which hides its long trends from the first.
     */
    Variogram(double[][] directions, double[] values, boolean fromProducts) {
        double variance = Dense.dot(values, values) / values.length;
        double[] pairs = new double[BINS];
        double[] squaredChords = new double[BINS];
        double[] halfSquares = new double[BINS];
        for (int origin = 0; origin < values.length; origin += 1 + values.length / MOST_ORIGINS) {
            double[] from = directions[origin];
            for (int other = 0; other < values.length; other++) {
                if (other != origin) {
                    double[] to = directions[other];
                    double x = from[0] - to[0], y = from[1] - to[1], z = from[2] - to[2];
                    double square = x * x + y * y + z * z;
                    int bin = Math.max(0, Math.getExponent(square) - FINEST_EXPONENT);
                    pairs[bin]++;
                    squaredChords[bin] += square;
                    halfSquares[bin] += fromProducts
                            ? variance - values[origin] * values[other]
                            : (values[origin] - values[other]) * (values[origin] - values[other]) / 2;
                }
            }
        }
        // A bin with few pairs joins the next.
        List<double[]> points = new ArrayList<>();
        double[] sums = new double[3];
        for (int bin = 0; bin < BINS; bin++) {
            sums = new double[] {sums[0] + pairs[bin], sums[1] + squaredChords[bin], sums[2] + halfSquares[bin]};
            if (sums[0] >= FEWEST_PAIRS) {
                points.add(new double[] {
                    Math.min(PAIRS_TRUSTED, sums[0]), sums[1] / sums[0], Math.max(0, sums[2] / sums[0])
                });
                sums = new double[3];
            }
        }
        double nearest = Math.max(1e-6, Math.sqrt(points.get(0)[1]));
        double farthest = Math.sqrt(points.get(points.size() - 1)[1]);
        scales = DoubleStream.concat(
                        DoubleStream.of(0),
                        DoubleStream.iterate(2 * farthest, scale -> scale >= nearest, scale -> scale / 2))
                .toArray();
        variances = fit(points);
    }

    /** Least squares of the relative errors, with no variance below zero, one scale at a time. */
    private double[] fit(List<double[]> points) {
        double largest = points.stream().mapToDouble(point -> point[2]).max().orElseThrow();
        double[] weights = points.stream()
                .mapToDouble(point -> Math.sqrt(point[0]) / (point[2] + 0.1 * largest))
                .toArray();
        double[] rest = new double[weights.length];
        Arrays.setAll(rest, index -> weights[index] * points.get(index)[2]);
        double[][] curves = new double[scales.length][weights.length];
        for (int scale = 0; scale < scales.length; scale++) {
            double width = 2 * scales[scale] * scales[scale];
            Arrays.setAll(
                    curves[scale],
                    index -> weights[index] * (width == 0 ? 1 : -StrictMath.expm1(-points.get(index)[1] / width)));
        }
        double[] fitted = new double[scales.length];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int scale = 0; scale < scales.length; scale++) {
                double step = Math.max(
                        -fitted[scale], Dense.dot(curves[scale], rest) / Dense.dot(curves[scale], curves[scale]));
                fitted[scale] += step;
                Dense.addOne(rest, 0, curves[scale], -step);
            }
        }
        return fitted;
    }
}
