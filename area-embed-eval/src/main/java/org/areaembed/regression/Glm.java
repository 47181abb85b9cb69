package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;

/**
 * Poisson and binomial regression with an intercept, by iterative reweighting. The default is Firth's (1993) bias
 * reduction, as in R's brglm2 with {@code type = "AS_mean"}, whose estimates are finite even for separated data.
 * P-values and intervals allow for overdispersion.
 *
 * <pre>{@code
 * double[][] x = {{0}, {0}, {1}, {1}};
 * GlmFit fit = Glm.binomial().names("urban").fit(x, new double[] {0, 1, 7, 5}, new double[] {10, 4, 12, 9});
 * Table coefficients = fit.toTable();
 * }</pre>
 *
 * <p>A fit ends when its next step would be under 10<sup>-8</sup> standard errors (10<sup>-6</sup> for a large Firth fit), and
 * otherwise throws {@link NotConvergedException}. An iteration costs rows × columns² operations. Of collinear columns the later
 * ones are dropped. Immutable and safe to share between threads.
 */
public final class Glm extends Computation<Glm> {
    private final Family family;
    private Estimator estimator = new Estimator(true, 0);
    private List<String> names = List.of();
    private int maxIterations = 2000;

    Glm(Family family) {
        this.family = family;
    }

    /** {@return a regression of successes out of trials, with a logit link} */
    public static Glm binomial() {
        return new Glm(Family.BINOMIAL);
    }

    /** {@return a regression of counts, with a log link} */
    public static Glm poisson() {
        return new Glm(Family.POISSON);
    }

    /** {@return a copy without a penalty, as in R's {@code glm}; separated data then have no fit} */
    public Glm maximumLikelihood() {
        return with(copy -> copy.estimator = new Estimator(false, 0));
    }

    /**
     * Maximizes the log-likelihood less {@code penalty} / 2 × the squared coefficients, the intercept aside.
     *
     * @param penalty from 10<sup>-12</sup> to 10<sup>12</sup>, on the columns' own scales
     * @return a copy with this estimator in place of Firth's
     * @throws IllegalArgumentException if the penalty is out of range
     */
    public Glm ridge(double penalty) {
        return with(copy -> copy.estimator = new Estimator(false, Check.range("penalty", penalty, 1e-12, 1e12)));
    }

    /**
     * Names the columns of x, which are otherwise x0, x1 and so on.
     *
     * @param columns a name for each
     * @return a copy with this setting
     */
    public Glm names(String... columns) {
        return with(copy -> copy.names = List.of(columns));
    }

    /**
     * Limits the iterations. Most fits take under ten.
     *
     * @param iterations at least 1; 2,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public Glm maxIterations(int iterations) {
        return with(copy -> copy.maxIterations = Check.atLeast("maxIterations", iterations, 1));
    }

    /**
     * Fits counts without exposure, or outcomes of 0 and 1.
     *
     * @param x a row for each observation, with no column for the intercept
     * @param counts one for each row
     * @return the converged fit
     * @throws IllegalArgumentException if the lengths differ, a number is not finite, or a count is negative or above its trials
     * @throws NotConvergedException if there is no estimate, or the iterations run out
     */
    public GlmFit fit(double[][] x, double[] counts) {
        return fit(x, counts, Arrays.stream(counts).map(count -> 1).toArray());
    }

    /**
     * Fits successes out of trials, or counts with their exposure.
     *
     * @param x a row for each observation, with no column for the intercept
     * @param counts one for each row; they need not be whole
     * @param trialsOrExposure one for each row, and not a logarithm; a row with none does not count, but gets a fitted value
     * @return the converged fit
     * @throws IllegalArgumentException if the lengths differ, a number is not finite, or a count is negative or above its trials
     * @throws NotConvergedException if there is no estimate, or the iterations run out
     */
    public GlmFit fit(double[][] x, double[] counts, double[] trialsOrExposure) {
        int columns = Check.rows("x", x);
        if (!names.isEmpty() && names.size() != columns) {
            throw new IllegalArgumentException(
                    "There are " + Text.count(names.size(), "name") + " for " + Text.count(columns, "column"));
        }
        Response all = Response.checked(family, counts, trialsOrExposure, x.length);
        int[] used = all.informativeRows().toArray();
        String method = this + ", maxIterations=" + maxIterations;
        Provenance provenance = Provenance.of(method, Hashes.fingerprint(x, counts, trialsOrExposure));
        return compute(() -> {
            Irls irls = new Irls(Dense.pick(x, used), all.select(used), estimator);
            irls.run(maxIterations);
            return new GlmFit(x, all, irls, names, provenance);
        });
    }

    @Override
    public String toString() {
        return family.title + " regression, " + estimator;
    }
}
