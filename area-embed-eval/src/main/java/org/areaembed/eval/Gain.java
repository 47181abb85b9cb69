package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.areaembed.internal.Rng;

/** A method's held-out score less that of geography only, with its 95% interval. */
public record Gain(double estimate, double low, double high) {
    private static final int RESAMPLES = 2000;

    /**
     * Resamples whole spatial blocks, the same ones for both methods and all targets, since neighboring areas err
     * together. The fits themselves are not repeated.
     */
    static Gain of(List<HeldOutScore> method, List<HeldOutScore> baseline, long seed) {
        int blocks = method.get(0).deviances.length;
        Rng random = new Rng(seed, -3);
        double[] gains = new double[RESAMPLES];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            gains[resample] = meanGain(
                    method,
                    baseline,
                    IntStream.generate(() -> random.nextInt(blocks))
                            .limit(blocks)
                            .toArray());
        }
        Arrays.sort(gains);
        int tail = RESAMPLES / 40;
        return new Gain(
                meanGain(method, baseline, IntStream.range(0, blocks).toArray()),
                gains[tail],
                gains[RESAMPLES - 1 - tail]);
    }

    private static double meanGain(List<HeldOutScore> method, List<HeldOutScore> baseline, int[] blocks) {
        double sum = 0;
        int counted = 0;
        for (int target = 0; target < method.size(); target++) {
            HeldOutScore own = method.get(target);
            double saved = 0;
            double total = 0;
            for (int block : blocks) {
                saved += baseline.get(target).deviances[block] - own.deviances[block];
                total += own.nullDeviances[block];
            }
            if (total > 0) {
                sum += saved / total;
                counted++;
            }
        }
        return sum / Math.max(1, counted);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%+.3f [%+.3f, %+.3f]", estimate, low, high);
    }
}
