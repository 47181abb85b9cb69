package org.areaembed.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * A converged regression. In every array of coefficients the intercept comes first, and a dropped column is NaN.
 * Deviance, log-likelihood and AIC are the unpenalized ones at the estimate, as in brglm2. Immutable.
 *
 * <p>P-values, intervals and the printed table allow for overdispersion. That is worked out when one of them is first
 * asked for, and until then the fit holds as much memory as x.
 */
public final class GlmFit {
    private final Family family;
    private final Estimator estimator;
    private final List<String> names;
    private final double[] coefficients;
    private final double[] standardErrors;
    private final Lazy<Uncertainty> uncertainty;
    private final double[] fitted;
    private final double deviance;
    private final double nullDeviance;
    private final double bestLogLikelihood;
    private final double parameters;
    private final int rank;
    private final int observations;
    private final int iterations;

    GlmFit(double[][] x, Response response, int[] used, Irls irls, int threads, List<String> columnNames) {
        family = response.family;
        estimator = irls.estimator;
        names = Stream.concat(Stream.of("(Intercept)"), columnNames.stream()).toList();
        observations = used.length;
        iterations = irls.iterations;
        rank = irls.design.rank();
        parameters = estimator.ridge() > 0
                ? IntStream.range(0, observations).mapToDouble(irls::leverage).sum()
                : rank;
        coefficients = new double[names.size()];
        standardErrors = new double[names.size()];
        for (int index = 0; index < coefficients.length; index++) {
            boolean kept = irls.design.keeps(index);
            coefficients[index] = kept ? irls.predictors[observations + index] : Double.NaN;
            standardErrors[index] = kept ? Math.sqrt(irls.design.variances[observations + index]) : Double.NaN;
        }
        uncertainty = new Lazy<>(Uncertainty.deferred(irls, standardErrors, threads));
        double[] predictors = new double[x.length];
        Arrays.setAll(predictors, row -> response.sizes[row] > 0 ? 0 : predictor(x[row]));
        for (int index = 0; index < observations; index++) {
            predictors[used[index]] = irls.predictors[index];
        }
        fitted = new double[x.length];
        Arrays.setAll(
                fitted, row -> family.rate(predictors[row]) * (family == Family.POISSON ? response.sizes[row] : 1));
        deviance = response.deviance(row -> predictors[row]);
        double constant = response.constant(estimator.firth() ? 1 : 0);
        nullDeviance = response.deviance(row -> constant);
        bestLogLikelihood = response.bestLogLikelihood();
    }

    /** "(Intercept)", and then the columns' names. */
    public List<String> names() {
        return names;
    }

    public double[] coefficients() {
        return coefficients.clone();
    }

    /**
     * From the inverse of X'WX, plus the penalty for ridge, as in R. They assume no overdispersion, so report {@link
     * #adjustedErrors()}.
     */
    public double[] standardErrors() {
        return standardErrors.clone();
    }

    /** The standard errors that allow for overdispersion. P-values, intervals and the printed table use these. */
    public double[] adjustedErrors() {
        return uncertainty.get().errors.clone();
    }

    /** Of the Student's t for each coefficient over its adjusted error. Infinite where dispersion did not widen it. */
    public double[] degreesOfFreedom() {
        return uncertainty.get().degreesOfFreedom.clone();
    }

    /**
     * Pearson's χ² over the residual degrees of freedom, which is about 1 without overdispersion. It is 1 for outcomes of
     * 0 and 1, and otherwise NaN if there are as many coefficients as rows.
     */
    public double dispersion() {
        return uncertainty.get().dispersion;
    }

    /** Two-sided Wald p-values that allow for overdispersion. They assume independent rows. */
    public double[] pValues() {
        Uncertainty known = uncertainty.get();
        return IntStream.range(0, coefficients.length)
                .mapToDouble(index -> known.pValue(index, coefficients[index]))
                .toArray();
    }

    /** The lower and upper end of each coefficient's 95% Wald interval, which allows for overdispersion. */
    public double[][] intervals() {
        return intervals(0.95);
    }

    public double[][] intervals(double level) {
        Check.range("level", level, 0.01, 0.999999);
        Uncertainty known = uncertainty.get();
        return IntStream.range(0, coefficients.length)
                .mapToObj(index -> {
                    double margin = known.margin(index, level);
                    return new double[] {coefficients[index] - margin, coefficients[index] + margin};
                })
                .toArray(double[][]::new);
    }

    /** For each row fitted, its probability, or its expected count with its exposure. */
    public double[] fitted() {
        return fitted.clone();
    }

    /** For each row, the probability, or the expected count for one unit of exposure. */
    public double[] predict(double[][] x) {
        int columns = Check.rows("x", x);
        if (columns != coefficients.length - 1) {
            throw new IllegalArgumentException(
                    "x has " + Text.count(columns, "column") + ", but the fit had " + (coefficients.length - 1));
        }
        return Arrays.stream(x).mapToDouble(row -> family.rate(predictor(row))).toArray();
    }

    /** For each row, the expected count with these trials or this exposure. */
    public double[] predict(double[][] x, double[] trialsOrExposure) {
        Response.requireAmounts(family.sizeName, trialsOrExposure, x.length);
        double[] expected = predict(x);
        Arrays.setAll(expected, row -> expected[row] * trialsOrExposure[row]);
        return expected;
    }

    public double deviance() {
        return deviance;
    }

    /** The deviance with an intercept alone, which keeps the exposure and, for Firth, is bias-reduced too. */
    public double nullDeviance() {
        return nullDeviance;
    }

    public double logLikelihood() {
        return bestLogLikelihood - deviance / 2;
    }

    /** -2 × log-likelihood + 2 × rank. For ridge, the trace of the hat matrix stands for the rank. */
    public double aic() {
        return 2 * (parameters - logLikelihood());
    }

    /**
     * 1 - deviance / null deviance, which Rosenfeld and Hinrichs (2023) call McFadden's. With few events a Firth fit can
     * score below zero. NaN if the intercept alone leaves nothing to explain.
     */
    public double pseudoR2() {
        return nullDeviance > 1e-9 ? 1 - deviance / nullDeviance : Double.NaN;
    }

    /** The number of coefficients estimated, with the intercept. */
    public int rank() {
        return rank;
    }

    /** The positions in x, from 0, of the columns that were dropped as constant or collinear. */
    public int[] droppedColumns() {
        return IntStream.range(0, coefficients.length - 1)
                .filter(column -> Double.isNaN(coefficients[column + 1]))
                .toArray();
    }

    /** The number of rows with trials or exposure. */
    public int observations() {
        return observations;
    }

    public double residualDegreesOfFreedom() {
        return observations - parameters;
    }

    public int iterations() {
        return iterations;
    }

    /** A table in the manner of R's {@code summary}. */
    @Override
    public String toString() {
        double[] p = pValues();
        double[] errors = adjustedErrors();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("", "Estimate", "Std. Error", "t value", "Pr(>|t|)", ""));
        for (int i = 0; i < coefficients.length; i++) {
            rows.add(
                    Double.isNaN(coefficients[i])
                            ? List.of(names.get(i), "NA", "NA", "NA", "NA", "")
                            : List.of(
                                    names.get(i),
                                    format("%.5g", coefficients[i]),
                                    format("%.5g", errors[i]),
                                    format("%.3f", coefficients[i] / errors[i]),
                                    p[i] < 2e-16 ? "<2e-16" : format("%.3g", p[i]),
                                    p[i] < 0.001
                                            ? "***"
                                            : p[i] < 0.01 ? "**" : p[i] < 0.05 ? "*" : p[i] < 0.1 ? "." : ""));
        }
        List<String> dropped = Arrays.stream(droppedColumns())
                .mapToObj(column -> names.get(column + 1))
                .toList();
        return family.title + " regression, " + estimator + "\n" + Text.table("lrrrrl", rows) + "\n"
                + (dropped.isEmpty() ? "" : "Dropped as constant or collinear: " + String.join(", ", dropped) + "\n")
                + dispersionNote() + "\n"
                + "Null deviance " + format("%.3f", nullDeviance) + " on " + (observations - 1)
                + " degrees of freedom\n"
                + "Residual deviance " + format("%.3f", deviance) + " on "
                + format(estimator.ridge() > 0 ? "%.1f" : "%.0f", residualDegreesOfFreedom()) + " degrees of freedom\n"
                + "AIC " + format("%.2f", aic()) + ", pseudo-R2 " + format("%.3f", pseudoR2()) + ", converged in "
                + Text.count(iterations, "iteration");
    }

    private String dispersionNote() {
        if (uncertainty.get().singleTrials) {
            return "Dispersion 1, since no row has more than one trial";
        }
        return Double.isNaN(dispersion())
                ? "Dispersion unknown, with a coefficient for every row: errors and p-values assume no overdispersion"
                : "Dispersion " + format("%.2f", dispersion()) + ": errors and p-values allow for overdispersion";
    }

    private double predictor(double[] row) {
        double sum = coefficients[0];
        for (int column = 0; column < row.length; column++) {
            sum += Double.isNaN(coefficients[column + 1]) ? 0 : coefficients[column + 1] * row[column];
        }
        return sum;
    }

    private static String format(String pattern, double value) {
        return Text.decimal(pattern, value);
    }
}
