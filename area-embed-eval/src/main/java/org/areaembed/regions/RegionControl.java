package org.areaembed.regions;

import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * The strength of some regions, beside that of the regions which the same pipeline draws when areas of similar size swap
 * their people. Strength is the information that nearby areas' regions give about the words of an area's people, in bits per
 * thousand words.
 *
 * @param strength that of the real regions
 * @param shuffled that of each shuffle
 * @param basis what was counted
 * @param provenance what made the regions
 */
public record RegionControl(double strength, List<Double> shuffled, String basis, Provenance provenance)
        implements Result {
    private static final double CLEAR_MARGIN = 4;
    private static final double CLEAR_P = 0.01;

    /**
     * Keeps a copy of the list.
     *
     * @param strength that of the real regions
     * @param shuffled that of each shuffle
     * @param basis what was counted
     * @param provenance what made the regions
     */
    public RegionControl {
        shuffled = List.copyOf(shuffled);
    }

    /** {@return the share of all runs, the real one included, that are at least as strong as the real one} */
    public double p() {
        return (1.0 + asStrong()) / (1 + shuffled.size());
    }

    /** {@return how many standard deviations of the shuffles the strength lies above their mean} */
    public double margin() {
        DescriptiveStatistics all = new DescriptiveStatistics();
        shuffled.forEach(all::addValue);
        return (strength - all.getMean()) / all.getStandardDeviation();
    }

    /**
     * {@return whether p is at most 0.01, or at most 0.05 with a margin of 4} Then place matters, and the regions catch some of it; that
     * does not show that their number is right, or that their borders are sharp.
     */
    public boolean isReal() {
        return p() <= CLEAR_P || (p() <= 0.05 && margin() >= CLEAR_MARGIN);
    }

    /** {@return a row for the real regions and then for each shuffle, with the columns shuffled and strength} */
    @Override
    public Table toTable() {
        return Table.ofRows(1 + shuffled.size())
                .flag("shuffled", run -> run > 0)
                .number("strength", "%.2f", run -> run == 0 ? strength : shuffled.get(run - 1))
                .build();
    }

    @Override
    public String toString() {
        return verdict() + "\n  Strength " + Text.decimal("%.2f", strength) + ", against "
                + Text.decimal("%.2f", Collections.min(shuffled)) + " to "
                + Text.decimal("%.2f", Collections.max(shuffled)) + " in " + shuffled.size() + " shuffles; p "
                + Text.decimal("%.3f", p()) + ", margin " + Text.decimal("%.1f", margin()) + " standard deviations; "
                + basis;
    }

    /** {@return what the control shows and what to do next, in a sentence or two} */
    public String verdict() {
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
}
