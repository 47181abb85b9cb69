package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * Poisson and binomial regression with an intercept, by iterative reweighting. The default is Firth's (1993) bias
 * reduction, as in R's brglm2 with {@code type = "AS_mean"}, whose estimates are finite even for separated data.
 * P-values and intervals allow for overdispersion.
 *
 * <p>A fit ends when its next step would be under 10<sup>-8</sup> standard errors (10<sup>-6</sup> for a large Firth
 * fit), and otherwise throws {@link
 * NotConvergedException}. An iteration costs rows × columns² operations. Of collinear columns the later ones are
 * dropped. Immutable.
 */
public final class Glm {
    private final Family family;
    private final Estimator estimator;
    private final List<String> names;
    private final int maxIterations;
    private final int threads;

    private Glm(Family family, Estimator estimator, List<String> names, int maxIterations, int threads) {
        this.family = family;
        this.estimator = estimator;
        this.names = names;
        this.maxIterations = maxIterations;
        this.threads = threads;
    }

    /** Successes out of trials, with a logit link. */
    public static Glm binomial() {
        return create(Family.BINOMIAL);
    }

    /** Counts, with a log link. */
    public static Glm poisson() {
        return create(Family.POISSON);
    }

    static Glm create(Family family) {
        return new Glm(family, new Estimator(true, 0), List.of(), 2000, Workers.available());
    }

    /** No penalty, as in R's {@code glm}. Separated data then have no fit. */
    public Glm maximumLikelihood() {
        return new Glm(family, new Estimator(false, 0), names, maxIterations, threads);
    }

    /** Maximizes the log-likelihood less {@code penalty} / 2 × the squared coefficients, the intercept aside. */
    public Glm ridge(double penalty) {
        return new Glm(
                family,
                new Estimator(false, Check.range("penalty", penalty, 1e-12, 1e12)),
                names,
                maxIterations,
                threads);
    }

    /** Names for the columns of x, in place of x0, x1 and so on. */
    public Glm names(String... columns) {
        return new Glm(family, estimator, List.of(columns), maxIterations, threads);
    }

    /** 2,000 by default. Most fits take under ten. */
    public Glm maxIterations(int iterations) {
        return new Glm(family, estimator, names, Check.atLeast("maxIterations", iterations, 1), threads);
    }

    /** All processors by default. The number never changes the result. */
    public Glm threads(int threads) {
        return new Glm(family, estimator, names, maxIterations, Check.atLeast("threads", threads, 1));
    }

    /** Fits counts without exposure, or outcomes of 0 and 1. {@code x} has no column for the intercept. */
    public GlmFit fit(double[][] x, double[] counts) {
        double[] ones = new double[counts.length];
        Arrays.fill(ones, 1);
        return fit(x, counts, ones);
    }

    /**
     * Fits successes out of trials, or counts with their exposure, which is not a logarithm. A row with no trials or no
     * exposure does not count, but gets a fitted value.
     */
    public GlmFit fit(double[][] x, double[] counts, double[] trialsOrExposure) {
        int columns = Check.rows("x", x);
        if (!names.isEmpty() && names.size() != columns) {
            throw new IllegalArgumentException(
                    "There are " + Text.count(names.size(), "name") + " for " + Text.count(columns, "column"));
        }
        Response all = Response.checked(family, counts, trialsOrExposure, x.length);
        int[] used = all.informativeRows().toArray();
        return Workers.within(threads, null, () -> {
            Irls irls = new Irls(
                    Arrays.stream(used).mapToObj(row -> x[row]).toArray(double[][]::new), all.select(used), estimator);
            irls.run(maxIterations);
            return new GlmFit(
                    x,
                    all,
                    used,
                    irls,
                    threads,
                    names.isEmpty()
                            ? IntStream.range(0, columns)
                                    .mapToObj(column -> "x" + column)
                                    .toList()
                            : names);
        });
    }

    @Override
    public String toString() {
        return family.title + " regression, " + estimator;
    }
}
