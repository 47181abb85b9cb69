package org.areaembed.benchmarks;

import java.util.List;
import java.util.stream.LongStream;
import org.areaembed.benchmarks.PlantedShares.Speakers;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.shares.ShareModel;

/** How often the intervals of {@code ShareModel} hold planted shares, and how often place matters in each {@link NullWorld}. Argument: the number of seeds. */
public final class ShareChecks {
    /** Few and many people, who always, often or never repeat their own choices, and some who speak one of two lects. */
    static final List<Speakers> SPEAKERS = List.of(
            new Speakers(1500, 1, false),
            new Speakers(1500, 0, false),
            new Speakers(8000, 0.5, false),
            new Speakers(1500, 1, true));

    private ShareChecks() {}

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        for (PlantedShares.Pattern pattern : PlantedShares.Pattern.values()) {
            SPEAKERS.forEach(speakers ->
                    Stopwatch.report(pattern + " " + speakers + " coverage", coverage(pattern, speakers, seeds)));
        }
        for (NullWorld world : NullWorld.values()) {
            Stopwatch.report(world + " share of variables for which place matters", falseAlarms(world, seeds));
        }
    }

    static double coverage(PlantedShares.Pattern pattern, Speakers speakers, int seeds) {
        Areas areas = Sample.create().areas();
        return LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> new PlantedShares(areas, pattern, speakers, seed))
                .mapToDouble(world -> world.coverage(ShareModel.create().fit(world.pairs, world.corpus)))
                .average()
                .orElseThrow();
    }

    static double falseAlarms(NullWorld world, int seeds) {
        return LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> world.study(seed, false).shares())
                .flatMap(List::stream)
                .mapToDouble(shares -> shares.placeMatters() ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
