package org.areaembed.internal.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Directions that are orthonormal under row weights, built up by Gram-Schmidt. */
public final class WeightedBasis {
    /** A column that keeps less than this share of its squared length adds nothing. */
    private static final double NEGLIGIBLE = 1e-20;

    private final double[] weights;
    private final List<double[]> directions = new ArrayList<>();

    /** No weights and no intercept. */
    private WeightedBasis() {
        weights = new double[0];
    }

    /** Starts with the intercept's direction. */
    public WeightedBasis(double[] weights, double[]... columns) {
        this.weights = weights;
        double[] ones = new double[weights.length];
        Arrays.fill(ones, 1);
        add(ones);
        Stream.of(columns).forEach(this::add);
    }

    /** Replaces each vector by the direction that it adds to those before it, without weights, or by zeros if it adds none. */
    public static void orthonormalize(double[][] vectors) {
        WeightedBasis basis = new WeightedBasis();
        Arrays.setAll(
                vectors,
                at -> basis.add(vectors[at])
                        ? basis.directions.get(basis.directions.size() - 1)
                        : new double[vectors[at].length]);
    }

    /** Returns whether the column brought a new direction. */
    public boolean add(double[] column) {
        double[] rest = residual(residual(column));
        double square = dot(rest, rest);
        if (!(square > NEGLIGIBLE * dot(column, column))) {
            return false;
        }
        Arrays.setAll(rest, row -> rest[row] / Math.sqrt(square));
        return directions.add(rest);
    }

    public List<double[]> directions() {
        return directions;
    }

    /** What weighted least squares on the basis leaves of a column. */
    public double[] residual(double[] column) {
        double[] rest = column.clone();
        directions.forEach(direction -> Dense.addOne(rest, 0, direction, -dot(direction, rest)));
        return rest;
    }

    public double dot(double[] a, double[] b) {
        if (weights.length == 0) {
            return Dense.dot(a, b);
        }
        double sum = 0;
        for (int row = 0; row < weights.length; row++) {
            sum += weights[row] * a[row] * b[row];
        }
        return sum;
    }
}
