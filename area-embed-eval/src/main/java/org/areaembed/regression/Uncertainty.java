package org.areaembed.regression;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.stats.Normal;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Interval;

/** The coefficients' errors once dispersion is allowed for, each with the degrees of freedom of its Student's t. */
final class Uncertainty {
    /** From here on, Student's t is the normal distribution. */
    private static final double MOST_FREEDOM = 1e7;
    /** Wald's test rejects too seldom on a few dozen trials. So many more pseudo-trials offset that in simulations. */
    private static final double EXTRA_TRIALS = 4;

    final double[] errors;
    final double[] degreesOfFreedom;
    final double dispersion;
    /** No row has more than one trial, so none can be overdispersed. */
    final boolean singleTrials;

    Uncertainty(Residuals residuals, Estimator estimator, double[] standardErrors) {
        Response response = residuals.response;
        singleTrials = response.family == Family.BINOMIAL
                && Arrays.stream(response.sizes).allMatch(size -> size <= 1);
        dispersion = singleTrials ? 1 : residuals.dispersion();
        errors = standardErrors.clone();
        degreesOfFreedom = Arrays.stream(errors)
                .map(error -> Double.isNaN(error) ? error : Double.POSITIVE_INFINITY)
                .toArray();
        if (residuals.freeRows.length == 0) {
            return;
        }
        if (!singleTrials) {
            widen(residuals);
        }
        if (estimator.firth() && response.family == Family.BINOMIAL) {
            // Firth's estimate is steadied by a pseudo-trial for each coefficient, which X'WX leaves out.
            double trials =
                    Math.max(response.size(), Arrays.stream(response.sizes).sum());
            double steadying = Math.sqrt(1 + (residuals.design.rank() + EXTRA_TRIALS) / trials);
            Arrays.setAll(errors, index -> errors[index] / steadying);
        }
    }

    double pValue(int index, double coefficient) {
        double t = coefficient / errors[index];
        return degreesOfFreedom[index] < MOST_FREEDOM
                ? 2 * new TDistribution(null, degreesOfFreedom[index]).cumulativeProbability(-Math.abs(t))
                : Normal.twoSidedP(t);
    }

    Interval interval(int index, double coefficient, double level) {
        double freedom = degreesOfFreedom[index] < MOST_FREEDOM ? degreesOfFreedom[index] : Double.POSITIVE_INFINITY;
        double margin = errors[index] * Intervals.reach(level, freedom);
        return new Interval(coefficient, coefficient - margin, coefficient + margin);
    }

    /** Never narrows: small residuals more often mean few events or separation than counts that are too regular. */
    private void widen(Residuals residuals) {
        DispersionCurve curve = DispersionCurve.fit(residuals);
        Design design = residuals.design;
        for (int index = 0; index < errors.length; index++) {
            Workers.stopIfInterrupted();
            if (design.keeps(index)) {
                int own = residuals.response.size() + index;
                double[] parts = design.times(design.rows[own]);
                Arrays.setAll(parts, row -> parts[row] * parts[row] / design.variances[own] * residuals.weights[row]);
                DispersionCurve.Variance ratio = curve.variance(parts);
                if (ratio.value() > 1) {
                    errors[index] *= Math.sqrt(ratio.value());
                    // Only the excess is estimated, so the t turns into the normal as the excess vanishes.
                    degreesOfFreedom[index] = Math.max(1, ratio.degreesOfFreedom() / (1 - 1 / ratio.value()));
                }
            }
        }
    }
}
