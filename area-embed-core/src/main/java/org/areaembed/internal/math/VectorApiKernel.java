package org.areaembed.internal.math;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Loaded by name, and only when the JVM has {@code jdk.incubator.vector}. */
final class VectorApiKernel implements Kernel {
    private static final int SUMS = STRIDE / 2;
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() >= SUMS ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;

    private final float[] sums = new float[SUMS];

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
