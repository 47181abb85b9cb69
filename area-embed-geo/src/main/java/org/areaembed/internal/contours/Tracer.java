package org.areaembed.internal.contours;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Follows the borders between the labels of a mesh's vertices from triangle to triangle. */
final class Tracer {
    /** No border runs along a vertex with this label. */
    static final int NONE = -1;

    private static final class Crossing {
        final int left;
        final int right;
        final Coordinate point;

        @Nullable
        Crossing next;

        boolean isReached;
        boolean isTraced;

        Crossing(int left, int right, Coordinate point) {
            this.left = left;
            this.right = right;
            this.point = point;
        }

        void leadTo(Crossing other) {
            next = other;
            other.isReached = true;
        }
    }

    private final Mesh mesh;
    private final double reach;
    private final double stepsPerSpacing;

    /** The curves are smoothed as {@link Curve#smoothed} says. */
    Tracer(Mesh mesh, double reach, double stepsPerSpacing) {
        this.mesh = mesh;
        this.reach = reach;
        this.stepsPerSpacing = stepsPerSpacing;
    }

    /** How far from one value to another zero lies, or half way if it is not between them. It keeps clear of both ends. */
    static double zeroBetween(double from, double to) {
        return from >= 0 && to <= 0 && from > to ? Math.max(0.01, Math.min(0.99, from / (from - to))) : 0.5;
    }

    /** The function tells how far along an edge its border lies, from the vertex with the lower label. */
    List<Curve> borders(int[] labels, ToDoubleBiFunction<Integer, Integer> shareOfEdge) {
        Map<List<Integer>, Crossing> onEdges = new LinkedHashMap<>();
        List<Crossing> junctions = new ArrayList<>();
        for (int[] corners : mesh.triangles) {
            int a = labels[corners[0]];
            int b = labels[corners[1]];
            int c = labels[corners[2]];
            if ((a == b && b == c) || a == NONE || b == NONE || c == NONE) {
                continue;
            }
            // With the lower label on its left, a border enters by an edge along which the labels rise.
            List<Crossing> entries = new ArrayList<>();
            List<Crossing> exits = new ArrayList<>();
            for (int corner = 0; corner < 3; corner++) {
                int from = corners[corner];
                int to = corners[(corner + 1) % 3];
                if (labels[from] != labels[to]) {
                    boolean rises = labels[from] < labels[to];
                    int low = rises ? from : to;
                    int high = rises ? to : from;
                    (rises ? entries : exits)
                            .add(onEdges.computeIfAbsent(
                                    List.of(low, high),
                                    edge -> new Crossing(
                                            labels[low],
                                            labels[high],
                                            Curve.between(
                                                    mesh.vertices.get(low),
                                                    mesh.vertices.get(high),
                                                    shareOfEdge.applyAsDouble(low, high)))));
                }
            }
            connect(entries, exits, junctions);
        }
        List<Curve> curves = new ArrayList<>();
        // What no line with a start has passed is a ring.
        List<Crossing> starts = Stream.concat(junctions.stream(), onEdges.values().stream())
                .sorted(Comparator.comparing(crossing -> crossing.isReached))
                .toList();
        for (Crossing start : starts) {
            if (!start.isTraced) {
                curves.add(follow(start).smoothed(reach, stepsPerSpacing));
            }
        }
        return curves;
    }

    /** Where a height is above zero, without islands and holes whose outline is shorter than so many spacings, unless they hold a kept point. */
    Geometry above(IntToDoubleFunction height, double shortest, List<Coordinate> kept) {
        int[] labels = IntStream.range(0, mesh.size())
                .map(vertex -> !mesh.isRim(vertex) && height.applyAsDouble(vertex) > 0 ? 0 : 1)
                .toArray();
        List<LinearRing> rings =
                borders(labels, (in, out) -> zeroBetween(height.applyAsDouble(in), height.applyAsDouble(out))).stream()
                        .filter(curve -> curve.isRing()
                                && (Curve.spacingsAlong(curve.points()) >= shortest
                                        || kept.stream()
                                                .anyMatch(point -> PointLocation.isInRing(
                                                        point, curve.points().toArray(Coordinate[]::new)))))
                        .map(curve ->
                                Ground.FACTORY.createLinearRing(curve.points().toArray(Coordinate[]::new)))
                        .sorted(Comparator.comparingDouble(ring -> Area.ofRing(ring.getCoordinates())))
                        .toList();
        Map<LinearRing, List<LinearRing>> holesByShell = new LinkedHashMap<>();
        rings.stream().filter(Tracer::isShell).forEach(shell -> holesByShell.put(shell, new ArrayList<>()));
        rings.stream()
                .filter(ring -> !isShell(ring))
                .forEach(hole -> holesByShell.entrySet().stream()
                        .filter(shell -> shell.getKey().getEnvelopeInternal().covers(hole.getEnvelopeInternal())
                                && PointLocation.isInRing(
                                        hole.getCoordinate(), shell.getKey().getCoordinates()))
                        .findFirst()
                        .ifPresent(shell -> shell.getValue().add(hole)));
        return Ground.valid(Ground.FACTORY.createMultiPolygon(holesByShell.entrySet().stream()
                .map(shell -> Ground.FACTORY.createPolygon(
                        shell.getKey(), shell.getValue().toArray(LinearRing[]::new)))
                .toArray(Polygon[]::new)));
    }

    private static boolean isShell(LinearRing ring) {
        return Orientation.isCCWArea(ring.getCoordinates());
    }

    /** Where three labels meet, their three borders end in the middle. */
    private static void connect(List<Crossing> entries, List<Crossing> exits, List<Crossing> junctions) {
        if (entries.size() + exits.size() == 2) {
            entries.get(0).leadTo(exits.get(0));
            return;
        }
        List<Coordinate> ends = Stream.concat(entries.stream(), exits.stream())
                .map(end -> end.point)
                .toList();
        Coordinate middle = Curve.between(Curve.between(ends.get(0), ends.get(1), 0.5), ends.get(2), 1 / 3.0);
        entries.forEach(entry -> entry.leadTo(new Crossing(entry.left, entry.right, middle)));
        for (Crossing exit : exits) {
            Crossing junction = new Crossing(exit.left, exit.right, middle);
            junction.leadTo(exit);
            junctions.add(junction);
        }
    }

    private static Curve follow(Crossing start) {
        List<Coordinate> points = new ArrayList<>();
        for (Crossing at = start; at != null; at = at.next) {
            points.add(at.point);
            if (at.isTraced) {
                break;
            }
            at.isTraced = true;
        }
        return new Curve(start.left, start.right, points);
    }
}
