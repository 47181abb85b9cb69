package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.fields.Trials;

/** Fits a variant's level in each area to the uses of all periods, given how far each period lies from it. Immutable. */
final class Levels {
    private static final double FARTHEST = 15;
    private static final double LEAST_SCALE = 0.05;

    /** How far a period's log odds in an area lie from its level. */
    interface Shifting {
        double of(int period, int area);
    }

    private final Uses uses;
    private final Shifting shifting;
    private final double[] all;
    private final double[] own;
    private final double[] repeated;

    /** The variant's uses are by period and area. */
    Levels(Uses uses, double[][] chosen, Overlap overlap, Shifting shifting) {
        this.uses = uses;
        this.shifting = shifting;
        double[][] ones = new double[uses.periods()][uses.areas()];
        Arrays.stream(ones).forEach(row -> Arrays.fill(row, 1));
        all = Uses.pooled(uses.all);
        own = Uses.pooled(chosen);
        repeated = MathArrays.ebeAdd(Uses.pooled(uses.repeated), overlap.products(uses, ones, new int[all.length])[0]);
    }

    SurfaceFit fit(Knots knots) {
        double used = StatUtils.sum(own);
        double common = Roots.ofFalling(
                -FARTHEST,
                FARTHEST,
                level -> used
                        - IntStream.range(0, all.length)
                                .filter(area -> all[area] > 0)
                                .mapToDouble(area -> all[area] * meanAndSpread(area, level)[0])
                                .sum());
        SurfaceFit first = SurfaceFit.of(knots, trials(area -> common));
        LogitNormal[] guesses = first.logOdds();
        return first.on(trials(area -> Math.max(-FARTHEST, Math.min(FARTHEST, guesses[area].center()))));
    }

    /** Each area's uses in all periods, with a link that allows for its change and is exact near the guess of its level. */
    private Trials trials(IntToDoubleFunction guess) {
        return Trials.of(IntStream.range(0, all.length)
                .filter(area -> all[area] > 0)
                .mapToObj(area -> {
                    double level = guess.applyAsDouble(area);
                    double[] expected = meanAndSpread(area, level);
                    double mean = Math.max(1e-9, Math.min(1 - 1e-9, expected[0]));
                    double scale = Math.max(LEAST_SCALE, expected[1] / (mean * (1 - mean)));
                    double offset = Math.log(mean / (1 - mean)) - scale * level;
                    return new Trials.Count(
                            area, own[area], all[area], repeated[area] / all[area], 0, 0, offset, scale);
                })
                .toList());
    }

    /** The share that an area's uses would have at a level, and how fast it grows with that. */
    private double[] meanAndSpread(int area, double level) {
        double[] sums = new double[2];
        for (int period = 0; period < uses.periods(); period++) {
            double part = uses.all[period][area] / all[area];
            if (part > 0) {
                double share = LogitNormal.shareAt(level + shifting.of(period, area));
                sums[0] += part * share;
                sums[1] += part * share * (1 - share);
            }
        }
        return sums;
    }
}
