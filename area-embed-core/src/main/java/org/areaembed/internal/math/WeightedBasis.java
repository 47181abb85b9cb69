package org.areaembed.internal.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Directions that are orthonormal under row weights, built up by Gram-Schmidt. The first is the intercept's. */
public final class WeightedBasis {
    /** A column that keeps less than this share of its squared length adds nothing. */
    private static final double NEGLIGIBLE = 1e-20;

    private final double[] weights;
    private final List<double[]> directions = new ArrayList<>();

    public WeightedBasis(double[] weights, double[]... columns) {
        this.weights = weights;
        double[] ones = new double[weights.length];
        Arrays.fill(ones, 1);
        add(ones);
        Stream.of(columns).forEach(this::add);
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
        double sum = 0;
        for (int row = 0; row < weights.length; row++) {
            sum += weights[row] * a[row] * b[row];
        }
        return sum;
    }
}
