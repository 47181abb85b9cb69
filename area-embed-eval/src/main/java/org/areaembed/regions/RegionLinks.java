package org.areaembed.regions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.AreaGraph;

/** Which areas with vectors count as touching, when regions must be in one piece. */
final class RegionLinks {
    private RegionLinks() {}

    /** Each empty area goes to the row fewest steps away, and two rows are linked where their territories meet. */
    static int[][] of(AreaGraph areasOnly, int[] areas) {
        AreaGraph graph = bridged(areasOnly.linkingIslands());
        int[] owners = new int[graph.size()];
        Arrays.fill(owners, -1);
        Deque<Integer> open = new ArrayDeque<>();
        for (int row = 0; row < areas.length; row++) {
            owners[areas[row]] = row;
            open.add(areas[row]);
        }
        List<IntStream.Builder> links =
                Stream.generate(IntStream::builder).limit(areas.length).toList();
        while (!open.isEmpty()) {
            int area = open.remove();
            for (int neighbor : graph.neighbors(area)) {
                if (owners[neighbor] < 0) {
                    owners[neighbor] = owners[area];
                    open.add(neighbor);
                } else if (owners[neighbor] != owners[area]) {
                    links.get(owners[area]).add(owners[neighbor]);
                }
            }
        }
        return links.stream().map(own -> own.build().toArray()).toArray(int[][]::new);
    }

    /**
     * Links each landmass to the larger ones where their coasts face each other, that is, where two areas are each other's nearest.
     * A large island would otherwise be a region of its own, whatever is spoken there.
     */
    private static AreaGraph bridged(AreaGraph graph) {
        int[] landmassOf = graph.components();
        List<List<Integer>> landmasses = IntStream.range(0, graph.size())
                .filter(graph::hasPoint)
                .boxed()
                .collect(Collectors.groupingBy(area -> landmassOf[area], TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(landmass -> -landmass.size()))
                .toList();
        Map<String, List<String>> bridges = new HashMap<>();
        List<Integer> larger = new ArrayList<>();
        for (List<Integer> landmass : landmasses) {
            Workers.stopIfInterrupted();
            if (!larger.isEmpty()) {
                PointIndex<Integer> here = indexOf(graph, landmass);
                PointIndex<Integer> across = indexOf(graph, larger);
                for (int area : landmass) {
                    int facing = larger.get(across.nearest(area));
                    if (landmass.get(here.nearest(facing)) == area) {
                        bridges.put(graph.ids().get(area), List.of(graph.ids().get(facing)));
                    }
                }
            }
            larger.addAll(landmass);
        }
        return bridges.isEmpty() ? graph : graph.linking(bridges);
    }

    private static PointIndex<Integer> indexOf(AreaGraph graph, List<Integer> areas) {
        return new PointIndex<>(
                areas, graph::hasPoint, area -> graph.points().get(area).unitVector());
    }
}
