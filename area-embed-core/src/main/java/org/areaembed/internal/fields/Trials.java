package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Normal;

/** How often something was chosen in each area that had the choice, and by how few people. Immutable. */
public final class Trials {
    /**
     * One area's counts, whose log odds are the offset plus the scale times the value to be estimated.
     *
     * @param repeats how many other uses come from the same person as a use drawn at random
     * @param carried further repeats, which count only as far as people's habits differ between periods
     * @param elsewhere repeats in other areas, which add to the noise of a region but not to that of the area
     */
    public record Count(
            int area,
            double chosen,
            double all,
            double repeats,
            double carried,
            double elsewhere,
            double offset,
            double scale) {}

    /** How far a person's uses are alike, from 0 for independent uses, and the same for the {@linkplain Count#carried carried} repeats. */
    record Habits(double own, double carried) {
        /** Each person counts once. */
        static final Habits USUAL = new Habits(1, 1);
    }

    static final double MOST_HABIT = 2;
    private static final double FEWEST_EXPECTED = 1;
    private static final double FEWEST_EXPECTED_ALONE = 5;
    private static final double LEAST_HABIT = 0.01;
    private static final double MANY_PAIRS = 15;

    /** The positions of the areas with some uses. All other arrays are in this order. */
    final int[] areas;

    final double[] shares;
    final double[] offsets;
    final double[] scales;

    /** The habit that is assumed even if the counts show less. */
    final double leastHabit;

    private final boolean arePairs;
    private final double meanSquaredScale;

    final double[] uses;
    private final double[] usesOfAPerson;

    final double[] repeats;
    final double[] carried;
    private final double[] elsewhere;

    /** The repeats, if the people are as few as they can be. */
    private final double[] mostRepeats;

    /** Each argument has a value for every area: the uses that were the thing, all uses, and how many come from one person. */
    public Trials(double[] chosen, double[] all, double[] usesOfAPerson) {
        this(chosen, all, usesOfAPerson, usesOfAPerson);
    }

    /** For people whose number is an estimate. The test of differences takes the most uses that can come from one person. */
    public Trials(double[] chosen, double[] all, double[] usesOfAPerson, double[] mostOfAPerson) {
        areas = IntStream.range(0, all.length).filter(area -> all[area] > 0).toArray();
        uses = Dense.pick(all, areas);
        shares = MathArrays.ebeDivide(Dense.pick(chosen, areas), uses);
        this.usesOfAPerson = Arrays.stream(areas)
                .mapToDouble(area -> Math.max(1, usesOfAPerson[area]))
                .toArray();
        repeats = repeatsOf(usesOfAPerson);
        mostRepeats = repeatsOf(mostOfAPerson);
        carried = new double[areas.length];
        elsewhere = carried;
        offsets = new double[areas.length];
        scales = new double[areas.length];
        Arrays.fill(scales, 1);
        leastHabit = LEAST_HABIT;
        arePairs = false;
        meanSquaredScale = 1;
    }

    /** No two counts are of one area, and each has some uses. */
    public static Trials of(List<Count> counts) {
        return new Trials(counts, false, LEAST_HABIT);
    }

    /** The same for pairs of uses from two periods. Unless it is known who is in both, each person counts at most once. */
    public static Trials ofPairs(List<Count> counts, boolean knowsOverlap) {
        return new Trials(counts, true, knowsOverlap ? LEAST_HABIT : 1);
    }

    private Trials(List<Count> counts, boolean arePairs, double leastHabit) {
        this.arePairs = arePairs;
        this.leastHabit = leastHabit;
        areas = counts.stream().mapToInt(Count::area).toArray();
        uses = counts.stream().mapToDouble(Count::all).toArray();
        shares = MathArrays.ebeDivide(counts.stream().mapToDouble(Count::chosen).toArray(), uses);
        repeats = counts.stream().mapToDouble(Count::repeats).toArray();
        carried = counts.stream().mapToDouble(Count::carried).toArray();
        elsewhere = counts.stream().mapToDouble(Count::elsewhere).toArray();
        mostRepeats = MathArrays.ebeAdd(repeats, carried);
        usesOfAPerson = Arrays.stream(repeats).map(more -> 1 + more).toArray();
        offsets = counts.stream().mapToDouble(Count::offset).toArray();
        scales = counts.stream().mapToDouble(Count::scale).toArray();
        meanSquaredScale = Dense.dot(scales, scales) / scales.length;
    }

    /**
     * The uses of a person to reckon with, if so many of the people who were counted may be one. It is halfway to that bound, because
     * the uses are also taken to be spread unevenly, which doubles the repeats.
     */
    public static double mostOfAPerson(double usesOfAPerson, double mayBeOne) {
        return usesOfAPerson * (1 + mayBeOne) / 2;
    }

    /** Uses are taken to be spread over the people at random, so that some have many more than others. */
    public static double repeatsOf(double usesOfAPerson, double uses) {
        double each = Math.max(1, usesOfAPerson);
        return (each - 1) * 2 / (1 + Math.min(1, each / uses));
    }

    private double[] repeatsOf(double[] usesOfAPerson) {
        double[] found = new double[areas.length];
        Arrays.setAll(found, index -> repeatsOf(usesOfAPerson[areas[index]], uses[index]));
        return found;
    }

    /**
     * How many independent uses an area's uses are worth. With a habit of 0 each counts, and with 1 each person counts once. It is
     * above 1 where a few people have most of the uses.
     */
    double size(int index, Habits habits) {
        return uses[index] / (1 + habits.own * (repeats[index] + elsewhere[index]) + habits.carried * carried[index]);
    }

    /** The {@link #size} by which the area's own share scatters. */
    double sizeAlone(int index, Habits habits) {
        return uses[index] / (1 + habits.own * repeats[index] + habits.carried * carried[index]);
    }

    /** Whether an area tells how far areas differ by themselves. Among few pairs, one person's change of mind would pass for that. */
    boolean tellsOfOwn(int index) {
        return !arePairs || size(index, Habits.USUAL) * scales[index] * scales[index] >= MANY_PAIRS;
    }

    /** How much an area of some size tells of habits. Pairs are few where people agree, so these would make habits look weak. */
    double tellsOfHabits(int index, double size) {
        return arePairs ? Math.min(1, size / MANY_PAIRS) * scales[index] * scales[index] / meanSquaredScale : 1;
    }

    public boolean isEmpty() {
        return areas.length == 0;
    }

    /** The shares that the areas would have with one value for all. */
    double[] commonShares() {
        double[] common = new double[areas.length];
        if (Arrays.stream(offsets).allMatch(offset -> offset == 0)
                && Arrays.stream(scales).allMatch(scale -> scale == 1)) {
            Arrays.fill(common, overall());
        } else {
            double value = CommonValue.of(this).estimate().center();
            Arrays.setAll(common, index -> LogitNormal.shareAt(offsets[index] + scales[index] * value));
        }
        return common;
    }

    /** For every area, about how many more people made the choice than the overall share would have. */
    public double[] surplus(int areaCount) {
        double overall = overall();
        double[] surplus = new double[areaCount];
        for (int index = 0; index < areas.length; index++) {
            surplus[areas[index]] = uses[index] / usesOfAPerson[index] * (shares[index] - overall);
        }
        return surplus;
    }

    /** The share over all areas, which is never quite 0 or 1. */
    private double overall() {
        double chosen = 0.5;
        double all = 1;
        for (int index = 0; index < areas.length; index++) {
            chosen += shares[index] * size(index, Habits.USUAL);
            all += size(index, Habits.USUAL);
        }
        return chosen / all;
    }

    /**
     * The p-value of the areas' shares differing, wherever the areas lie, by a weighted Pearson statistic. A corpus lets a person weigh
     * at most three times the usual, so no habits make the uses worth less than they do here.
     */
    public double pOfDifferences() {
        double[] common = commonShares();
        double[] sizes = leastSizes();
        double usual = StatUtils.mean(sizes);
        double mean = 0;
        double variance = 0;
        double statistic = 0;
        for (int index = 0; index < areas.length; index++) {
            double share = common[index];
            double spread = share * (1 - share);
            double expected = sizes[index] * spread;
            // The statistic is far from chi-squared where few uses are expected.
            if (expected >= FEWEST_EXPECTED) {
                double weight = sizes[index] / (sizes[index] + usual);
                statistic += weight * sizes[index] * Math.pow(shares[index] - share, 2) / spread;
                mean += weight;
                variance += weight * weight * (2 + 1 / expected);
            }
        }
        return mean == 0 ? 1 : Gamma.regularizedGammaQ(mean * mean / variance, statistic * mean / variance);
    }

    /**
     * The p-value of one area differing from all the others, as a large city may. Among many alike areas, a sum over all would hide it.
     * By Bonferroni's rule, each area gets a part of the level in proportion to its size.
     */
    double pOfOneArea() {
        double[] common = commonShares();
        double[] sizes = leastSizes();
        double total = StatUtils.sum(sizes);
        double least = 1;
        for (int index = 0; index < areas.length; index++) {
            double part = sizes[index] / total;
            double others = (total - sizes[index]) * common[index] * (1 - common[index]);
            if (Math.min(others, sizes[index] * common[index] * (1 - common[index])) >= FEWEST_EXPECTED_ALONE) {
                double deviance = 2
                        * sizes[index]
                        * (divergence(shares[index], common[index]) + divergence(1 - shares[index], 1 - common[index]));
                least = Math.min(least, Normal.twoSidedP(Math.sqrt(Math.max(0, deviance) / (1 - part))) / part);
            }
        }
        return least;
    }

    private double[] leastSizes() {
        double[] sizes = new double[areas.length];
        Arrays.setAll(sizes, index -> uses[index] / (1 + MOST_HABIT * mostRepeats[index]));
        return sizes;
    }

    private static double divergence(double share, double expected) {
        return share <= 0 ? 0 : share * Math.log(share / expected);
    }
}
