package org.areaembed.regression;

import static org.apache.commons.math3.util.MathArrays.ebeMultiply;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.glm.Response;

/** A fit's squared Pearson residuals. Each array has a place for every row of the design. */
final class Residuals {
    /** A row that keeps less of its noise is fitted exactly, and says nothing about its variance. */
    private static final double LEAST_FREEDOM = 1e-5;

    final Design design;
    final Response response;
    final double[] weights;
    final double[] squares;
    /** One less the leverage, which is the expected square without overdispersion. */
    final double[] freedoms;
    /** The rows of data whose residual was free to vary. */
    final int[] freeRows;

    /** Whitens the design under the weights. */
    Residuals(Design design, Response response, double[] predictors, double[] weights) {
        this.design = design;
        this.response = response;
        this.weights = weights;
        design.whiten(design.factor(weights));
        freedoms = new double[weights.length];
        Arrays.setAll(freedoms, row -> 1 - weights[row] * design.variances[row]);
        freeRows = IntStream.range(0, response.size())
                .filter(row -> freedoms[row] > LEAST_FREEDOM && weights[row] > Double.MIN_NORMAL)
                .toArray();
        double[] scores = new double[weights.length];
        response.slopes(predictors, scores, new double[weights.length]);
        squares = new double[weights.length];
        for (int row : freeRows) {
            squares[row] = scores[row] * scores[row] / weights[row];
        }
    }

    /** Pearson's χ² over its degrees of freedom. NaN if there are none. */
    double dispersion() {
        return Arrays.stream(squares).sum()
                / Arrays.stream(freeRows).mapToDouble(row -> freedoms[row]).sum();
    }

    /** The squares to expect if the rows have these dispersions. A row loses some of its noise and gains the others'. */
    double[] expectedSquares(double[] dispersions) {
        double[] expected = design.squaredProducts(ebeMultiply(weights, dispersions));
        Arrays.setAll(
                expected,
                row -> Math.max(0, (2 * freedoms[row] - 1) * dispersions[row] + weights[row] * expected[row]));
        return expected;
    }
}
