package org.areaembed.benchmarks;

import java.util.stream.LongStream;

/** On how many seeds the atlas of each {@link NullWorld} shows a variable or regions. The argument is the number of seeds. */
public final class AtlasNulls {
    private AtlasNulls() {}

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        for (NullWorld world : NullWorld.values()) {
            Stopwatch.report(world + " seeds with any finding", (double) LongStream.rangeClosed(1, seeds)
                    .mapToObj(seed -> world.atlas(seed).findings())
                    .filter(found ->
                            !found.variables().isEmpty() || found.regions().isPresent())
                    .count());
        }
    }
}
