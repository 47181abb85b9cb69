package org.areaembed.shares;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;

/** Finds the leading principal axes of any selection of some centered columns. Immutable. */
final class LeadingAxes {
    private static final int POWER_STEPS = 4;

    /** So many areas of all columns fit in the processor's cache. */
    private static final int BLOCK = 128;

    private final double[][] products;

    /** The weights of the areas sum to one. */
    LeadingAxes(double[][] columns, double[] weights) {
        products = new double[columns.length][columns.length];
        for (int start = 0; start < weights.length; start += BLOCK) {
            double[][] rows = new double[Math.min(BLOCK, weights.length - start)][columns.length];
            double[][] factors = new double[columns.length][rows.length];
            for (int column = 0; column < columns.length; column++) {
                for (int row = 0; row < rows.length; row++) {
                    rows[row][column] = columns[column][start + row];
                    factors[column][row] = weights[start + row] * rows[row][column];
                }
            }
            for (int column = 0; column < columns.length; column++) {
                Dense.addRows(products[column], column, rows, factors[column], 0, rows.length);
            }
        }
        for (int column = 0; column < columns.length; column++) {
            for (int other = 0; other < column; other++) {
                products[column][other] = products[other][column];
            }
        }
    }

    /** At most so many axes, each with a loading for each of the columns used. The others have no part in them. */
    List<double[]> of(int most, int[] used) {
        double[][] among = Stream.of(Dense.pick(products, used))
                .map(row -> Dense.pick(row, used))
                .toArray(double[][]::new);
        Rng random = new Rng(0, 0);
        List<double[]> axes = Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(used.length)
                        .toArray())
                .limit(Math.min(most, used.length))
                .toList();
        for (int step = 0; step < POWER_STEPS; step++) {
            axes = orthonormal(axes.stream().map(axis -> times(among, axis)).toList());
        }
        return axes;
    }

    private static double[] times(double[][] symmetric, double[] vector) {
        double[] product = new double[vector.length];
        Dense.addRows(product, 0, symmetric, vector, 0, vector.length);
        return product;
    }

    /** Drops a vector that adds nothing to those before it. */
    private static List<double[]> orthonormal(List<double[]> vectors) {
        List<double[]> axes = new ArrayList<>();
        for (double[] vector : vectors) {
            double before = Dense.dot(vector, vector);
            axes.forEach(axis -> Dense.addOne(vector, 0, axis, -Dense.dot(axis, vector)));
            double left = Dense.dot(vector, vector);
            if (left > 1e-16 * before) {
                axes.add(MathArrays.scale(1 / Math.sqrt(left), vector));
            }
        }
        return axes;
    }
}
