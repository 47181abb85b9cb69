package org.areaembed.internal.glm;

import java.util.Arrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Products;

/**
 * Climbs a concave log-likelihood by conjugate gradients. A step costs two passes over the rows, where a Newton step
 * costs one for each column.
 */
public final class Ascent {
    /** Fills in each row's first derivative and negated second derivative. */
    public interface Slopes {
        void at(double[] predictors, double[] scores, double[] weights);
    }

    /** A matrix, as far as climbing needs it. */
    interface Rows {
        double[] times(double[] coefficients);

        /** The sum of the rows, each times its factor. */
        double[] sumOf(double[] factors);
    }

    private static final class Exact implements Rows {
        private final double[][] rows;

        Exact(double[][] rows) {
            this.rows = rows;
        }

        @Override
        public double[] times(double[] coefficients) {
            return Products.times(rows, coefficients);
        }

        @Override
        public double[] sumOf(double[] factors) {
            return Products.times(factors, rows);
        }
    }

    /** A line search ends once the slope has shrunk to this share. */
    private static final double FLAT_ENOUGH = 0.1;

    private static final int MOST_TRIALS = 60;

    /** How far the coefficients have moved since the start. */
    final double[] coefficients;

    public final double[] predictors;
    /** The ridge penalty on each of {@link #coefficients}; none at first. */
    final double[] penalties;
    /** A guess at the curvature along each column, before the penalty; one at first. */
    final double[] curvatures;

    private final Rows rows;
    private final Slopes slopes;
    private final double[] scores;
    private final double[] weights;
    private double[] gradient;

    public Ascent(double[][] rows, Slopes slopes, double[] start) {
        this(new Exact(rows), slopes, start);
    }

    Ascent(Rows rows, Slopes slopes, double[] start) {
        this.rows = rows;
        this.slopes = slopes;
        predictors = start.clone();
        scores = new double[start.length];
        weights = new double[start.length];
        slopes.at(predictors, scores, weights);
        gradient = rows.sumOf(scores);
        coefficients = new double[gradient.length];
        penalties = new double[gradient.length];
        curvatures = new double[gradient.length];
        Arrays.fill(curvatures, 1);
    }

    /** The length of the gradient, which is about the distance to the top in standard errors. */
    public double distance() {
        double[] penalized = penalized();
        return Math.sqrt(Dense.dot(penalized, preconditioned(penalized)));
    }

    /** Returns whether the distance came within the tolerance. */
    public boolean climb(double tolerance, int mostSteps) {
        double[] direction = new double[coefficients.length];
        double[] previous = direction;
        double previousSquare = Double.POSITIVE_INFINITY;
        for (int step = 0; step < mostSteps; step++) {
            double[] uphill = penalized();
            double[] next = preconditioned(uphill);
            double square = Dense.dot(uphill, next);
            if (square <= tolerance * tolerance) {
                return true;
            }
            // Polak and Ribière's rule, restarting whenever it would not lead uphill.
            double carry = (square - Dense.dot(previous, next)) / previousSquare;
            if (carry > 0 && square + carry * Dense.dot(uphill, direction) > 0) {
                Dense.addOne(next, 0, direction, carry);
            }
            direction = next;
            previous = uphill;
            previousSquare = square;
            if (!moveAlong(direction, Dense.dot(uphill, direction))) {
                return false;
            }
        }
        return false;
    }

    /** Newton's method along a line, with bisection after an overshoot. False if rounding leaves no way up. */
    private boolean moveAlong(double[] direction, double startSlope) {
        double[] change = rows.times(direction);
        double penaltySlope = 0;
        double penaltyCurvature = 0;
        for (int column = 0; column < direction.length; column++) {
            penaltySlope += penalties[column] * coefficients[column] * direction[column];
            penaltyCurvature += penalties[column] * direction[column] * direction[column];
        }
        double[] trial = new double[change.length];
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double length = startSlope / (curvatureAlong(change) + penaltyCurvature);
        for (int attempt = 0; attempt < MOST_TRIALS && Double.isFinite(length); attempt++) {
            System.arraycopy(predictors, 0, trial, 0, trial.length);
            Dense.addOne(trial, 0, change, length);
            slopes.at(trial, scores, weights);
            double slope = Dense.dot(scores, change) - penaltySlope - length * penaltyCurvature;
            if (Math.abs(slope) <= FLAT_ENOUGH * startSlope) {
                System.arraycopy(trial, 0, predictors, 0, trial.length);
                Dense.addOne(coefficients, 0, direction, length);
                gradient = rows.sumOf(scores);
                return true;
            }
            low = slope > 0 ? length : low;
            high = slope > 0 ? high : length;
            double newton = length + slope / (curvatureAlong(change) + penaltyCurvature);
            length = newton > low && newton < high && slope > -startSlope ? newton : (low + high) / 2;
        }
        slopes.at(predictors, scores, weights);
        return false;
    }

    private double curvatureAlong(double[] change) {
        double sum = 0;
        for (int row = 0; row < change.length; row++) {
            sum += weights[row] * change[row] * change[row];
        }
        return sum;
    }

    private double[] penalized() {
        double[] result = new double[gradient.length];
        Arrays.setAll(result, column -> gradient[column] - penalties[column] * coefficients[column]);
        return result;
    }

    private double[] preconditioned(double[] uphill) {
        double[] result = new double[uphill.length];
        Arrays.setAll(result, column -> uphill[column] / (curvatures[column] + penalties[column]));
        return result;
    }
}
