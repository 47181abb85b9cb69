package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.settings.Pipeline;

/**
 * A converged regression. In every array of coefficients the intercept comes first, and a dropped column is NaN.
 * Deviance, log-likelihood and AIC are the unpenalized ones at the estimate, as in brglm2. Immutable and safe to share
 * between threads.
 *
 * <p>P-values, intervals and the printed table allow for overdispersion. That is worked out when one of them is first
 * asked for, on no more threads than the fit had, and until then the fit holds as much memory as x.
 */
public final class GlmFit implements Result {
    private final Family family;
    private final Estimator estimator;
    private final List<String> names;
    private final double[] coefficients;
    private final double[] standardErrors;
    private final Provenance provenance;
    private final double[] fitted;
    private final double deviance;
    private final double nullDeviance;
    private final double bestLogLikelihood;
    private final double parameters;
    private final int rank;
    private final int observations;
    private final int iterations;
    private Supplier<Uncertainty> uncertainty;

    GlmFit(double[][] x, Response response, Irls irls, List<String> columnNames, Provenance provenance) {
        this.provenance = provenance;
        int[] used = response.informativeRows().toArray();
        family = response.family;
        estimator = irls.estimator;
        Stream<String> numbered = IntStream.range(0, x[0].length).mapToObj(column -> "x" + column);
        names = Stream.concat(Stream.of("(Intercept)"), columnNames.isEmpty() ? numbered : columnNames.stream())
                .toList();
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
        // The limit may come from a pipeline that will have ended by then.
        Pipeline limited = Pipeline.create().threads(Workers.available());
        uncertainty = () -> limited.get(() -> new Uncertainty(irls.residuals(), estimator, standardErrors));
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

    /** {@return "(Intercept)", and then the columns' names} */
    public List<String> names() {
        return names;
    }

    /** {@return the change in the log odds, or in the log of the rate, for one unit of each column} */
    public double[] coefficients() {
        return coefficients.clone();
    }

    /**
     * {@return the errors from the inverse of X'WX, plus the penalty for ridge, as in R} They assume no overdispersion, so report
     * {@link #adjustedErrors()}.
     */
    public double[] standardErrors() {
        return standardErrors.clone();
    }

    /** {@return the standard errors that allow for overdispersion, which p-values, intervals and the printed table use} */
    public double[] adjustedErrors() {
        return uncertainty().errors.clone();
    }

    /** {@return those of Student's t for each coefficient over its adjusted error; infinite where dispersion did not widen it} */
    public double[] degreesOfFreedom() {
        return uncertainty().degreesOfFreedom.clone();
    }

    /**
     * {@return Pearson's χ² over the residual degrees of freedom, which is about 1 without overdispersion} It is 1 for outcomes of
     * 0 and 1, and otherwise NaN if there are as many coefficients as rows.
     */
    public double dispersion() {
        return uncertainty().dispersion;
    }

    /** {@return two-sided Wald p-values that allow for overdispersion; they assume independent rows} */
    public double[] pValues() {
        Uncertainty known = uncertainty();
        return IntStream.range(0, coefficients.length)
                .mapToDouble(index -> known.pValue(index, coefficients[index]))
                .toArray();
    }

    /** {@return the lower and upper end of each coefficient's 95% Wald interval, which allows for overdispersion} */
    public double[][] intervals() {
        return intervals(Intervals.LEVEL);
    }

    /**
     * {@return the lower and upper end of each coefficient's Wald interval, which allows for overdispersion}
     *
     * @param level the confidence, from 0.01 to 0.999999
     * @throws IllegalArgumentException if the level is out of range
     */
    public double[][] intervals(double level) {
        Check.range("level", level, 0.01, 0.999999);
        Uncertainty known = uncertainty();
        return IntStream.range(0, coefficients.length)
                .mapToObj(index -> known.interval(index, coefficients[index], level))
                .map(interval -> new double[] {interval.low(), interval.high()})
                .toArray(double[][]::new);
    }

    /** {@return for each row fitted, its probability, or its expected count with its exposure} */
    public double[] fitted() {
        return fitted.clone();
    }

    /**
     * {@return for each row, the probability, or the expected count for one unit of exposure}
     *
     * @param x rows with the columns of the fit
     * @throws IllegalArgumentException if the columns differ, or a number is not finite
     */
    public double[] predict(double[][] x) {
        int columns = Check.rows("x", x);
        if (columns != coefficients.length - 1) {
            throw new IllegalArgumentException(
                    "x has " + Text.count(columns, "column") + ", but the fit had " + (coefficients.length - 1));
        }
        return Arrays.stream(x).mapToDouble(row -> family.rate(predictor(row))).toArray();
    }

    /**
     * {@return for each row, the expected count}
     *
     * @param x rows with the columns of the fit
     * @param trialsOrExposure one for each row
     * @throws IllegalArgumentException if the lengths differ, a number is not finite, or an amount is negative
     */
    public double[] predict(double[][] x, double[] trialsOrExposure) {
        Response.requireAmounts(family.sizeName, trialsOrExposure, x.length);
        double[] expected = predict(x);
        Arrays.setAll(expected, row -> expected[row] * trialsOrExposure[row]);
        return expected;
    }

    /** {@return twice the log-likelihood by which the fit falls short of an exact one} */
    public double deviance() {
        return deviance;
    }

    /** {@return the deviance with an intercept alone, which keeps the exposure and, for Firth, is bias-reduced too} */
    public double nullDeviance() {
        return nullDeviance;
    }

    /** {@return the log-likelihood with its constants, as in R} */
    public double logLikelihood() {
        return bestLogLikelihood - deviance / 2;
    }

    /** {@return -2 × log-likelihood + 2 × rank; for ridge, the trace of the hat matrix stands for the rank} */
    public double aic() {
        return 2 * (parameters - logLikelihood());
    }

    /**
     * {@return 1 - deviance / null deviance, which Rosenfeld and Hinrichs (2023) call McFadden's} With few events a Firth fit can
     * score below zero. It is NaN if the intercept alone leaves nothing to explain.
     */
    public double pseudoR2() {
        return nullDeviance > 1e-9 ? 1 - deviance / nullDeviance : Double.NaN;
    }

    /** {@return the number of coefficients estimated, with the intercept} */
    public int rank() {
        return rank;
    }

    /** {@return the positions in x, from 0, of the columns that were dropped as constant or collinear} */
    public int[] droppedColumns() {
        return IntStream.range(0, coefficients.length - 1)
                .filter(column -> Double.isNaN(coefficients[column + 1]))
                .toArray();
    }

    /** {@return the number of rows with trials or exposure} */
    public int observations() {
        return observations;
    }

    /** {@return the observations less the rank, or for ridge less the trace of the hat matrix} */
    public double residualDegreesOfFreedom() {
        return observations - parameters;
    }

    /** {@return the number of reweightings that the fit took} */
    public int iterations() {
        return iterations;
    }

    /**
     * {@return a row for each of {@link #names()}} The columns are term, estimate, estimate_low and estimate_high (at 95%),
     * adjusted_error, t, degrees_of_freedom, p, and standard_error, which alone assumes no overdispersion.
     */
    @Override
    public Table toTable() {
        Uncertainty known = uncertainty();
        return Table.ofRows(names.size())
                .text("term", names::get)
                .interval("estimate", "%.5g", term -> known.interval(term, coefficients[term], Intervals.LEVEL))
                .number("adjusted_error", "%.5g", term -> known.errors[term])
                .number("t", "%.3f", term -> coefficients[term] / known.errors[term])
                .number("degrees_of_freedom", "%.1f", term -> known.degreesOfFreedom[term])
                .number("p", "%.3g", term -> known.pValue(term, coefficients[term]))
                .number("standard_error", "%.5g", term -> standardErrors[term])
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    /** A table in the manner of R's {@code summary}. */
    @Override
    public String toString() {
        List<String> dropped = Arrays.stream(droppedColumns())
                .mapToObj(column -> names.get(column + 1))
                .toList();
        return family.title + " regression, " + estimator + "\n"
                + toTable()
                        .select("term", "estimate", "adjusted_error", "t", "p")
                        .toString(names.size()) + "\n"
                + (dropped.isEmpty() ? "" : "Dropped as constant or collinear: " + String.join(", ", dropped) + "\n")
                + dispersionNote() + "\n"
                + "Null deviance " + Text.decimal("%.3f", nullDeviance) + " on " + (observations - 1)
                + " degrees of freedom\n"
                + "Residual deviance " + Text.decimal("%.3f", deviance) + " on "
                + Text.decimal(estimator.ridge() > 0 ? "%.1f" : "%.0f", residualDegreesOfFreedom())
                + " degrees of freedom\n"
                + "AIC " + Text.decimal("%.2f", aic()) + ", pseudo-R2 " + Text.decimal("%.3f", pseudoR2())
                + ", converged in " + Text.count(iterations, "iteration");
    }

    /** It costs about as much as the fit, so it is worked out when first needed. The design is then let go. */
    private synchronized Uncertainty uncertainty() {
        Uncertainty known = uncertainty.get();
        uncertainty = () -> known;
        return known;
    }

    private String dispersionNote() {
        if (uncertainty().singleTrials) {
            return "Dispersion 1, since no row has more than one trial";
        }
        return Double.isNaN(dispersion())
                ? "Dispersion unknown, with a coefficient for every row: errors and p-values assume no overdispersion"
                : "Dispersion " + Text.decimal("%.2f", dispersion()) + ": errors and p-values allow for overdispersion";
    }

    private double predictor(double[] row) {
        double sum = coefficients[0];
        for (int column = 0; column < row.length; column++) {
            sum += Double.isNaN(coefficients[column + 1]) ? 0 : coefficients[column + 1] * row[column];
        }
        return sum;
    }
}
