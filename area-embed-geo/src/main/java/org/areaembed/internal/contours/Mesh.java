package org.areaembed.internal.contours;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.AreaGraph;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HilbertEncoder;
import org.locationtech.jts.index.quadtree.Quadtree;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.triangulate.IncrementalDelaunayTriangulator;
import org.locationtech.jts.triangulate.quadedge.QuadEdgeSubdivision;
import org.locationtech.jts.triangulate.quadedge.Vertex;

/**
 * The Delaunay triangles between the areas' points, which are small where the areas are. The first vertices are the areas.
 * Then come buoys off the coast, which let a line reach the shore and keep two sides of a bay apart, and last a distant rim.
 */
final class Mesh {
    private static final int RIM = 12;
    private static final int BUOYS_TRIED = 6;

    /** A buoy keeps this many spacings from every other vertex. */
    private static final double CLEARANCE = 0.75;

    /** Each with the usual distance to its neighbors as its z. */
    final List<Coordinate> vertices = new ArrayList<>();

    /** Counter-clockwise. */
    final List<int[]> triangles;

    /** Of areas that share a point, only one has any. */
    final int[][] neighbors;

    final AreaGraph graph;

    Mesh(Ground ground) {
        graph = ground.areas.graph();
        graph.points().forEach(point -> vertices.add(ground.toPlane(point)));
        measureSpacings();
        addBuoys(ground);
        Envelope extent = extent();
        for (int step = 0; step < RIM; step++) {
            vertices.add(
                    around(extent.centre(), extent.getDiameter(), 2 * Math.PI * step / RIM, extent.getDiameter() / 8));
        }
        triangles = triangulate();
        neighbors = link();
    }

    int size() {
        return vertices.size();
    }

    boolean isRim(int vertex) {
        return vertex >= size() - RIM;
    }

    /** How much one vertex counts in an average at another. */
    double nearness(int vertex, int other) {
        return 1 / vertices.get(vertex).distance(vertices.get(other));
    }

    private void measureSpacings() {
        double[] spacings = IntStream.range(0, graph.size())
                .mapToDouble(area -> Arrays.stream(graph.neighbors(area))
                        .mapToDouble(other -> vertices.get(area).distance(vertices.get(other)))
                        .average()
                        .orElse(0))
                .toArray();
        double[] known =
                Arrays.stream(spacings).filter(spacing -> spacing > 0).sorted().toArray();
        double usual = known.length > 0
                ? known[known.length / 2]
                : Math.max(1, extent().getDiameter() / Math.sqrt(graph.size()));
        for (int area = 0; area < spacings.length; area++) {
            vertices.get(area).setZ(spacings[area] > 0 ? spacings[area] : usual);
        }
    }

    private void addBuoys(Ground ground) {
        STRtree points = new STRtree();
        vertices.forEach(point -> points.insert(new Envelope(point), point));
        Quadtree buoys = new Quadtree();
        for (Coordinate point : List.copyOf(vertices)) {
            Workers.stopIfInterrupted();
            for (int step = 0; step < BUOYS_TRIED; step++) {
                Coordinate buoy = around(point, 1.2 * point.z, 2 * Math.PI * step / BUOYS_TRIED, point.z);
                Envelope room = new Envelope(buoy);
                room.expandBy(CLEARANCE * point.z);
                if (isClear(buoy, points.query(room))
                        && isClear(buoy, buoys.query(room))
                        && !ground.holds(buoy, area -> true)) {
                    buoys.insert(new Envelope(buoy), buoy);
                    vertices.add(buoy);
                }
            }
        }
    }

    private static boolean isClear(Coordinate buoy, List<?> near) {
        return near.stream().noneMatch(other -> buoy.distance((Coordinate) other) < CLEARANCE * buoy.z);
    }

    private static Coordinate around(Coordinate center, double distance, double angle, double spacing) {
        return new Coordinate(
                center.x + distance * StrictMath.cos(angle), center.y + distance * StrictMath.sin(angle), spacing);
    }

    private Envelope extent() {
        Envelope extent = new Envelope();
        vertices.forEach(extent::expandToInclude);
        return extent;
    }

    private List<int[]> triangulate() {
        Envelope extent = extent();
        QuadEdgeSubdivision subdivision = new QuadEdgeSubdivision(extent, 1e-7);
        IncrementalDelaunayTriangulator triangulator = new IncrementalDelaunayTriangulator(subdivision);
        // The search for a vertex's triangle starts from the last, so it is short along a Hilbert curve.
        HilbertEncoder curve = new HilbertEncoder(12, extent);
        int[] codes = vertices.stream()
                .mapToInt(vertex -> curve.encode(new Envelope(vertex)))
                .toArray();
        IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparingInt(vertex -> codes[vertex]))
                .forEach(vertex -> {
                    Workers.stopIfInterrupted();
                    triangulator.insertSite(new Vertex(vertices.get(vertex).x, vertices.get(vertex).y, vertex));
                });
        List<?> found = subdivision.getTriangleVertices(false);
        return found.stream()
                .map(corners -> Stream.of((Vertex[]) corners)
                        .mapToInt(corner -> (int) corner.getZ())
                        .toArray())
                .toList();
    }

    private int[][] link() {
        int[][] links = new int[size()][0];
        for (int[] corners : triangles) {
            for (int corner = 0; corner < 3; corner++) {
                int[] own = Arrays.copyOf(links[corners[corner]], links[corners[corner]].length + 1);
                own[own.length - 1] = corners[(corner + 1) % 3];
                links[corners[corner]] = own;
            }
        }
        return links;
    }
}
