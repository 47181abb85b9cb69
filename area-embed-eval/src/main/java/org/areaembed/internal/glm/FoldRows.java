package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;

/**
 * The rows of one fold that say something about a response. They are kept as floats, both by row and by column, so that either product
 * is a sum of arrays, which the JIT vectorizes.
 */
final class FoldRows {
    /** Their positions among all rows. */
    final int[] members;

    /** For each column, the sum of its squares, weighted by the rows' sizes. */
    final double[] squares;

    final float[][] columns;

    private final Response response;
    private final float[][] rows;

    FoldRows(float[][] allRows, float[][] allColumns, Response all, int[] members) {
        this.members = members;
        response = all.select(members);
        rows = Arrays.stream(members).mapToObj(row -> allRows[row]).toArray(float[][]::new);
        columns = Stream.of(allColumns).map(this::pick).toArray(float[][]::new);
        squares = Stream.of(columns).mapToDouble(this::weightedSquares).toArray();
    }

    double[] times(double[] coefficients) {
        return Dense.sumOf(columns, coefficients, 0, rows.length);
    }

    /** Each row has its factor, from a position on. */
    double[] sumOf(double[] factors, int from) {
        return Dense.sumOf(rows, factors, from, columns.length);
    }

    /** Half of the deviance, up to a constant. */
    double loss(double[] predictors) {
        double sum = 0;
        for (int row = 0; row < predictors.length; row++) {
            sum += response.family.loss(response.counts[row], response.sizes[row], predictors[row]);
        }
        return sum;
    }

    private float[] pick(float[] column) {
        float[] own = new float[members.length];
        for (int row = 0; row < own.length; row++) {
            own[row] = column[members[row]];
        }
        return own;
    }

    private double weightedSquares(float[] column) {
        double sum = 0;
        for (int row = 0; row < column.length; row++) {
            sum += response.sizes[row] * column[row] * column[row];
        }
        return sum;
    }
}
