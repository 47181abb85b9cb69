package org.areaembed.reduce;

import java.util.Arrays;
import java.util.Locale;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** The principal components of some rows. Immutable. */
public final class PcaFit {
    private final double[] mean;
    private final double[][] components;
    /** Of all components, kept or not. */
    private final double[] variances;

    PcaFit(double[] mean, double[][] components, double[] variances) {
        this.mean = mean;
        this.components = components;
        this.variances = variances;
    }

    public double[] mean() {
        return mean.clone();
    }

    /** One row of unit length for each component. Its largest loading is positive. */
    public double[][] components() {
        return Arrays.stream(components).map(double[]::clone).toArray(double[][]::new);
    }

    /** The variance along each component, divided by n - 1. */
    public double[] explainedVariance() {
        return Arrays.copyOf(variances, components.length);
    }

    /** Each component's share of the whole variance; zero if all rows were equal. */
    public double[] explainedVarianceRatio() {
        double total = Arrays.stream(variances).sum();
        return Arrays.stream(explainedVariance())
                .map(variance -> total > 0 ? variance / total : 0)
                .toArray();
    }

    /** The scores of these or any other rows. */
    public double[][] transform(double[][] rows) {
        Check.range("The number of columns", Check.matrix("The input of PCA", rows), mean.length, mean.length);
        double[][] scores = new double[rows.length][components.length];
        for (int row = 0; row < rows.length; row++) {
            for (int component = 0; component < components.length; component++) {
                double score = 0;
                for (int column = 0; column < mean.length; column++) {
                    score += (rows[row][column] - mean[column]) * components[component][column];
                }
                scores[row][component] = score;
            }
        }
        return scores;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s of %s, with %.1f%% of the variance",
                Text.count(components.length, "principal component"),
                Text.count(mean.length, "column"),
                100 * Arrays.stream(explainedVarianceRatio()).sum());
    }
}
