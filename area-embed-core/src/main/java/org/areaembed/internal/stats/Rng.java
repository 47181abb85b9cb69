package org.areaembed.internal.stats;

import org.areaembed.internal.format.Hashes;

/** SplitMix64. Its sequence is fixed here, so that a seed means the same on every JDK. */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    /** Each stream of a seed is independent of the others. */
    public Rng(long seed, long stream) {
        state = Hashes.mix(Hashes.mix(seed + GOLDEN_GAMMA) + stream);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return Hashes.mix(state);
    }

    /** From 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** From 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    public double nextGaussian() {
        return Math.sqrt(-2 * StrictMath.log(1 - nextDouble())) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    /** Above a mean of 50, by the normal approximation. */
    public int nextPoisson(double mean) {
        if (mean > 50) {
            return (int) Math.max(0, Math.rint(mean + Math.sqrt(mean) * nextGaussian()));
        }
        double floor = StrictMath.exp(-mean);
        int count = 0;
        for (double product = nextDouble(); product > floor; product *= nextDouble()) {
            count++;
        }
        return count;
    }

    /** The numbers from 0 to {@code size - 1} in random order. */
    public int[] permutation(int size) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int j = nextInt(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
        return order;
    }
}
