package org.areaembed.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.spatial.GetisOrd;

/**
 * On how many seeds each kind of finding appears in each {@link NullWorld}, and what is found once dialects are planted there.
 * Arguments: the number of seeds, and optionally some worlds.
 */
public final class FalseFindings {
    private FalseFindings() {}

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        Map<String, Predicate<Study>> findings = new LinkedHashMap<>();
        findings.put("a regional word", study -> !study.regionalWords().isEmpty());
        findings.put("a hot or cold spot", study -> study.hotSpots(GetisOrd.create()) > 0);
        findings.put(
                "a hot or cold spot among 20 nearest",
                study -> study.hotSpots(GetisOrd.create().nearest(20)) > 0);
        findings.put("real regions", Study::hasRealRegions);
        findings.put(
                "significant agreement with the sample's dialects",
                study -> study.agreementWithDialects().p().orElseThrow() <= 0.05);
        findings.put("an axis pair", study -> study.axisPairs() > 0);
        findings.put(
                "an axis better than nothing",
                study -> study.studentAxis().fit().isBetterThanNothing());
        for (NullWorld world : args.length > 1
                ? Stream.of(args).skip(1).map(NullWorld::valueOf).toList()
                : List.of(NullWorld.values())) {
            List<Study> studies = LongStream.rangeClosed(1, seeds)
                    .mapToObj(seed -> world.study(seed, false))
                    .toList();
            findings.forEach((name, isFound) -> Stopwatch.report(world + " seeds with " + name, (double)
                    studies.stream().filter(isFound).count()));
            Stopwatch.report(
                    world + " most pairs kept by MVP",
                    studies.stream().mapToInt(Study::pairsKeptByMvp).max().orElseThrow());
            if (world == NullWorld.HABITS) {
                Stopwatch.report(
                        world + " best held-out score",
                        studies.stream()
                                .mapToDouble(Study::bestHeldOutScore)
                                .max()
                                .orElseThrow());
            }
            Study planted = world.study(1, true);
            Stopwatch.report(
                    world + " planted: regional words", planted.regionalWords().size());
            Stopwatch.report(
                    world + " planted: hot or cold spots among 20 nearest",
                    planted.hotSpots(GetisOrd.create().nearest(20)));
            Stopwatch.report(world + " planted: real regions", planted.hasRealRegions() ? 1 : 0);
            Stopwatch.report(
                    world + " planted: V-measure",
                    planted.agreementWithDialects().vMeasure());
            Stopwatch.report(world + " planted: best held-out score", planted.bestHeldOutScore());
        }
    }
}
