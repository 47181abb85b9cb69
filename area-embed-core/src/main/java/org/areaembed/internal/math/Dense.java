package org.areaembed.internal.math;

import java.util.Arrays;

/** The loops in which regression and factorization spend their time, shaped so that the JIT vectorizes them without any flag. */
public final class Dense {
    private Dense() {}

    /** Adds {@code factors[r] × rows[r]} to {@code sum}, for a run of rows, in the columns from {@code column} on. */
    public static void addRows(double[] sum, int column, double[][] rows, double[] factors, int firstRow, int endRow) {
        addRows(sum, column, sum.length, rows, factors, firstRow, endRow);
    }

    public static void addRows(
            double[] sum, int from, int to, double[][] rows, double[] factors, int firstRow, int endRow) {
        int row = firstRow;
        for (; row + 4 <= endRow; row += 4) {
            PlainKernel.addFour(sum, from, to, rows, factors, row);
        }
        for (; row < endRow; row++) {
            addOne(sum, from, to, rows[row], factors[row]);
        }
    }

    /** The same for the rows of an upper triangle, skipping its zeros. */
    public static void addUpperRows(double[] sum, double[][] upper, double[] factors, int firstRow) {
        for (int row = firstRow; row < upper.length; row += 4) {
            addRows(sum, row, upper, factors, row, Math.min(row + 4, upper.length));
        }
    }

    public static void addOne(double[] sum, int column, double[] row, double factor) {
        addOne(sum, column, sum.length, row, factor);
    }

    public static void addOne(double[] sum, int from, int to, double[] row, double factor) {
        for (int i = from; i < to; i++) {
            sum[i] += factor * row[i];
        }
    }

    /** The sum of rows of some length, each times its factor, in single precision. The first row's factor is at {@code from}. */
    public static double[] sumOf(float[][] rows, double[] factors, int from, int length) {
        float[] own = new float[rows.length];
        for (int row = 0; row < own.length; row++) {
            own[row] = (float) factors[from + row];
        }
        float[] sum = new float[length];
        int row = 0;
        for (; row + 4 <= rows.length; row += 4) {
            PlainKernel.addFour(sum, 0, length, rows, own, row);
        }
        for (; row < rows.length; row++) {
            float[] values = rows[row];
            float factor = own[row];
            for (int i = 0; i < length; i++) {
                sum[i] += factor * values[i];
            }
        }
        return toDoubles(sum);
    }

    public static double dot(double[] a, double[] b) {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        int i = 0;
        for (; i < a.length - 3; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** The position of the first of the largest values. */
    public static int largest(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] ? i : best;
        }
        return best;
    }

    public static float[] toFloats(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    public static double[] toDoubles(float[] values) {
        double[] doubles = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            doubles[i] = values[i];
        }
        return doubles;
    }

    public static double[] pick(double[] values, int[] positions) {
        return Arrays.stream(positions)
                .mapToDouble(position -> values[position])
                .toArray();
    }

    /** The rows are shared, not copied. */
    public static double[][] pick(double[][] rows, int[] positions) {
        return Arrays.stream(positions).mapToObj(position -> rows[position]).toArray(double[][]::new);
    }

    public static double[][] transposed(double[][] rows) {
        double[][] columns = new double[rows[0].length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = rows[row][column];
            }
        }
        return columns;
    }
}
