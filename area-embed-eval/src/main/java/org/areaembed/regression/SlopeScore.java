package org.areaembed.regression;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.stats.Normal;
import org.areaembed.result.Interval;

/** The score test of {@link SpatialLogit} for one share, at any supposed slope. */
final class SlopeScore {
    private static final double CRITICAL = Intervals.reach(Intervals.LEVEL, Double.POSITIVE_INFINITY);
    private static final double STEEPEST = 20;
    private static final int MOST_STEPS = 60;

    private final double[] successes;
    private final double[] trials;
    private final double[] variable;
    private final double[][] controls;
    private final double[][] fields;

    /** Each field's weighted sum of squares, beyond the controls. */
    private final double[] fieldSquares;

    /** The intercept's and the controls' part of each predictor. Each fit starts from the last. */
    private final double[] baseline;

    private final double[] residuals;
    private final double[] weights;

    SlopeScore(Response response, double[] variable, double[][] controls, double[][] fields) {
        successes = response.counts;
        trials = response.sizes;
        this.variable = variable;
        this.controls = controls;
        this.fields = fields;
        baseline = new double[trials.length];
        residuals = new double[trials.length];
        weights = new double[trials.length];

        fieldSquares = squares(fit(0));
    }

    Optional<SpatialLogit.Slope> effect() {
        double atZero = z(0);
        double[][] rows = Dense.transposed(ArrayUtils.add(controls, variable));
        GlmFit firth = Glm.binomial().fit(rows, successes, trials);
        double estimate = firth.coefficients()[controls.length + 1];
        double error = firth.standardErrors()[controls.length + 1];
        return Double.isNaN(estimate)
                ? Optional.empty()
                : Optional.of(new SpatialLogit.Slope(
                        new Interval(estimate, end(estimate, -error, atZero), end(estimate, error, atZero)),
                        Normal.twoSidedP(atZero)));
    }

    /** Walks out from the estimate to the first slope that is rejected. Zero is tried first, so that p and the interval agree. */
    private double end(double estimate, double step, double atZero) {
        UnivariateFunction excess = slope -> -Math.signum(step) * z(slope) - CRITICAL;
        boolean towardZero = estimate * step < 0;
        if (excess.value(estimate) >= 0) {
            return estimate;
        }
        BrentSolver solver = new BrentSolver(1e-3 * Math.abs(step));
        if (towardZero && -Math.signum(step) * atZero > CRITICAL) {
            return solver.solve(200, excess, Math.min(0, estimate), Math.max(0, estimate));
        }
        double inner = towardZero ? 0 : estimate;
        for (double stride = Math.copySign(Math.min(1, 2 * Math.abs(step)), step);
                Math.abs(inner) < STEEPEST;
                stride *= 2) {
            double outer = inner + stride;
            if (excess.value(outer) > 0) {
                return solver.solve(200, excess, Math.min(inner, outer), Math.max(inner, outer));
            }
            inner = outer;
        }
        return Math.copySign(Double.POSITIVE_INFINITY, step);
    }

    private double z(double slope) {
        WeightedBasis basis = fit(slope);
        double[] own = basis.residual(variable);
        double information = basis.dot(own, own);
        double byPlaces = 0;
        for (int row = 0; row < own.length; row++) {
            byPlaces += own[row] * own[row] * residuals[row] * residuals[row];
        }
        double[] scores = combine(residuals);
        double[] byFamily = new double[2];
        for (int field = 0; field < scores.length; field++) {
            byFamily[2 * field / scores.length] += scores[field] * scores[field] / fieldSquares[field];
        }
        double byFields = Math.max(byFamily[0], byFamily[1]) * information * 2 / scores.length;
        return Dense.dot(own, residuals) / Math.sqrt(Math.max(information, Math.max(byPlaces, byFields)));
    }

    /** Fits the intercept and the controls for a given slope, by Newton's steps of limited length. */
    private WeightedBasis fit(double slope) {
        for (int step = 0; ; step++) {
            for (int row = 0; row < trials.length; row++) {
                double share = Family.BINOMIAL.rate(baseline[row] + slope * variable[row]);
                residuals[row] = successes[row] - trials[row] * share;
                weights[row] = trials[row] * Math.max(1e-12, share * (1 - share));
            }
            WeightedBasis basis = new WeightedBasis(weights, controls);
            double[] change = new double[trials.length];
            basis.directions()
                    .forEach(direction -> Dense.addOne(change, 0, direction, Dense.dot(direction, residuals)));
            if (basis.dot(change, change) < 1e-14 || step == MOST_STEPS) {
                return basis;
            }
            Dense.addOne(
                    baseline,
                    0,
                    change,
                    Math.min(1, 1 / Arrays.stream(change).map(Math::abs).max().orElseThrow()));
        }
    }

    private double[] squares(WeightedBasis basis) {
        double[] squares = new double[fields[0].length];
        for (int row = 0; row < fields.length; row++) {
            double[] values = fields[row];
            double weight = weights[row];
            for (int field = 0; field < squares.length; field++) {
                squares[field] += weight * values[field] * values[field];
            }
        }
        for (double[] direction : basis.directions()) {
            double[] along = combine(MathArrays.ebeMultiply(direction, weights));
            Arrays.setAll(squares, field -> Math.max(Double.MIN_NORMAL, squares[field] - along[field] * along[field]));
        }
        return squares;
    }

    /** Each field's sum over the places, with these factors. */
    private double[] combine(double[] factors) {
        double[] sums = new double[fields[0].length];
        Dense.addRows(sums, 0, fields, factors, 0, fields.length);
        return sums;
    }
}
