package org.areaembed.regression;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.areaembed.Progress;
import org.areaembed.internal.glm.Ascent;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;

/**
 * One fit by iterative reweighting. Each iteration factors X'WX, and then climbs the likelihood with each row's
 * leverage held fixed as pseudo-observations. That function lies below Firth's objective and touches it at the current
 * point, so the climb always gains. A bolder guess replaces its result only if that gains too.
 */
final class Irls {
    private static final String TASK = "Fitting a regression";

    /** The remaining step, in standard errors. */
    private static final double TOLERANCE = 1e-8;
    /** The same where the leverages are in single precision. It is summed over all coefficients, so each is well within it. */
    private static final double FLOAT_TOLERANCE = 1e-6;
    /** In standard errors, summed likewise. */
    private static final double SHORT_STEP = 1e-4;
    /** The rows × columns² from which single precision saves noticeable time. */
    private static final double LARGE = 2e7;

    private static final int MOST_INNER_STEPS = 50;
    /** Most fits end within so many iterations. A slower one goes on with exact steps and Anderson's acceleration. */
    private static final int QUICK_ITERATIONS = 8;
    /** The share of the distance that one climb leaves. */
    private static final double QUICK_GAIN = 0.02;

    private static final double EXACT_GAIN = 1e-4;
    /** A predictor whose variance has grown so many times is on its way to infinity. */
    private static final double SEPARATED = 1e10;
    /** In standard errors. A saddle that no longer step can leave is flat to within rounding. */
    private static final double SHORTEST_ESCAPE = 1e-4;

    final Design design;
    final Estimator estimator;
    /** Of each row of data, and then the coefficients. */
    double[] predictors;

    int iterations;

    private final Response response;
    private final double[] weights;
    private final double[] startVariances;
    private final double tolerance;
    private final double largeSize;
    private double deviance;
    /** Half the log-determinant of the information, less that at the last whitening. */
    private double logVolume;

    private Optional<FloatDesign> floats;

    /** Every row must have trials or exposure. */
    Irls(double[][] x, Response response, Estimator estimator) {
        this(x, response, estimator, LARGE);
    }

    /** Uses single precision from the given rows × columns². */
    Irls(double[][] x, Response response, Estimator estimator, double largeSize) {
        this.largeSize = largeSize;
        this.response = response;
        this.estimator = estimator;
        predictors = new double[x.length + 1 + x[0].length];
        Arrays.fill(predictors, 0, x.length + 1, response.constant(1));
        weights = weightsAt(predictors);
        design = new Design(x, weights);
        startVariances = design.variances.clone();
        deviance = devianceAt(predictors);
        floats = floatsIfWorthwhile(weights);
        // With counts in the trillions, the predictors' own rounding is a visible share of a standard error.
        tolerance = Math.max(
                TOLERANCE, 1e-13 * Math.sqrt(Arrays.stream(response.counts).sum()));
    }

    void run(int mostIterations) {
        Anderson anderson = new Anderson();
        double lastDistance = Double.NaN;
        for (iterations = 0; ; iterations++) {
            Workers.report(TASK, iterations, Progress.UNKNOWN);
            Ascent ascent = ascentFrom(predictors, this::leverage);
            double distance = ascent.distance();

            if (distance <= tolerance()) {
                if (!estimator.firth() || !leaveSaddle()) {
                    finish();
                    return;
                }
                anderson.forget();
                ascent = ascentFrom(predictors, this::leverage);
                distance = ascent.distance();
            }
            if (iterations == mostIterations) {
                throw new NotConvergedException(String.format(
                        Locale.ROOT,
                        "The fit did not converge in %s: it was still moving by %.1e standard errors. Raise maxIterations.",
                        Text.count(iterations, "iteration"),
                        distance));
            }
            boolean quick = isQuick();
            floats = floats.filter(single -> quick);
            climb(ascent, distance * (quick ? QUICK_GAIN : EXACT_GAIN));
            if (estimator.firth()) {
                double[] guess = quick
                        ? followLeverages(ascent.predictors, distance)
                        : anderson.extrapolate(predictors, ascent.predictors, weights);
                if (isLastStep(distance, lastDistance)) {
                    predictors = guess;
                    System.arraycopy(weightsAt(guess), 0, weights, 0, weights.length);
                    iterations++;
                    finish();
                    return;
                }
                lastDistance = distance;
                if (moveTo(guess, -rounding())) {
                    continue;
                }
                anderson.forget();
            }
            boolean penalized = estimator.firth() || estimator.ridge() > 0;
            if (!moveTo(ascent.predictors, Double.NEGATIVE_INFINITY) || (!penalized && isSeparated())) {
                throw new NotConvergedException(
                        penalized
                                ? "The fit did not converge: its weights became too uneven for double precision."
                                : "The fit did not converge: the data are separated, so the estimate is infinite."
                                        + " Firth's bias reduction, the default, gives a finite one.");
            }
        }
    }

    /**
     * Whether the step leaves under half the tolerance, if it shrinks the distance as the one before did, and is too short to move a
     * variance in single precision. Factoring again would then tell nothing new.
     */
    private boolean isLastStep(double distance, double lastDistance) {
        return floats.isPresent()
                && iterations > 1
                && distance < SHORT_STEP
                && 2 * distance * distance < tolerance() * lastDistance
                && !FirthCurvature.canBendUp(design, response.size());
    }

    private void finish() {
        // The fit's result keeps this object, and has no use for a second design.
        floats = Optional.empty();
        Workers.report(TASK, iterations, iterations);
    }

    /** Firth's objective is not concave, so its slope can vanish where it still rises to both sides. False at a maximum. */
    private boolean leaveSaddle() {
        if (!FirthCurvature.canBendUp(design, response.size())) {
            return false;
        }
        FirthCurvature curvature = new FirthCurvature(design, response, predictors, weights);
        if (curvature.isPlainlyConcave()) {
            return false;
        }
        if (floats.isPresent()) {
            design.whiten(design.factor(weights));
            logVolume = 0;
            floats = Optional.empty();
        }
        return curvature.upwardBend().map(this::gainAlong).orElse(false);
    }

    /** Takes the longest step of at most one standard error that gains, in either direction. */
    private boolean gainAlong(double[] change) {
        for (double length = 1; Math.abs(length) > SHORTEST_ESCAPE; length *= -0.7) {
            double[] next = predictors.clone();
            Dense.addOne(next, 0, change, length);
            if (moveTo(next, 2 * rounding())) {
                return true;
            }
        }
        return false;
    }

    /** Climbs on with estimated leverages, which cost far less than the factoring that gives the true ones. */
    private double[] followLeverages(double[] from, double distance) {
        Ascent ascent = ascentFrom(from, estimateLeverages(from));
        climb(ascent, distance * QUICK_GAIN * QUICK_GAIN);
        return ascent.predictors;
    }

    /** Each leverage as if only its own row's weight had changed, against a common shift that keeps their sum. */
    private IntToDoubleFunction estimateLeverages(double[] at) {
        double[] nextWeights = weightsAt(at);
        double[] leverages = new double[response.size()];
        double shift = 1;
        for (int refinement = 0; refinement < 6; refinement++) {
            double sum = 0;
            double slope = 0;
            for (int row = 0; row < leverages.length; row++) {
                double own = shift * nextWeights[row] * design.variances[row];
                leverages[row] = own / (own + Math.max(1e-12, 1 - leverage(row)));
                sum += leverages[row];
                slope += leverages[row] * (1 - leverages[row]);
            }
            shift *= Math.exp(Math.max(-1, Math.min(1, (design.rank() - sum) / (slope + 1e-9))));
        }
        return row -> leverages[row];
    }

    private Ascent ascentFrom(double[] start, IntToDoubleFunction leverages) {
        Response target = estimator.firth() ? response.withPseudoObservations(leverages) : response;
        return new Ascent(design.rows, (at, scores, curvatures) -> slopes(target, at, scores, curvatures), start);
    }

    private void climb(Ascent ascent, double distance) {
        ascent.climb(Math.max(tolerance() / 10, distance), MOST_INNER_STEPS);
    }

    Residuals residuals() {
        return new Residuals(new Design(design), response, predictors, weights);
    }

    /** The diagonal of the hat matrix. */
    double leverage(int row) {
        return weights[row] * design.variances[row];
    }

    private boolean moveTo(double[] next, double leastGain) {
        double[] nextWeights = weightsAt(next);
        double nextDeviance = devianceAt(next);
        Optional<Cholesky> rough = floats.flatMap(single -> single.factor(nextWeights));
        Cholesky factor = rough.orElseGet(() -> design.factor(nextWeights));
        double gain = (deviance - nextDeviance) / 2 + factor.logVolume() - logVolume;
        if (!Double.isFinite(gain) || gain < leastGain) {
            return false;
        }
        if (rough.isPresent()) {
            floats.orElseThrow().updateVariances(factor);
            logVolume = factor.logVolume();
        } else {
            design.whiten(factor);
            logVolume = 0;
            floats = floatsIfWorthwhile(nextWeights);
        }
        predictors = next;
        deviance = nextDeviance;
        System.arraycopy(nextWeights, 0, weights, 0, weights.length);
        return true;
    }

    /** A change in the objective that is too small to trust. */
    private double rounding() {
        return floats.isPresent()
                ? 1e-4
                : 1e-13
                        * (100 * design.rank()
                                + deviance
                                + Arrays.stream(response.counts).sum());
    }

    /** Only for a large Firth fit that is converging quickly, where the distance left is close to the last step. */
    private Optional<FloatDesign> floatsIfWorthwhile(double[] whiteningWeights) {
        boolean large = (double) response.size() * design.rank() * design.rank() >= largeSize;
        return large && isQuick() ? Optional.of(new FloatDesign(design, whiteningWeights)) : Optional.empty();
    }

    private boolean isQuick() {
        return estimator.firth() && iterations < QUICK_ITERATIONS;
    }

    private double tolerance() {
        return floats.isPresent() ? Math.max(FLOAT_TOLERANCE, tolerance) : tolerance;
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
