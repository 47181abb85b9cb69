package org.areaembed.regression;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.areaembed.internal.Text;
import org.areaembed.internal.Workers;

/**
 * One fit by iterative reweighting. Each iteration factors X'WX, and then climbs the likelihood with each row's
 * leverage held fixed as pseudo-observations. That function lies below Firth's objective and touches it at the current
 * point, so every iteration gains.
 */
final class Irls {
    /** The remaining step, in standard errors. */
    private static final double TOLERANCE = 1e-8;

    private static final int MOST_INNER_STEPS = 50;
    /** A fit that needs more iterations than this is a slow one, whose acceleration needs more exact steps. */
    private static final int QUICK_ITERATIONS = 8;
    /** A predictor whose variance has grown so many times is on its way to infinity. */
    private static final double SEPARATED = 1e10;

    final Design design;
    /** Of each row of data, and then the coefficients. */
    double[] predictors;

    int iterations;

    private final Response response;
    private final Estimator estimator;
    private final double[] weights;
    private final double[] startVariances;
    private final double tolerance;
    private double deviance;

    /** Every row must have trials or exposure. */
    Irls(double[][] x, Response response, Estimator estimator, Workers workers) {
        this.response = response;
        this.estimator = estimator;
        predictors = new double[x.length + 1 + x[0].length];
        Arrays.fill(predictors, 0, x.length + 1, response.constant(1));
        weights = weightsAt(predictors);
        design = new Design(x, weights, workers);
        startVariances = design.variances.clone();
        deviance = devianceAt(predictors);
        // With counts in the trillions, the predictors' own rounding is a visible share of a standard error.
        tolerance = Math.max(
                TOLERANCE, 1e-13 * Math.sqrt(Arrays.stream(response.counts).sum()));
    }

    void run(int mostIterations) {
        Anderson anderson = new Anderson();
        for (iterations = 0; ; iterations++) {
            Response target = estimator.firth() ? response.withPseudoObservations(this::leverage) : response;
            Ascent ascent = new Ascent(
                    design.rows, (at, scores, curvatures) -> slopes(target, at, scores, curvatures), predictors);
            double distance = ascent.distance();
            if (distance <= tolerance) {
                return;
            }
            if (iterations == mostIterations) {
                throw new NotConvergedException(String.format(
                        Locale.ROOT,
                        "The fit did not converge in %s: it was still moving by %.1e standard errors. Raise maxIterations.",
                        Text.count(iterations, "iteration"),
                        distance));
            }
            ascent.climb(
                    Math.max(tolerance / 100, distance * (iterations < QUICK_ITERATIONS ? 1e-2 : 1e-4)),
                    MOST_INNER_STEPS);
            if (estimator.firth() && iterations > 0) {
                if (moveTo(anderson.extrapolate(predictors, ascent.predictors, weights), true)) {
                    continue;
                }
                anderson.forget();
            }
            if (!moveTo(ascent.predictors, false) || (!estimator.firth() && isSeparated())) {
                throw new NotConvergedException(
                        estimator.firth()
                                ? "The fit did not converge: its weights became too uneven for double precision."
                                : "The fit did not converge: the data are separated, so the estimate is infinite."
                                        + " Firth's bias reduction, the default, gives a finite one.");
            }
        }
    }

    /** The diagonal of the hat matrix. */
    double leverage(int row) {
        return weights[row] * design.variances[row];
    }

    private boolean moveTo(double[] next, boolean mustGain) {
        double[] nextWeights = weightsAt(next);
        double nextDeviance = devianceAt(next);
        Cholesky factor = design.factor(nextWeights);
        double gain = (deviance - nextDeviance) / 2 + factor.logVolume();
        double rounding = 1e-13
                * (100 * design.rank()
                        + deviance
                        + Arrays.stream(response.counts).sum());
        if (!Double.isFinite(gain) || (mustGain && gain < -rounding)) {
            return false;
        }
        design.whiten(factor);
        predictors = next;
        deviance = nextDeviance;
        System.arraycopy(nextWeights, 0, weights, 0, weights.length);
        return true;
    }

    private boolean isSeparated() {
        return IntStream.range(0, response.size())
                .anyMatch(row -> design.variances[row] > SEPARATED * startVariances[row]);
    }

    private double devianceAt(double[] at) {
        return response.deviance(row -> at[row]);
    }

    private double[] weightsAt(double[] at) {
        double[] result = new double[at.length];
        slopes(response, at, new double[at.length], result);
        return result;
    }

    private void slopes(Response target, double[] at, double[] scores, double[] curvatures) {
        target.slopes(at, scores, curvatures);
        for (int coefficient = target.size() + 1; coefficient < at.length; coefficient++) {
            scores[coefficient] = -estimator.ridge() * at[coefficient];
            curvatures[coefficient] = estimator.ridge();
        }
    }
}
