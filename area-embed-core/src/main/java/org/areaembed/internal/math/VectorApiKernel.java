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
        // Not reduceLanes: its order is unspecified, and changes when the JIT compiles it.
        return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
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
        exchange(a, b, step);
        return dot(b, next);
    }

    @Override
    public String name() {
        return "Vector API";
    }
}
