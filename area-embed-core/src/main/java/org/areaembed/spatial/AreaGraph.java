package org.areaembed.spatial;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * Areas without their polygons: each one's id, point and neighbors. An area that is a group, such as a speaker, may lack a
 * point, and is then near no other. Immutable.
 */
public final class AreaGraph implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int LARGEST_ISLAND = 49;
    private static final int LINKS_OFF_ISLAND = 3;

    private final AreaIds ids;
    private final List<GeoPoint> points;
    private final int[][] neighbors;

    private AreaGraph(AreaIds ids, List<GeoPoint> points, int[][] neighbors) {
        this.ids = ids;
        this.points = points;
        this.neighbors = neighbors;
    }

    /** Areas that have no neighbors yet. */
    public static AreaGraph of(List<String> ids, List<GeoPoint> points) {
        if (ids.isEmpty() || ids.size() != points.size()) {
            throw new IllegalArgumentException("There must be at least one id and a point for each, but there are "
                    + Text.count(ids.size(), "id") + " and " + Text.count(points.size(), "point"));
        }
        return new AreaGraph(new AreaIds(ids), List.copyOf(points), new int[ids.size()][0]);
    }

    /** The same areas with these neighbors added. A link counts in both directions. */
    public AreaGraph linking(Map<String, ? extends Collection<String>> links) {
        List<SortedSet<Integer>> linked = Stream.of(neighbors)
                .<SortedSet<Integer>>map(
                        own -> Arrays.stream(own).boxed().collect(Collectors.toCollection(TreeSet::new)))
                .toList();
        links.forEach((id, others) -> {
            int area = indexOf(id);
            for (String otherId : others) {
                int other = indexOf(otherId);
                if (other != area) {
                    linked.get(area).add(other);
                    linked.get(other).add(area);
                }
            }
        });
        return new AreaGraph(
                ids,
                points,
                linked.stream()
                        .map(set -> set.stream().mapToInt(Integer::intValue).toArray())
                        .toArray(int[][]::new));
    }

    /** The same areas, where the neighbors of each are all others of its region. An empty name is no region. */
    public AreaGraph linkingRegions(Function<String, String> regionOfId) {
        Map<String, List<String>> members = ids.stream().collect(Collectors.groupingBy(regionOfId));
        members.remove("");
        Map<String, List<String>> links = new HashMap<>();
        members.values().forEach(region -> region.forEach(id -> links.put(id, region)));
        return of(ids, points).linking(links);
    }

    /**
     * The same areas, where each area on an island is also linked to the three nearest areas off it. An island is any
     * group of under 50 connected areas, except the largest group.
     */
    public AreaGraph linkingIslands() {
        int[] landmass = components();
        int[] sizes = new int[size()];
        Arrays.stream(landmass).forEach(first -> sizes[first]++);
        int mainland = Math.min(
                LARGEST_ISLAND + 1, Math.max(2, Arrays.stream(sizes).max().orElseThrow()));
        PointIndex<GeoPoint> index = new PointIndex<>(points, GeoPoint::isKnown, GeoPoint::unitVector);
        Map<String, List<String>> links = new HashMap<>();
        IntStream.range(0, size())
                .filter(area -> sizes[landmass[area]] < mainland)
                .forEach(area -> {
                    List<String> offIsland = new ArrayList<>();
                    index.visitNearest(points.get(area), (other, kilometers) -> {
                        if (landmass[other] != landmass[area]) {
                            offIsland.add(ids.get(other));
                        }
                        return offIsland.size() < LINKS_OFF_ISLAND;
                    });
                    links.put(ids.get(area), offIsland);
                });
        return linking(links);
    }

    /** For each area, the position of the first area that it is connected to through neighbors. */
    public int[] components() {
        int[] first = new int[size()];
        Arrays.fill(first, -1);
        for (int start = 0; start < size(); start++) {
            Deque<Integer> open = new ArrayDeque<>(List.of(start));
            while (!open.isEmpty()) {
                int area = open.pop();
                if (first[area] < 0) {
                    first[area] = start;
                    Arrays.stream(neighbors[area]).forEach(open::push);
                }
            }
        }
        return first;
    }

    public int size() {
        return ids.size();
    }

    public List<String> ids() {
        return ids;
    }

    /** The position of an area in {@link #ids()}. An unknown id is an error that lists the nearest ones. */
    public int indexOf(String id) {
        return ids.positionOf(id);
    }

    /** {@link GeoPoint#NOWHERE} for a group without a point. */
    public GeoPoint point(String id) {
        return points.get(indexOf(id));
    }

    /** The points in the order of {@link #ids()}. */
    public List<GeoPoint> points() {
        return points;
    }

    /** Whether the area at a position has a point. Only a group can lack one. */
    public boolean hasPoint(int area) {
        return points.get(area).isKnown();
    }

    public List<String> neighbors(String id) {
        return Arrays.stream(neighbors[indexOf(id)]).mapToObj(ids::get).toList();
    }

    /** The positions of the neighbors of the area at a position, in rising order. */
    public int[] neighbors(int area) {
        return neighbors[area].clone();
    }

    /** The positions of the areas at most so many steps from one of the sources, which are zero steps away. */
    public BitSet within(int steps, IntPredicate isSource) {
        BitSet reached = new BitSet();
        int[] frontier = IntStream.range(0, size()).filter(isSource).toArray();
        for (int step = 0; step <= steps && frontier.length > 0; step++) {
            Arrays.stream(frontier).forEach(reached::set);
            frontier = Arrays.stream(frontier)
                    .flatMap(area -> Arrays.stream(neighbors[area]))
                    .filter(area -> !reached.get(area))
                    .distinct()
                    .toArray();
        }
        return reached;
    }

    /**
     * For each area that has a point and passes the test, the positions of so many of the nearest other such areas; none
     * for the rest.
     */
    public int[][] nearestAmong(IntPredicate isIncluded, int count) {
        PointIndex.requireAny(
                points.stream().filter(GeoPoint::isKnown), "Comparing each area with those nearest to it");
        int[] included = IntStream.range(0, size()).filter(isIncluded).toArray();
        PointIndex<GeoPoint> index = new PointIndex<>(
                Arrays.stream(included).mapToObj(points::get).toList(), GeoPoint::isKnown, GeoPoint::unitVector);
        int[][] nearest = new int[size()][0];
        Workers.runAll(included.length, own -> {
            List<Integer> found = new ArrayList<>();
            index.visitNearest(points.get(included[own]), (other, kilometers) -> {
                if (other != own) {
                    found.add(included[other]);
                }
                return found.size() < count;
            });
            nearest[included[own]] = found.stream().mapToInt(Integer::intValue).toArray();
        });
        return nearest;
    }

    /** The position here of each area of a selection. It is an error if one is not among these areas. */
    public int[] positionsOf(AreaGraph selection) {
        for (String id : selection.ids) {
            // Two boundary files can share ids by chance; then their points differ.
            if (!ids.contains(id) || !isSamePlace(point(id), selection.point(id))) {
                throw new IllegalArgumentException(
                        "This result was not made for these areas: it does not know the area " + Text.quote(id));
            }
        }
        return selection.ids.stream().mapToInt(this::indexOf).toArray();
    }

    private static boolean isSamePlace(GeoPoint one, GeoPoint other) {
        return one.equals(other) || one.kilometersTo(other) <= 0.001;
    }

    /** Whether the other graph has the same ids and points in the same order, whatever its neighbors. */
    public boolean hasSameAreas(AreaGraph other) {
        return ids.equals(other.ids) && points.equals(other.points);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaGraph graph && hasSameAreas(graph) && Arrays.deepEquals(neighbors, graph.neighbors);
    }

    @Override
    public int hashCode() {
        return ids.hashCode();
    }

    @Override
    public String toString() {
        long links = Arrays.stream(neighbors).mapToLong(list -> list.length).sum() / 2;
        long islands = Arrays.stream(neighbors).filter(list -> list.length == 0).count();
        long unplaced = points.stream().filter(point -> !point.isKnown()).count();
        return Text.count(size(), "area") + ", " + Text.count(links, "pair") + " of neighbors, "
                + Text.count(islands, "island")
                + (unplaced == 0 ? "" : ", " + Text.whole(unplaced) + " without a point");
    }
}
