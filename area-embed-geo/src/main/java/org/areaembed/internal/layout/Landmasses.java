package org.areaembed.internal.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.projection.Projection;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** Sorts areas into a mainland and the groups that lie far from it, such as Alaska and Hawaii. */
final class Landmasses {
    /** Areas this near each other, as a share of the mainland's radius, are drawn together. */
    private static final double NEAR = 0.22;

    private Landmasses() {}

    /** Positions in the graph, the largest group first. There is only one unless most areas are connected. */
    static List<int[]> of(Areas areas) {
        AreaGraph graph = areas.graph();
        int[] groups = graph.components();
        List<int[]> connected = members(groups);
        int[] mainland = connected.get(0);
        if (connected.size() == 1 || 2 * mainland.length <= graph.size()) {
            return List.<int[]>of(IntStream.range(0, graph.size()).toArray());
        }
        List<GeoPoint> points =
                Arrays.stream(mainland).mapToObj(graph.points()::get).toList();
        GeoPoint center = Projection.centeredOn(points).unproject(0, 0);
        double reach =
                NEAR * points.stream().mapToDouble(center::kilometersTo).max().orElseThrow();
        PointIndex<GeoPoint> index = new PointIndex<>(graph.points(), GeoPoint::isKnown, GeoPoint::unitVector);
        for (int area = 0; area < groups.length; area++) {
            int own = area;
            if (groups[own] == groups[mainland[0]]) {
                continue;
            }
            // A chain of islands can reach far from its one point.
            double ownReach = reach + radiusOf(areas, graph.ids().get(area));
            index.visitNearest(graph.points().get(area), (other, kilometers) -> {
                int joining = groups[own];
                int joined = groups[other];
                int main = groups[mainland[0]];
                if (joining != joined
                        && joining != main
                        && kilometers <= (joined == main && ownReach < 2 * reach ? reach : ownReach)) {
                    Arrays.setAll(groups, each -> groups[each] == joining ? joined : groups[each]);
                }
                return kilometers <= ownReach && groups[own] != main;
            });
        }
        return members(groups);
    }

    private static double radiusOf(Areas areas, String id) {
        Projection projection = new Projection(areas.point(id));
        return Stream.of(areas.geometry(id).getCoordinates())
                .map(vertex -> projection.project(vertex.y, vertex.x))
                .mapToDouble(flat -> Math.hypot(flat.x, flat.y))
                .max()
                .orElseThrow();
    }

    private static List<int[]> members(int[] groups) {
        return IntStream.range(0, groups.length)
                .boxed()
                .collect(Collectors.groupingBy(area -> groups[area], LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> group.stream().mapToInt(Integer::intValue).toArray())
                .sorted(Comparator.comparingInt(group -> -group.length))
                .toList();
    }
}
