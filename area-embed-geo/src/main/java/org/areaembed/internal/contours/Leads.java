package org.areaembed.internal.contours;

import static org.areaembed.internal.contours.Tracer.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.areaembed.internal.privacy.Privacy;
import org.locationtech.jts.geom.Coordinate;

/**
 * Which of several rivals holds each vertex of a mesh. A rival holds a patch where it scores highest, if the patch is no
 * speck, rests on more than one small place, and has a sure score somewhere. The patches that are held then grow over the others.
 */
final class Leads {
    /** So many people in one area can carry a patch alone. Fewer may be one circle of friends. */
    private static final int CITY = 50;

    /** For each rival and vertex, smoothed. */
    final double[][] scores;

    /** {@link Tracer#NONE} where no held patch reaches. */
    final int[] holders;

    /** The point of a sure area in each patch that is held. No band of doubt may cover it. */
    final List<Coordinate> cores = new ArrayList<>();

    private final Mesh mesh;
    private final BitSet valued = new BitSet();

    /** The scores are for each rival and area, and NaN where an area has none. */
    Leads(Mesh mesh, double[][] byArea, double[] people, double sure, int smoothings, int smallestPatch) {
        this.mesh = mesh;
        IntStream.range(0, byArea[0].length)
                .filter(area -> !Double.isNaN(byArea[0][area]))
                .forEach(valued::set);
        scores = new double[byArea.length][];
        Arrays.setAll(scores, rival -> smoothed(Arrays.copyOf(byArea[rival], mesh.size()), smoothings));
        holders = new int[mesh.size()];
        Arrays.fill(holders, NONE);
        holdPatches(byArea, people, sure, smallestPatch);
        growPatches();
        extendBeyondValues();
    }

    boolean hasValue(int vertex) {
        return valued.get(vertex);
    }

    /** How far from one vertex to the next their two holders score the same. */
    double tieBetween(int from, int to) {
        double[] own = scores[holders[from]];
        double[] other = scores[holders[to]];
        return Tracer.zeroBetween(own[from] - other[from], own[to] - other[to]);
    }

    private double[] smoothed(double[] values, int times) {
        double[] current = values;
        for (int time = 0; time < times; time++) {
            double[] next = current.clone();
            for (int area = valued.nextSetBit(0); area >= 0; area = valued.nextSetBit(area + 1)) {
                double around = meanAround(area, current, valued);
                next[area] = Double.isNaN(around) ? current[area] : (current[area] + around) / 2;
            }
            current = next;
        }
        return current;
    }

    private double meanAround(int vertex, double[] values, BitSet known) {
        double sum = 0;
        double total = 0;
        for (int other : mesh.neighbors[vertex]) {
            if (known.get(other)) {
                double weight = mesh.nearness(vertex, other);
                sum += weight * values[other];
                total += weight;
            }
        }
        return sum / total;
    }

    private void holdPatches(double[][] byArea, double[] people, double sure, int smallest) {
        int[] best = new int[mesh.size()];
        Arrays.setAll(best, vertex -> hasValue(vertex) ? bestOf(IntStream.range(0, scores.length), vertex) : NONE);
        BitSet seen = new BitSet();
        for (int start = valued.nextSetBit(0); start >= 0; start = valued.nextSetBit(start + 1)) {
            if (seen.get(start)) {
                continue;
            }
            int rival = best[start];
            List<Integer> patch = patchAround(start, best, seen, area -> Arrays.stream(mesh.neighbors[area]));
            Optional<Integer> core = patch.stream()
                    .filter(area -> byArea[rival][area] >= sure)
                    .max(Comparator.comparingDouble(area -> scores[rival][area]));
            if (core.isPresent() && patch.size() >= smallest && hasEnoughPeople(start, best, people)) {
                patch.forEach(area -> holders[area] = rival);
                int surest = core.get();
                cores.add(mesh.vertices.get(surest));
                if (scores[rival][surest] < sure) {
                    // Smoothing must not take away the certainty on which the line rests.
                    IntStream.range(0, scores.length).forEach(each -> scores[each][surest] = byArea[each][surest]);
                }
            }
        }
    }

    /** The areas with the same leader that the links reach, which are then seen. */
    private static List<Integer> patchAround(int start, int[] best, BitSet seen, IntFunction<IntStream> links) {
        List<Integer> patch = new ArrayList<>(List.of(start));
        seen.set(start);
        for (int index = 0; index < patch.size(); index++) {
            for (int other : links.apply(patch.get(index)).toArray()) {
                if (best[other] == best[start] && !seen.get(other)) {
                    seen.set(other);
                    patch.add(other);
                }
            }
        }
        return patch;
    }

    /** One place lends its lead to the empty areas around it, so their number proves nothing. */
    private boolean hasEnoughPeople(int start, int[] best, double[] people) {
        // Two long areas can share a border and no triangle.
        IntFunction<IntStream> links = area ->
                IntStream.concat(Arrays.stream(mesh.neighbors[area]), Arrays.stream(mesh.graph.neighbors(area)));
        DoubleSummaryStatistics own = patchAround(start, best, new BitSet(), links).stream()
                .mapToDouble(area -> people[area])
                .summaryStatistics();
        return own.getMax() >= CITY || own.getSum() - own.getMax() >= Privacy.FEWEST_PEOPLE;
    }

    /** The strongest claim goes first, so two patches meet about where they score the same. */
    private void growPatches() {
        record Claim(int area, int rival, double score) {}
        PriorityQueue<Claim> claims = new PriorityQueue<>(
                Comparator.comparingDouble(Claim::score).reversed().thenComparingInt(Claim::area));
        valued.stream()
                .filter(area -> holders[area] != NONE)
                .forEach(area -> open(area)
                        .forEach(other -> claims.add(new Claim(other, holders[area], scores[holders[area]][other]))));
        while (!claims.isEmpty()) {
            Claim claim = claims.remove();
            if (holders[claim.area] == NONE) {
                holders[claim.area] = claim.rival;
                open(claim.area)
                        .forEach(other -> claims.add(new Claim(other, claim.rival, scores[claim.rival][other])));
            }
        }
    }

    private IntStream open(int area) {
        return Arrays.stream(mesh.neighbors[area]).filter(other -> hasValue(other) && holders[other] == NONE);
    }

    /** Ring by ring, so that a line runs on to the very edge of the areas with values. */
    private void extendBeyondValues() {
        BitSet known = (BitSet) valued.clone();
        for (BitSet ring = valued; !ring.isEmpty(); known.or(ring)) {
            BitSet next = new BitSet();
            ring.stream()
                    .forEach(vertex -> Arrays.stream(mesh.neighbors[vertex]).forEach(next::set));
            next.andNot(known);
            next.stream().forEach(vertex -> {
                for (double[] own : scores) {
                    own[vertex] = meanAround(vertex, own, known);
                }
                holders[vertex] = bestOf(
                        Arrays.stream(mesh.neighbors[vertex])
                                .filter(known::get)
                                .map(other -> holders[other])
                                .filter(rival -> rival != NONE),
                        vertex);
            });
            ring = next;
        }
    }

    private int bestOf(IntStream rivals, int vertex) {
        return rivals.reduce((one, other) -> scores[other][vertex] > scores[one][vertex] ? other : one)
                .orElse(NONE);
    }
}
