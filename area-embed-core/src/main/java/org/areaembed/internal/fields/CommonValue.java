package org.areaembed.internal.fields;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.fields.Trials.Habits;
import org.areaembed.internal.stats.Normal;

/** The one value that best fits the trials of all areas. Immutable. */
public final class CommonValue {
    private static final int MOST_STEPS = 40;

    private final Trials trials;
    private final double[] sizes;
    private final LogitNormal estimate;

    /** The variance of an area's own departure bounds what the largest areas count for. */
    CommonValue(Trials trials, Habits habits, double ownVariance) {
        this(
                trials,
                IntStream.range(0, trials.areas.length)
                        .mapToDouble(index -> 1
                                / (1 / trials.size(index, habits)
                                        + ownVariance * Math.pow(trials.scales[index] / 2, 2)))
                        .toArray());
    }

    private CommonValue(Trials trials, double[] sizes) {
        this.trials = trials;
        this.sizes = sizes;
        double value = 0;
        double information = 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            information = 1 / Predictors.INTERCEPT_VARIANCE;
            double score = -value * information;
            for (int index = 0; index < sizes.length; index++) {
                double scale = trials.scales[index];
                double share = LogitNormal.shareAt(trials.offsets[index] + scale * value);
                score += sizes[index] * scale * (trials.shares[index] - share);
                information += sizes[index] * scale * scale * share * (1 - share);
            }
            value += Math.max(-1, Math.min(1, score / information));
            if (score * score / information < 1e-8) {
                break;
            }
        }
        estimate = new LogitNormal(value, 1 / information);
    }

    /** With each person counted once. */
    public static CommonValue of(Trials trials) {
        return new CommonValue(trials, Habits.USUAL, 0);
    }

    public LogitNormal estimate() {
        return estimate;
    }

    /** The same for only some areas. */
    public CommonValue in(IntPredicate areas) {
        return new CommonValue(
                trials,
                IntStream.range(0, sizes.length)
                        .mapToDouble(index -> areas.test(trials.areas[index]) ? sizes[index] : 0)
                        .toArray());
    }

    /** How many independent trials it rests on. */
    public double size() {
        return StatUtils.sum(sizes);
    }

    /** The p-value of the true value being this one, from the likelihood ratio. */
    public double p(double value) {
        double gain = 0;
        for (int index = 0; index < sizes.length; index++) {
            double share = trials.shares[index];
            double offset = trials.offsets[index];
            gain += sizes[index]
                    * (LogitNormal.logLikelihood(share, offset + trials.scales[index] * estimate.center())
                            - LogitNormal.logLikelihood(share, offset + trials.scales[index] * value));
        }
        return Normal.twoSidedP(Math.sqrt(2 * Math.max(0, gain)));
    }
}
