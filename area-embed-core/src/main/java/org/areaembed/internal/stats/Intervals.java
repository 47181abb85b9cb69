package org.areaembed.internal.stats;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Interval;

/** The two ways in which the library comes by a confidence interval. */
public final class Intervals {
    public static final double LEVEL = 0.95;

    private Intervals() {}

    /** How many standard errors an interval reaches to each side. Infinite degrees of freedom give the normal distribution's. */
    public static double reach(double level, double degreesOfFreedom) {
        return Double.isInfinite(degreesOfFreedom)
                ? Math.sqrt(2) * Erf.erfInv(level)
                : new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability((1 + level) / 2);
    }

    /** The middle 95% of a bootstrap, in which a resample without a finite value does not count. Resamples run on any thread. */
    public static Interval bootstrap(double estimate, int resamples, IntToDoubleFunction valueOfResample) {
        double[] values = new double[resamples];
        Workers.runAll("Resampling", resamples, resample -> values[resample] = valueOfResample.applyAsDouble(resample));
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        int tail = sorted.length / 40;
        return new Interval(estimate, sorted[tail], sorted[sorted.length - 1 - tail]);
    }
}
