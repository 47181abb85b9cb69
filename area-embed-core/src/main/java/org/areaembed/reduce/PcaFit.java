package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The principal components of some rows. Immutable. */
public final class PcaFit implements Result {
    private final double[] mean;
    private final double[][] components;
    /** Of all components, kept or not. */
    private final double[] variances;

    private final Provenance provenance;

    PcaFit(double[] mean, double[][] components, double[] variances, Provenance provenance) {
        this.mean = mean;
        this.components = components;
        this.variances = variances;
        this.provenance = provenance;
    }

    /** {@return the mean of each column, which is subtracted first} */
    public double[] mean() {
        return mean.clone();
    }

    /** {@return the loadings: one row of unit length for each component, whose largest loading is positive} */
    public double[][] components() {
        return Arrays.stream(components).map(double[]::clone).toArray(double[][]::new);
    }

    /** {@return the variance along each component, with n - 1 as the divisor} */
    public double[] explainedVariance() {
        return Arrays.copyOf(variances, components.length);
    }

    /** {@return each component's share of the whole variance, from 0 to 1; zero if all rows were equal} */
    public double[] explainedVarianceRatio() {
        double total = Arrays.stream(variances).sum();
        return Arrays.stream(explainedVariance())
                .map(variance -> total > 0 ? variance / total : 0)
                .toArray();
    }

    /**
     * {@return the scores of rows, with a column for each component}
     *
     * @param rows the fitted rows, or any others with as many columns
     * @throws IllegalArgumentException if the rows have another length, or are not finite
     */
    public double[][] transform(double[][] rows) {
        Check.range("The number of columns", Check.matrix("The input of PCA", rows), mean.length, mean.length);
        double[][] loadings = Dense.transposed(components);
        double[][] scores = new double[rows.length][components.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < mean.length; column++) {
                Dense.addOne(scores[row], 0, loadings[column], rows[row][column] - mean[column]);
            }
        }
        return scores;
    }

    /** {@return a row for each component, with the columns component (from 1), variance and variance_ratio} */
    @Override
    public Table toTable() {
        double[] ratios = explainedVarianceRatio();
        return Table.ofRows(components.length)
                .whole("component", row -> row + 1)
                .number("variance", "%.4g", row -> variances[row])
                .number("variance_ratio", "%.3f", row -> ratios[row])
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Principal components of " + Text.count(mean.length, "column") + "\n" + toTable();
    }
}
