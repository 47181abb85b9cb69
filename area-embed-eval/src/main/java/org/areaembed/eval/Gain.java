package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.areaembed.internal.stats.Rng;

/** A held-out score less that of a baseline, with its 95% interval. In a comparison, the baseline is geography only. */
public record Gain(double estimate, double low, double high) {
    private static final int RESAMPLES = 2000;

    /**
     * The same blocks serve both methods and all targets.
     */
    static Gain of(List<HeldOutScore> method, List<HeldOutScore> baseline, long seed) {
        return overBlocks(method.get(0).deviances.length, List.of(blocks -> meanGain(method, baseline, blocks)), seed);
    }

    /**
     * Resamples whole spatial blocks, since neighboring areas err together. The fits themselves are not repeated, but where there are
     * several runs on different folds, the resamples take them in turn.
     */
    static Gain overBlocks(int blocks, List<ToDoubleFunction<int[]>> runs, long seed) {
        Rng random = new Rng(seed, -3);
        double[] gains = new double[RESAMPLES];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            gains[resample] = runs.get(resample % runs.size())
                    .applyAsDouble(IntStream.generate(() -> random.nextInt(blocks))
                            .limit(blocks)
                            .toArray());
        }
        Arrays.sort(gains);
        int tail = RESAMPLES / 40;
        double estimate = runs.stream()
                .mapToDouble(run -> run.applyAsDouble(IntStream.range(0, blocks).toArray()))
                .average()
                .orElseThrow();
        // Percentiles of few blocks lie too close, by about what Student's t adds to the normal distribution.
        double widening = new TDistribution(blocks - 1.0).inverseCumulativeProbability(0.975)
                / 1.96
                * Math.sqrt(blocks / (blocks - 1.0));
        return new Gain(
                estimate,
                estimate + widening * (gains[tail] - estimate),
                estimate + widening * (gains[RESAMPLES - 1 - tail] - estimate));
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
