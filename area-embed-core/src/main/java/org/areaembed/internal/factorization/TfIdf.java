package org.areaembed.internal.factorization;

import java.util.Arrays;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;

/** Weights counts as scikit-learn does: a smoothed inverse document frequency, and rows of unit length. */
public final class TfIdf {
    private TfIdf() {}

    public static double[] idf(SparseRows counts, long documents) {
        return Arrays.stream(counts.columnSizes())
                .mapToDouble(count -> StrictMath.log((1.0 + documents) / (1 + count)) + 1)
                .toArray();
    }

    /** If {@code sublinear}, a count c weighs 1 + ln c. */
    public static SparseRows of(SparseRows counts, double[] idf, boolean sublinear) {
        double[][] rows = new double[counts.height()][];
        counts.forEachRow(row -> {
            double[] weights = counts.values[row].clone();
            for (int cell = 0; cell < weights.length; cell++) {
                weights[cell] = (sublinear && weights[cell] > 1 ? 1 + StrictMath.log(weights[cell]) : weights[cell])
                        * idf[counts.columns[row][cell]];
            }
            MathArrays.scaleInPlace(1 / Math.sqrt(Dense.dot(weights, weights)), weights);
            rows[row] = weights;
        });
        return new SparseRows(counts.columns, rows, counts.width);
    }
}
