package org.areaembed.embed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/**
 * Cosines about the mean of the areas with data. All areas share most of their language, so raw cosines
 * would all be near 1. Cells without data are skipped.
 */
final class CenteredCosine {
    private final double[] mean;

    CenteredCosine(AreaVectors vectors) {
        mean = new double[vectors.dimensions()];
        int[] known = new int[mean.length];
        for (String id : vectors.ids()) {
            float[] row = vectors.row(id);
            boolean hasData = !vectors.isBorrowed(id);
            for (int column = 0; hasData && column < row.length; column++) {
                if (!Float.isNaN(row[column])) {
                    mean[column] += row[column];
                    known[column]++;
                }
            }
        }
        Arrays.setAll(mean, column -> mean[column] / Math.max(1, known[column]));
    }

    double[] directionOf(float[] row) {
        double[] offset = IntStream.range(0, mean.length)
                .mapToDouble(column -> Float.isNaN(row[column]) ? 0 : row[column] - mean[column])
                .toArray();
        return MathArrays.scale(1 / Math.max(1e-300, MathArrays.safeNorm(offset)), offset);
    }

    /** Zero if either vector is the mean itself. */
    double between(float[] origin, float[] other) {
        double product = 0;
        double ownSquare = 0;
        double otherSquare = 0;
        for (int column = 0; column < mean.length; column++) {
            double x = origin[column] - mean[column];
            double y = other[column] - mean[column];
            if (!Double.isNaN(x * y)) {
                product += x * y;
                ownSquare += x * x;
                otherSquare += y * y;
            }
        }
        return product == 0 ? 0 : product / Math.sqrt(ownSquare * otherSquare);
    }
}
