package org.areaembed.regions;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * The strength of some regions, beside that of the regions which the same pipeline draws when areas of similar size swap
 * their people. Strength is the information that nearby areas' regions give about the words of an area's people, in bits per
 * thousand words.
 *
 * @param basis what was counted
 */
public record RegionControl(double strength, List<Double> shuffled, String basis) {
    private static final double CLEAR_MARGIN = 4;
    private static final double CLEAR_P = 0.01;

    public RegionControl {
        shuffled = List.copyOf(shuffled);
    }

    /** The share of all runs, the real one included, that are at least as strong as the real one. */
    public double p() {
        return (1.0 + asStrong()) / (1 + shuffled.size());
    }

    /** How many standard deviations of the shuffles the strength lies above their mean. */
    public double margin() {
        DescriptiveStatistics chance = chance();
        return (strength - chance.getMean()) / chance.getStandardDeviation();
    }

    /**
     * Whether p is at most 0.01, or at most 0.05 with a margin of 4. Then place matters, and the regions catch some of it; that
     * does not show that their number is right, or that their borders are sharp.
     */
    public boolean isReal() {
        return p() <= CLEAR_P || (p() <= 0.05 && margin() >= CLEAR_MARGIN);
    }

    @Override
    public String toString() {
        return verdict() + "\n"
                + String.format(
                        Locale.ROOT,
                        "  Strength %.2f, against %.2f to %.2f in %d shuffles; p %.3f, margin %.1f standard deviations; %s",
                        strength,
                        chance().getMin(),
                        chance().getMax(),
                        shuffled.size(),
                        p(),
                        margin(),
                        basis);
    }

    private String verdict() {
        if (isReal()) {
            return "The regions are real in that place matters: they are clearly stronger than those from shuffled locations.\nWhether these borders hold is another question, for stability(embedder).";
        }
        if (shuffled.size() < 19) {
            return "No verdict: that takes at least 19 repeats.";
        }
        if (p() <= 0.05) {
            return "The regions may be real: they are stronger than " + (asStrong() == 0 ? "all" : "nearly all")
                    + " of those from shuffled locations, but not by a clear margin."
                    + (shuffled.size() < 99 ? "\nTo settle it, use repeats(99)." : "");
        }
        return "The regions are not shown to be real: " + asStrong() + " of " + shuffled.size()
                + " shuffles of the locations gave regions at least as strong.";
    }

    private long asStrong() {
        return shuffled.stream().filter(other -> other >= strength).count();
    }

    private DescriptiveStatistics chance() {
        return new DescriptiveStatistics(
                shuffled.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
