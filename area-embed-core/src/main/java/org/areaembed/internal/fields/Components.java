package org.areaembed.internal.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;

/** Sums up many centered columns in a few, for {@link Predictors#withLearned}. Immutable. */
public final class Components {
    private static final int POWER_STEPS = 4;

    /** The later components are mostly noise, so each one's variance is raised to a power of so much more than one. */
    private static final double STEEPER = 0.5;

    /** So many areas of all columns fit in the processor's cache. */
    private static final int BLOCK = 128;

    /** For each block of areas, each column's values there. */
    private final double[][][] blocks;

    private final int areas;
    private final double[][] products;

    /** The weights of the areas sum to one. */
    public Components(double[][] columns, double[] weights) {
        areas = weights.length;
        blocks = IntStream.iterate(0, start -> start < areas, start -> start + BLOCK)
                .mapToObj(start -> Stream.of(columns)
                        .map(column -> Arrays.copyOfRange(column, start, Math.min(areas, start + BLOCK)))
                        .toArray(double[][]::new))
                .toArray(double[][][]::new);
        products = new double[columns.length][columns.length];
        for (int block = 0; block < blocks.length && columns.length > 0; block++) {
            double[][] rows = Dense.transposed(blocks[block]);
            double[] factors = new double[rows.length];
            for (int column = 0; column < columns.length; column++) {
                for (int row = 0; row < rows.length; row++) {
                    factors[row] = weights[block * BLOCK + row] * blocks[block][column][row];
                }
                Dense.addRows(products[column], column, rows, factors, 0, rows.length);
            }
        }
        for (int column = 0; column < columns.length; column++) {
            for (int other = 0; other < column; other++) {
                products[column][other] = products[other][column];
            }
        }
    }

    /** At most so many columns that span about the leading principal components of some. The others have no part in them. */
    public double[][] leading(int most, IntPredicate isUsed) {
        int[] used = IntStream.range(0, products.length).filter(isUsed).toArray();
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
            axes = orthonormal(axes.stream().map(axis -> combine(among, axis)).toList());
        }
        double[] variances = axes.stream()
                .mapToDouble(axis -> Dense.dot(axis, combine(among, axis)))
                .toArray();
        double total = Arrays.stream(variances)
                .map(variance -> Math.pow(variance, 1 + STEEPER))
                .sum();
        double[][] leading = new double[variances.length][areas];
        for (int axis = 0; axis < leading.length; axis++) {
            MathArrays.scaleInPlace(Math.sqrt(Math.pow(variances[axis], STEEPER) / total), axes.get(axis));
        }
        for (int block = 0; block < blocks.length; block++) {
            double[][] parts = Dense.pick(blocks[block], used);
            for (int axis = 0; axis < leading.length; axis++) {
                double[] part = combine(parts, axes.get(axis));
                System.arraycopy(part, 0, leading[axis], block * BLOCK, part.length);
            }
        }
        return leading;
    }

    private static double[] combine(double[][] rows, double[] factors) {
        double[] sum = new double[rows[0].length];
        Dense.addRows(sum, 0, rows, factors, 0, rows.length);
        return sum;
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
