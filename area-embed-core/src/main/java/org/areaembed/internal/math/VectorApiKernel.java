package org.areaembed.internal.math;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Loaded by name, and only when the JVM has {@code jdk.incubator.vector}. */
final class VectorApiKernel implements Kernel {
    private static final int SUMS = STRIDE / 2;
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() >= SUMS ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;

    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Double> FOUR_DOUBLES = DoubleVector.SPECIES_256;

    private final Kernel remainder = Kernel.plain();
    private final float[] sums = new float[SUMS];

    @Override
    public void addTile(
            double[][] sums, double[][] factors, int firstSum, double[][] rows, int firstRow, int from, int to) {
        int end = from + DOUBLES.loopBound(to - from);
        addPair(sums, factors, firstSum, rows, firstRow, from, end);
        addPair(sums, factors, firstSum + 2, rows, firstRow, from, end);
        if (end < to) {
            remainder.addTile(sums, factors, firstSum, rows, firstRow, end, to);
        }
    }

    private static void addPair(
            double[][] sums, double[][] factors, int sum, double[][] rows, int row, int from, int to) {
        double[] a = rows[row], b = rows[row + 1], c = rows[row + 2], d = rows[row + 3];
        double[] one = sums[sum], other = sums[sum + 1], f = factors[sum], g = factors[sum + 1];
        double fa = f[row], fb = f[row + 1], fc = f[row + 2], fd = f[row + 3];
        double ga = g[row], gb = g[row + 1], gc = g[row + 2], gd = g[row + 3];
        for (int i = from; i < to; i += DOUBLES.length()) {
            DoubleVector w = DoubleVector.fromArray(DOUBLES, a, i), x = DoubleVector.fromArray(DOUBLES, b, i);
            DoubleVector y = DoubleVector.fromArray(DOUBLES, c, i), z = DoubleVector.fromArray(DOUBLES, d, i);
            DoubleVector first = w.mul(fa).add(x.mul(fb)).add(y.mul(fc).add(z.mul(fd)));
            DoubleVector second = w.mul(ga).add(x.mul(gb)).add(y.mul(gc).add(z.mul(gd)));
            DoubleVector.fromArray(DOUBLES, one, i).add(first).intoArray(one, i);
            DoubleVector.fromArray(DOUBLES, other, i).add(second).intoArray(other, i);
        }
    }

    @Override
    public void addTile(
            float[][] sums, float[][] factors, int firstSum, float[][] rows, int firstRow, int from, int to) {
        int end = from + FLOATS.loopBound(to - from);
        addPair(sums, factors, firstSum, rows, firstRow, from, end);
        addPair(sums, factors, firstSum + 2, rows, firstRow, from, end);
        if (end < to) {
            remainder.addTile(sums, factors, firstSum, rows, firstRow, end, to);
        }
    }

    private static void addPair(float[][] sums, float[][] factors, int sum, float[][] rows, int row, int from, int to) {
        float[] a = rows[row], b = rows[row + 1], c = rows[row + 2], d = rows[row + 3];
        float[] one = sums[sum], other = sums[sum + 1], f = factors[sum], g = factors[sum + 1];
        float fa = f[row], fb = f[row + 1], fc = f[row + 2], fd = f[row + 3];
        float ga = g[row], gb = g[row + 1], gc = g[row + 2], gd = g[row + 3];
        for (int i = from; i < to; i += FLOATS.length()) {
            FloatVector w = FloatVector.fromArray(FLOATS, a, i), x = FloatVector.fromArray(FLOATS, b, i);
            FloatVector y = FloatVector.fromArray(FLOATS, c, i), z = FloatVector.fromArray(FLOATS, d, i);
            FloatVector first = w.mul(fa).add(x.mul(fb)).add(y.mul(fc).add(z.mul(fd)));
            FloatVector second = w.mul(ga).add(x.mul(gb)).add(y.mul(gc).add(z.mul(gd)));
            FloatVector.fromArray(FLOATS, one, i).add(first).intoArray(one, i);
            FloatVector.fromArray(FLOATS, other, i).add(second).intoArray(other, i);
        }
    }

    @Override
    public void squaredDistances(float[][] columns, float[] origin, int count, float[] distances) {
        int span = 2 * FLOATS.length();
        if (count < span) {
            remainder.squaredDistances(columns, origin, count, distances);
            return;
        }
        for (int point = 0; point < count; point += span) {
            // The last span overlaps the one before it.
            measureSpan(columns, origin, Math.min(point, count - span), distances);
        }
    }

    private static void measureSpan(float[][] columns, float[] origin, int first, float[] distances) {
        int second = first + FLOATS.length();
        FloatVector one = FloatVector.zero(FLOATS), other = FloatVector.zero(FLOATS);
        for (int column = 0; column < columns.length; column++) {
            FloatVector x =
                    FloatVector.fromArray(FLOATS, columns[column], first).sub(origin[column]);
            FloatVector y =
                    FloatVector.fromArray(FLOATS, columns[column], second).sub(origin[column]);
            one = one.add(x.mul(x));
            other = other.add(y.mul(y));
        }
        one.intoArray(distances, first);
        other.intoArray(distances, second);
    }

    @Override
    public void sumGroups(int[] indices, double[] values, double[] entries, double[] sums, int first) {
        if (DOUBLES.length() < FOUR_DOUBLES.length()) {
            remainder.sumGroups(indices, values, entries, sums, first);
            return;
        }
        DoubleVector four = DoubleVector.zero(FOUR_DOUBLES);
        double fifth = 0;
        for (int cell = 0; cell < indices.length; cell++) {
            int at = GROUP * indices[cell];
            fifth += values[cell] * entries[at + 4];
            four = four.add(DoubleVector.fromArray(FOUR_DOUBLES, entries, at).mul(values[cell]));
        }
        four.intoArray(sums, first);
        sums[first + 4] = fifth;
    }

    @Override
    public float dot(float[] a, float[] b) {
        for (int lane = 0; lane < SUMS; lane += SPECIES.length()) {
            FloatVector sum = FloatVector.zero(SPECIES);
            for (int i = lane; i < a.length; i += STRIDE) {
                FloatVector low = FloatVector.fromArray(SPECIES, a, i).mul(FloatVector.fromArray(SPECIES, b, i));
                FloatVector high =
                        FloatVector.fromArray(SPECIES, a, i + SUMS).mul(FloatVector.fromArray(SPECIES, b, i + SUMS));
                sum = sum.add(low.add(high));
            }
            sum.intoArray(sums, lane);
        }
        return total();
    }

    @Override
    public void exchange(float[] a, float[] b, float step) {
        for (int i = 0; i < a.length; i += SPECIES.length()) {
            FloatVector x = FloatVector.fromArray(SPECIES, a, i);
            FloatVector y = FloatVector.fromArray(SPECIES, b, i);
            x.add(y.mul(step)).intoArray(a, i);
            y.add(x.mul(step)).intoArray(b, i);
        }
    }

    @Override
    public float exchangeThenDot(float[] a, float[] b, float step, float[] next) {
        if (SPECIES.length() < SUMS) {
            exchange(a, b, step);
            return dot(b, next);
        }
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int i = 0; i < a.length; i += STRIDE) {
            FloatVector lowA = FloatVector.fromArray(SPECIES, a, i),
                    highA = FloatVector.fromArray(SPECIES, a, i + SUMS);
            FloatVector lowB = FloatVector.fromArray(SPECIES, b, i),
                    highB = FloatVector.fromArray(SPECIES, b, i + SUMS);
            FloatVector low = lowB.add(lowA.mul(step)), high = highB.add(highA.mul(step));
            lowA.add(lowB.mul(step)).intoArray(a, i);
            highA.add(highB.mul(step)).intoArray(a, i + SUMS);
            low.intoArray(b, i);
            high.intoArray(b, i + SUMS);
            sum = sum.add(low.mul(FloatVector.fromArray(SPECIES, next, i))
                    .add(high.mul(FloatVector.fromArray(SPECIES, next, i + SUMS))));
        }
        sum.intoArray(sums, 0);
        return total();
    }

    /** Not reduceLanes: its order is unspecified, and changes when the JIT compiles it. */
    private float total() {
        return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
    }

    @Override
    public String name() {
        return "Vector API";
    }
}
