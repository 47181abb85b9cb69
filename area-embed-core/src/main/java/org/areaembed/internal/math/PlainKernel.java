package org.areaembed.internal.math;

import java.util.Arrays;

/** Needs no JVM flag. The JIT vectorizes products but may not reorder a sum, so the two are separate loops. */
final class PlainKernel implements Kernel {
    private float[] scratch = new float[0];

    @Override
    public void addTile(
            double[][] sums, double[][] factors, int firstSum, double[][] rows, int firstRow, int from, int to) {
        for (int sum = firstSum; sum < firstSum + TILE; sum++) {
            addFour(sums[sum], from, to, rows, factors[sum], firstRow);
        }
    }

    @Override
    public void addTile(
            float[][] sums, float[][] factors, int firstSum, float[][] rows, int firstRow, int from, int to) {
        for (int sum = firstSum; sum < firstSum + TILE; sum++) {
            addFour(sums[sum], from, to, rows, factors[sum], firstRow);
        }
    }

    /** The JIT vectorizes no loop with a larger body. */
    static void addFour(double[] sum, int from, int to, double[][] rows, double[] factors, int row) {
        double[] a = rows[row], b = rows[row + 1], c = rows[row + 2], d = rows[row + 3];
        double fa = factors[row], fb = factors[row + 1], fc = factors[row + 2], fd = factors[row + 3];
        for (int i = from; i < to; i++) {
            sum[i] += (fa * a[i] + fb * b[i]) + (fc * c[i] + fd * d[i]);
        }
    }

    static void addFour(float[] sum, int from, int to, float[][] rows, float[] factors, int row) {
        float[] a = rows[row], b = rows[row + 1], c = rows[row + 2], d = rows[row + 3];
        float fa = factors[row], fb = factors[row + 1], fc = factors[row + 2], fd = factors[row + 3];
        for (int i = from; i < to; i++) {
            sum[i] += (fa * a[i] + fb * b[i]) + (fc * c[i] + fd * d[i]);
        }
    }

    @Override
    public void squaredDistances(float[][] columns, float[] origin, int count, float[] distances) {
        Arrays.fill(distances, 0, count, 0);
        int column = 0;
        for (; column + 3 <= columns.length; column += 3) {
            addThreeSquares(distances, count, columns, origin, column);
        }
        for (; column < columns.length; column++) {
            addSquares(distances, count, columns[column], origin[column]);
        }
    }

    private static void addThreeSquares(float[] sums, int count, float[][] columns, float[] origin, int column) {
        float[] xs = columns[column], ys = columns[column + 1], zs = columns[column + 2];
        float ownX = origin[column], ownY = origin[column + 1], ownZ = origin[column + 2];
        for (int point = 0; point < count; point++) {
            float x = xs[point] - ownX, y = ys[point] - ownY, z = zs[point] - ownZ;
            sums[point] = sums[point] + x * x + y * y + z * z;
        }
    }

    private static void addSquares(float[] sums, int count, float[] column, float origin) {
        for (int point = 0; point < count; point++) {
            float offset = column[point] - origin;
            sums[point] += offset * offset;
        }
    }

    @Override
    public void sumGroups(int[] indices, double[] values, double[] entries, double[] sums, int first) {
        double a = 0, b = 0, c = 0, d = 0, e = 0;
        for (int cell = 0; cell < indices.length; cell++) {
            int at = GROUP * indices[cell];
            double value = values[cell];
            e += value * entries[at + 4];
            a += value * entries[at];
            b += value * entries[at + 1];
            c += value * entries[at + 2];
            d += value * entries[at + 3];
        }
        sums[first] = a;
        sums[first + 1] = b;
        sums[first + 2] = c;
        sums[first + 3] = d;
        sums[first + 4] = e;
    }

    @Override
    public float dot(float[] a, float[] b) {
        float[] products = scratch(a.length);
        for (int i = 0; i < a.length; i++) {
            products[i] = a[i] * b[i];
        }
        return sum(products);
    }

    @Override
    public void exchange(float[] a, float[] b, float step) {
        for (int i = 0; i < a.length; i++) {
            float x = a[i];
            float y = b[i];
            a[i] = x + step * y;
            b[i] = y + step * x;
        }
    }

    @Override
    public float exchangeThenDot(float[] a, float[] b, float step, float[] next) {
        float[] products = scratch(a.length);
        for (int i = 0; i < a.length; i++) {
            float x = a[i];
            float y = b[i];
            float moved = y + step * x;
            a[i] = x + step * y;
            b[i] = moved;
            products[i] = moved * next[i];
        }
        return sum(products);
    }

    private float[] scratch(int length) {
        if (scratch.length != length) {
            scratch = new float[length];
        }
        return scratch;
    }

    private static float sum(float[] p) {
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int i = 0; i < p.length - (STRIDE - 1); i += STRIDE) {
            s0 += p[i] + p[i + 8];
            s1 += p[i + 1] + p[i + 9];
            s2 += p[i + 2] + p[i + 10];
            s3 += p[i + 3] + p[i + 11];
            s4 += p[i + 4] + p[i + 12];
            s5 += p[i + 5] + p[i + 13];
            s6 += p[i + 6] + p[i + 14];
            s7 += p[i + 7] + p[i + 15];
        }
        return ((s0 + s1) + (s2 + s3)) + ((s4 + s5) + (s6 + s7));
    }

    @Override
    public String name() {
        return "plain";
    }
}
