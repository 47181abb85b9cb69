package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.stats.Rng;
import org.areaembed.result.Interval;

/** Confidence intervals from resampling whole spatial blocks, since neighboring areas err together. */
final class BlockBootstrap {
    private static final int RESAMPLES = 2000;

    private BlockBootstrap() {}

    /**
     * Each run gives a score for any choice of blocks. The fits are not repeated, but where there are several runs on different
     * folds, the resamples take them in turn.
     */
    static Interval of(int blocks, List<ToDoubleFunction<int[]>> runs, long seed) {
        Rng random = new Rng(seed, -3);
        int[][] drawn = new int[RESAMPLES][blocks];
        Stream.of(drawn).forEach(resample -> Arrays.setAll(resample, place -> random.nextInt(blocks)));
        int[] all = IntStream.range(0, blocks).toArray();
        double estimate = runs.stream()
                .mapToDouble(run -> run.applyAsDouble(all))
                .average()
                .orElseThrow();
        Interval plain = Intervals.bootstrap(
                estimate,
                RESAMPLES,
                resample -> runs.get(resample % runs.size()).applyAsDouble(drawn[resample]));
        // Percentiles of few blocks lie too close, by about what Student's t adds to the normal distribution.
        double widening = Intervals.reach(Intervals.LEVEL, blocks - 1.0) / 1.96 * Math.sqrt(blocks / (blocks - 1.0));
        return new Interval(
                estimate,
                estimate + widening * (plain.low() - estimate),
                estimate + widening * (plain.high() - estimate));
    }
}
