package org.areaembed.internal.contours;

import static org.areaembed.internal.contours.Tracer.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Erf;
import org.areaembed.geo.Areas;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Traces where the lead passes from one rival to another. One object serves any number of variables and threads. */
public final class Contours {
    /** Beyond this z-score, greater certainty says nothing more about where a line lies. */
    private static final double SUREST = 4;

    private static final int MOST_SMOOTHINGS = 4;

    /**
     * The border between two rivals, in degrees.
     *
     * @param left the rival with the lower number, which lies to the left of each line
     * @param band finds the land along the lines where no rival is sure, which takes far longer than the lines did
     */
    public record Contour(int left, int right, Geometry lines, Supplier<Geometry> band) {}

    private final Ground ground;
    private final Mesh mesh;

    public Contours(Areas areas) {
        ground = new Ground(areas);
        mesh = new Mesh(ground);
    }

    /**
     * Finds the border of each two rivals that meet.
     *
     * @param chances for each rival and area the probability that it leads there, or NaN if the area has no value
     * @param people for each area, those of its own
     * @param sure the probability from which a lead is beyond doubt
     */
    public List<Contour> between(double[][] chances, double[] people, double sure) {
        // As z-scores, chances change about evenly across a border.
        double[][] scores = Stream.of(chances)
                .map(own -> Arrays.stream(own).map(Contours::zScore).toArray())
                .toArray(double[][]::new);
        return new Contest(scores, people, Math.min(0.99 * SUREST, zScore(sure))).contours();
    }

    private static double zScore(double chance) {
        return Math.max(-SUREST, Math.min(SUREST, Math.sqrt(2) * Erf.erfInv(2 * Math.max(0, Math.min(1, chance)) - 1)));
    }

    /** One variable's rivals. A pair of them is numbered {@code left * rivals + right}. */
    private final class Contest {
        private final int rivals;
        private final double sure;
        private final Leads leads;
        private final Tracer tracer;
        private final double shortestRing;

        Contest(double[][] scores, double[] people, double sure) {
            this.sure = sure;
            rivals = scores.length;
            // Among 26 cantons each one matters, and among thousands of towns a single one is a speck.
            double across = Math.sqrt((double) Math.max(
                    1, Arrays.stream(scores[0]).filter(Double::isFinite).count()));
            int smallestPatch = (int) Math.ceil(across / 15);
            leads = new Leads(
                    mesh, scores, people, sure, Math.min(MOST_SMOOTHINGS, (int) (across / 30)), smallestPatch);
            tracer = new Tracer(mesh, Math.min(1.2, 0.3 + across / 50), Math.max(4, 120 / across));
            shortestRing = 3 * Math.sqrt(smallestPatch - 1);
        }

        List<Contour> contours() {
            Map<Integer, List<Curve>> byPair = tracer.borders(leads.holders, leads::tieBetween).stream()
                    .collect(Collectors.groupingBy(
                            curve -> pair(curve.left(), curve.right()), TreeMap::new, Collectors.toList()));
            return byPair.entrySet().stream()
                    .map(pair -> new Contour(
                            pair.getKey() / rivals,
                            pair.getKey() % rivals,
                            Ground.FACTORY.createMultiLineString(pair.getValue().stream()
                                    .flatMap(curve -> ground.clip(curve, leads::hasValue).stream())
                                    .toArray(LineString[]::new)),
                            () -> band(pair.getKey(), pair.getValue())))
                    .filter(contour -> !contour.lines.isEmpty())
                    .toList();
        }

        private int pair(int one, int other) {
            return Math.min(one, other) * rivals + Math.max(one, other);
        }

        private Geometry band(int pair, List<Curve> curves) {
            int[] nearest = nearestPairs();
            BitSet zone = new BitSet();
            IntStream.range(0, mesh.size())
                    .filter(vertex -> nearest[vertex] == pair)
                    .forEach(zone::set);
            // Wider than the doubt, so that the sure lands give the band its edge, and bands that meet overlap.
            for (int vertex : zone.stream().toArray()) {
                Arrays.stream(mesh.neighbors[vertex]).forEach(zone::set);
            }
            Geometry doubt = tracer.above(vertex -> zone.get(vertex) ? 1 : -1, 0, List.of());
            for (int rival : zone.stream()
                    .map(vertex -> leads.holders[vertex])
                    .filter(holder -> holder != NONE)
                    .distinct()
                    .toArray()) {
                Geometry certain = tracer.above(vertex -> certainty(rival, vertex), shortestRing, leads.cores);
                doubt = Ground.joined(Ground.polygonsOf(OverlayNGRobust.overlay(doubt, certain, OverlayNG.DIFFERENCE)));
            }
            PreparedGeometry lines =
                    PreparedGeometryFactory.prepare(Ground.FACTORY.createMultiLineString(curves.stream()
                            .map(curve -> Ground.FACTORY.createLineString(
                                    curve.points().toArray(Coordinate[]::new)))
                            .toArray(LineString[]::new)));
            Geometry alongLines = Ground.joined(
                    Ground.polygonsOf(doubt).stream().filter(lines::intersects).toList());
            return ground.clip(alongLines, leads::hasValue);
        }

        /** Above zero where a rival holds a vertex beyond doubt. */
        private double certainty(int rival, int vertex) {
            double score = leads.scores[rival][vertex];
            return (leads.holders[vertex] == rival ? score : Math.min(0, score)) - sure;
        }

        /** For each vertex, the pair whose border is the fewest steps away through doubt. */
        private int[] nearestPairs() {
            int[] holders = leads.holders;
            int[] nearest = new int[mesh.size()];
            Arrays.fill(nearest, NONE);
            Deque<Integer> queue = new ArrayDeque<>();
            for (int vertex = 0; vertex < mesh.size(); vertex++) {
                for (int other : mesh.neighbors[vertex]) {
                    if (nearest[vertex] == NONE
                            && holders[vertex] != holders[other]
                            && holders[vertex] != NONE
                            && holders[other] != NONE
                            && (leads.hasValue(vertex) || leads.hasValue(other))) {
                        nearest[vertex] = pair(holders[vertex], holders[other]);
                        queue.add(vertex);
                    }
                }
            }
            while (!queue.isEmpty()) {
                int vertex = queue.remove();
                if (leads.hasValue(vertex) && holders[vertex] != NONE && certainty(holders[vertex], vertex) <= 0) {
                    for (int other : mesh.neighbors[vertex]) {
                        if (nearest[other] == NONE) {
                            nearest[other] = nearest[vertex];
                            queue.add(other);
                        }
                    }
                }
            }
            return nearest;
        }
    }
}
