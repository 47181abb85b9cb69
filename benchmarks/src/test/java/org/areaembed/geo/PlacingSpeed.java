package org.areaembed.geo;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.text.Posts;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The processor seconds that it takes to find the area of every post with {@link PointInAreas}, with {@link Outline} under
 * an STR tree, and with JTS alone, taken in turns; and the heap that each needs. Arguments: posts, areas, id property.
 */
final class PlacingSpeed {
    private static final int ROUNDS = 3;

    private PlacingSpeed() {}

    public static void main(String[] args) {
        Areas read = Areas.read(Path.of(args[1]), args[2]);
        List<Coordinate> points = new ArrayList<>();
        Posts.read(Path.of(args[0]))
                .forEach(post -> post.location()
                        .ifPresent(point -> points.add(new Coordinate(point.longitude(), point.latitude()))));
        List<Area> areas = weigh(
                "outlines",
                () -> read.ids().stream()
                        .map(id -> Area.of(id, read.geometry(id), Map.of()))
                        .toList());

        Map<String, ToIntFunction<Coordinate>> ways = new LinkedHashMap<>();
        PointInAreas own = weigh("PointInAreas", () -> new PointInAreas(areas));
        ways.put("PointInAreas", point -> own.find(point.x, point.y));
        ways.put(
                "Outline",
                inTree(areas, (area, point) -> areas.get(area).outline().contains(point.x, point.y)));
        List<IndexedPointInAreaLocator> locators =
                weigh("JTS", () -> areas.stream().map(PlacingSpeed::locatorOf).toList());
        ways.put("JTS", inTree(areas, (area, point) -> locators.get(area).locate(point) != Location.EXTERIOR));

        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (int round = 1; round <= ROUNDS; round++) {
            for (Map.Entry<String, ToIntFunction<Coordinate>> way : ways.entrySet()) {
                long start = clock.getCurrentThreadCpuTime();
                long checksum =
                        points.stream().mapToInt(way.getValue()).asLongStream().sum();
                Stopwatch.report(way.getKey() + " round " + round, (clock.getCurrentThreadCpuTime() - start) / 1e9);
                if (round == ROUNDS) {
                    Stopwatch.report(way.getKey() + " checksum", (double) checksum);
                }
            }
        }
        Stopwatch.report("areas", read.size());
    }

    private static IndexedPointInAreaLocator locatorOf(Area area) {
        IndexedPointInAreaLocator locator =
                new IndexedPointInAreaLocator(area.outline().toGeometry());
        // The first query builds the index.
        locator.locate(area.outline().envelope.centre());
        return locator;
    }

    /** Finds the smallest area that holds a point, or -1. */
    private static ToIntFunction<Coordinate> inTree(List<Area> areas, BiPredicate<Integer, Coordinate> holds) {
        STRtree tree = new STRtree(4);
        double[] sizes =
                areas.stream().mapToDouble(area -> area.outline().squareDegrees).toArray();
        for (int area = 0; area < sizes.length; area++) {
            tree.insert(areas.get(area).outline().envelope, area);
        }
        tree.build();
        return point -> {
            int[] best = {-1};
            tree.query(new Envelope(point), item -> {
                Integer area = (Integer) item;
                if ((best[0] < 0 || sizes[area] < sizes[best[0]]) && holds.test(area, point)) {
                    best[0] = area;
                }
            });
            return best[0];
        };
    }

    private static <T> T weigh(String name, Supplier<T> make) {
        double before = Stopwatch.liveMegabytes();
        T made = make.get();
        Stopwatch.report(name + " megabytes", Stopwatch.liveMegabytes() - before);
        return made;
    }
}
