package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Dense;

/** What Gaussian observations of some areas say about the surface and the coefficients. The algebra is exact. */
final class Posterior {
    /** The part of the log odds that areas share, which lacks their {@linkplain Prior#independent independent} part. */
    private static final class Shared {
        final double[] means;
        final double[] variances;

        private Shared(double[] means, double[] variances) {
            this.means = means;
            this.variances = variances;
        }
    }

    final Prior prior;
    final double[] coefficients;
    final double[] coefficientVariances;

    /** For each observation, its residual times its precision. */
    final double[] pulls;

    /** The degrees of freedom that a term uses, and its squared size in units of its prior. They agree at the best variance. */
    double spatialFreedom;

    double spatialSquares;
    double learnedFreedom;
    double learnedSquares;

    /** The log of the marginal likelihood, up to a constant. */
    final double evidence;

    final Trials trials;
    private final int[] areas;

    /** For each observation, its precision as a measure of the shared part. */
    private final double[] precisions;

    private final Shared observed;
    private final double[] covariances;

    /** For each predictor, the surface that stands in for it. */
    private final double[][] standIns;

    private final double[] surface;

    /** Its product with its transpose is the covariance of the coefficients. */
    private final double[][] root;

    /** The predictors are those of the observed areas. */
    Posterior(Prior prior, Sites sites, Predictors predictors) {
        trials = sites.trials;
        areas = trials.areas;
        double[] values = sites.values;
        this.prior = prior;
        Field field = prior.field();
        precisions = new double[areas.length];
        Arrays.setAll(precisions, index -> 1 / (sites.noise[index] + prior.independent(areas[index])));
        SparseCholesky knots = field.given(prior.spatial(), areas, precisions);
        covariances = knots.inverseEntries();
        double logs = knots.logDeterminant() - field.logDeterminant + field.mesh.size() * Math.log(prior.spatial());

        double[] weighted = MathArrays.ebeMultiply(values, precisions);
        surface = field.toKnots(areas, weighted);
        knots.solve(surface);
        int count = predictors.columns.length;
        standIns = new double[count][];
        double[][] beyond = new double[count][];
        double[][] information = new double[count][count];
        double[] scores = new double[count];
        for (int column = 0; column < count; column++) {
            double[] own = MathArrays.ebeMultiply(predictors.columns[column], precisions);
            standIns[column] = field.toKnots(areas, own);
            knots.solve(standIns[column]);
            beyond[column] = beyondSurface(areas, predictors, column);
            for (int earlier = 0; earlier <= column; earlier++) {
                information[earlier][column] = Dense.dot(beyond[earlier], own);
            }
            information[column][column] += 1 / predictors.variance(column, prior);
            scores[column] = Dense.dot(beyond[column], weighted);
            logs += Math.log(predictors.variance(column, prior));
        }
        Cholesky factor = new Cholesky(information, new double[count]);
        double[][] inverse = factor.inverse();
        root = Dense.transposed(inverse);
        double[] rotated =
                Stream.of(root).mapToDouble(row -> Dense.dot(row, scores)).toArray();
        coefficients =
                Stream.of(inverse).mapToDouble(row -> Dense.dot(row, rotated)).toArray();
        coefficientVariances =
                Stream.of(inverse).mapToDouble(row -> Dense.dot(row, row)).toArray();

        observed = shared(areas, beyond);
        pulls = new double[areas.length];
        for (int index = 0; index < areas.length; index++) {
            pulls[index] = precisions[index] * (values[index] - observed.means[index]);
            logs += pulls[index] * values[index] - Math.log(precisions[index]);
        }
        evidence = -logs / 2 - factor.logVolume();
        apportion(predictors);
    }

    /** The precision with which the other areas foretell an observation. */
    double heldOutPrecision(int index) {
        return precisions[index] * unheard(index);
    }

    /** What the other areas say about the log odds of an observed one. */
    LogitNormal withoutOwnCounts(int index) {
        double variance = observed.variances[index] / unheard(index);
        return new LogitNormal(
                observed.means[index] - variance * pulls[index], variance + prior.independent(areas[index]));
    }

    /** The log odds in every area, whose predictors are given. */
    LogitNormal[] everywhere(Predictors predictors) {
        int[] all = IntStream.range(0, predictors.columns[0].length).toArray();
        double[][] beyond = new double[standIns.length][];
        Arrays.setAll(beyond, column -> beyondSurface(all, predictors, column));
        Shared shared = shared(all, beyond);
        LogitNormal[] logOdds = new LogitNormal[all.length];
        Arrays.setAll(
                logOdds, area -> new LogitNormal(shared.means[area], shared.variances[area] + prior.independent(area)));
        for (int index = 0; index < areas.length; index++) {
            int area = areas[index];
            double own = prior.independent(area);
            double borrowed = 1 - own * precisions[index];
            logOdds[area] = new LogitNormal(
                    shared.means[area] + own * pulls[index], borrowed * (own + borrowed * shared.variances[area]));
        }
        return logOdds;
    }

    /** How much the shared part varies over the observed areas. */
    double sharedVariance() {
        return StatUtils.populationVariance(observed.means);
    }

    /** The mean squared change of the observed areas' means and standard deviations since another fit, in standard deviations. */
    double distanceFrom(Posterior other) {
        double sum = 0;
        for (int index = 0; index < areas.length; index++) {
            double variance = observed.variances[index] + prior.independent(areas[index]);
            double earlier = other.observed.variances[index] + other.prior.independent(areas[index]);
            double move = observed.means[index] - other.observed.means[index];
            sum += move * move / variance + Math.pow(earlier / variance - 1, 2);
        }
        return sum / areas.length;
    }

    /** The share of what is known about an area's shared part that does not come from its own observation. */
    private double unheard(int index) {
        return Math.max(1e-9, 1 - precisions[index] * observed.variances[index]);
    }

    /** What the coefficients do not account for is the surface's. */
    private void apportion(Predictors predictors) {
        for (int index = 0; index < areas.length; index++) {
            double rest = prior.spatial() * prior.field().rest[areas[index]];
            spatialFreedom += 1 - unheard(index) + rest * heldOutPrecision(index);
            spatialSquares += pulls[index] * (observed.means[index] + rest * pulls[index]);
        }
        for (int column = 0; column < coefficients.length; column++) {
            double variance = predictors.variance(column, prior);
            double freedom = 1 - coefficientVariances[column] / variance;
            double square = coefficients[column] * coefficients[column] / variance;
            spatialFreedom -= freedom;
            spatialSquares -= square;
            learnedFreedom += column < predictors.firstLearned ? 0 : freedom;
            learnedSquares += column < predictors.firstLearned ? 0 : square;
        }
        spatialFreedom = Math.max(0, spatialFreedom);
        spatialSquares = Math.max(0, spatialSquares);
    }

    private double[] beyondSurface(int[] areas, Predictors predictors, int column) {
        return MathArrays.ebeSubtract(predictors.columns[column], prior.field().at(areas, standIns[column]));
    }

    private Shared shared(int[] areas, double[][] beyond) {
        double[] means = prior.field().at(areas, surface);
        Dense.addRows(means, 0, beyond, coefficients, 0, beyond.length);
        double[] variances = prior.field().variancesAt(areas, covariances);
        double[] spread = new double[areas.length];
        for (int row = 0; row < root.length; row++) {
            Arrays.fill(spread, 0);
            Dense.addRows(spread, 0, beyond, root[row], 0, row + 1);
            for (int index = 0; index < spread.length; index++) {
                variances[index] += spread[index] * spread[index];
            }
        }
        return new Shared(means, variances);
    }
}
