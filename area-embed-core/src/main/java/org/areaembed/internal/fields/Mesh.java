package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** So many knots, and which of them each knot and each area depends on. Knots are numbered by their {@link Dissection}. */
final class Mesh {
    static final int RING_STEPS = Knots.NEAREST / 2 + 1;

    final Dissection order;

    /** The points of all areas, and of the knots. */
    final double[][] areaPoints;

    final double[][] knotPoints;
    final int[] areasOfKnots;

    /** For each knot, the nearest of those that were chosen before it, and then itself. */
    final int[][] knotCliques;

    /** For each area, the nearest knots, or only its own if it is one. */
    final int[][] areaCliques;

    /** The areas' cliques in one array, each padded to the same length, which the busiest loops read much faster. */
    final int[] nearest;

    /**
     * For each area, the entries that join each of its padded knots to itself and to the five after it, in a ring. That is every pair,
     * the opposite ones twice, in loops of one length, which run much faster than those over a triangle.
     */
    final int[] rings;

    final int[][] knotEntries;
    final int[][] areaEntries;
    private final Map<Matern, Field> fields = new ConcurrentHashMap<>();

    /** In the arguments, knots are numbered in the order of their choice. */
    Mesh(double[][] areaPoints, List<Integer> areasOfKnots, List<int[]> earlierNearest, int[][] nearest) {
        this.areaPoints = areaPoints;
        int size = areasOfKnots.size();
        int[][] cliques = new int[size][];
        double[][] points = new double[size][];
        for (int knot = 0; knot < size; knot++) {
            cliques[knot] = IntStream.concat(Arrays.stream(earlierNearest.get(knot)), IntStream.of(knot))
                    .toArray();
            points[knot] = areaPoints[areasOfKnots.get(knot)];
            nearest[areasOfKnots.get(knot)] = new int[] {knot};
        }
        order = new Dissection(points, Stream.concat(Stream.of(cliques), Stream.of(nearest)));
        knotPoints = new double[size][];
        IntStream.range(0, size).forEach(knot -> knotPoints[order.positions[knot]] = points[knot]);
        this.areasOfKnots = new int[size];
        IntStream.range(0, size).forEach(knot -> this.areasOfKnots[order.positions[knot]] = areasOfKnots.get(knot));
        knotCliques = renumbered(cliques);
        areaCliques = renumbered(nearest);
        this.nearest = Stream.of(areaCliques)
                .flatMapToInt(clique -> Arrays.stream(Arrays.copyOf(clique, Knots.NEAREST)))
                .toArray();
        knotEntries = Stream.of(knotCliques).map(order::entriesOf).toArray(int[][]::new);
        areaEntries = Stream.of(areaCliques).map(order::entriesOf).toArray(int[][]::new);
        rings = new int[areaCliques.length * Knots.NEAREST * RING_STEPS];
        IntStream.range(0, areaCliques.length).forEach(this::fillRing);
    }

    private void fillRing(int area) {
        int[] triangle = areaEntries[area];
        for (int member = 0, next = area * Knots.NEAREST * RING_STEPS; member < Knots.NEAREST; member++) {
            for (int step = 0; step < RING_STEPS; step++) {
                int other = (member + step) % Knots.NEAREST;
                int row = Math.max(member, other);
                rings[next++] =
                        row < areaCliques[area].length ? triangle[row * (row + 1) / 2 + Math.min(member, other)] : 0;
            }
        }
    }

    int size() {
        return knotPoints.length;
    }

    Field field(Matern kernel) {
        return fields.computeIfAbsent(kernel, unused -> new Field(this, kernel));
    }

    private int[][] renumbered(int[][] cliques) {
        for (int[] clique : cliques) {
            Arrays.setAll(clique, member -> order.positions[clique[member]]);
        }
        return cliques;
    }
}
