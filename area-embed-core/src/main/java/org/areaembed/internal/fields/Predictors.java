package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;

/** The columns of a linear term, with a value for every area. The first is the intercept. Immutable. */
public final class Predictors {
    static final double INTERCEPT_VARIANCE = 25;

    /** For a standard deviation of a covariate, which seldom moves the log odds by more than three. */
    private static final double COVARIATE_VARIANCE = 2.25;

    final double[][] columns;

    /** The columns from here on share one variance, which is learned. */
    final int firstLearned;

    private Predictors(double[][] columns, int firstLearned) {
        this.columns = columns;
        this.firstLearned = firstLearned;
    }

    /** The intercept and some standardized covariates, which are hardly shrunk. */
    public static Predictors of(int areas, List<double[]> covariates) {
        double[] ones = new double[areas];
        Arrays.fill(ones, 1);
        return new Predictors(
                Stream.concat(Stream.of(ones), covariates.stream()).toArray(double[][]::new), 1 + covariates.size());
    }

    /** Adds centered columns whose variances sum to one. They are shrunk together, as far as the data asks. */
    public Predictors withLearned(double[][] more) {
        return new Predictors(
                Stream.concat(Stream.of(columns), Stream.of(more)).toArray(double[][]::new), firstLearned);
    }

    boolean hasLearned() {
        return firstLearned < columns.length;
    }

    Predictors in(int[] areas) {
        return new Predictors(
                Stream.of(columns).map(column -> Dense.pick(column, areas)).toArray(double[][]::new), firstLearned);
    }

    double variance(int column, Prior prior) {
        return column == 0 ? INTERCEPT_VARIANCE : column < firstLearned ? COVARIATE_VARIANCE : prior.learned();
    }
}
