package org.areaembed.internal.fields;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/**
 * Chooses the areas that carry a surface, from coarse to fine, and more of them where more people live. Every other area takes
 * its value from the knots nearest to it. Meshes are built on first use, and are shared by all threads.
 */
public final class Knots {
    /** The loops of {@link Field} over a ring are written out for this number. */
    static final int NEAREST = 10;

    private static final int COARSEST = 256;

    /** Gives the empty parts of a map a few knots too. */
    private static final double WEIGHT_OF_NOBODY = 0.02;

    /** In square kilometers. It keeps an area distinct from a knot on the same point. */
    private static final double APART = 1e-12;

    /** For each area, its point in kilometers from the center of the Earth. Distances are chords. */
    final double[][] points;

    private final double[][] axes;
    private final double[] weights;
    private final double radiusKm;
    private final int finest;
    private final List<Integer> chosen = new ArrayList<>();
    private final List<int[]> earlierNearest = new ArrayList<>();
    private final Map<Integer, Mesh> meshes = new HashMap<>();

    /** For each area, the nearest knots so far and their squared distances, in rising order. */
    private final int[][] nearest;

    private final double[][] squares;
    private final double[] farthest;
    private final int[] serving;

    /** For each knot, how badly it serves the people to whom it is the nearest. */
    private final double[] strain;

    /** The points are unit vectors. */
    public Knots(List<double[]> unitVectors, double[] people) {
        points = unitVectors.stream()
                .map(vector -> MathArrays.scale(PointIndex.EARTH_RADIUS_KM, vector))
                .toArray(double[][]::new);
        axes = Dense.transposed(points);
        weights = Arrays.stream(people)
                .map(count -> Math.sqrt(count) + WEIGHT_OF_NOBODY)
                .toArray();
        radiusKm = radiusOf(
                IntStream.range(0, people.length)
                        .filter(area -> people[area] > 0)
                        .toArray(),
                0.5);
        // Factoring a mesh costs its size to the power 1.5.
        finest = (int) Math.min(points.length, Math.max(4 * COARSEST, 5 * Math.pow(points.length, 2.0 / 3)));
        nearest = new int[points.length][NEAREST];
        squares = new double[points.length][NEAREST];
        Stream.of(squares).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        farthest = new double[points.length];
        Arrays.fill(farthest, Double.POSITIVE_INFINITY);
        serving = new int[points.length];
        strain = new double[finest];
    }

    public int areaCount() {
        return points.length;
    }

    /** The distance from their middle within which half of the inhabited areas lie. It sets the scale of the map. */
    double radiusKm() {
        return radiusKm;
    }

    /** The range that a surface is expected to have on this map. */
    double usualRangeKm() {
        return 0.7 * radiusKm;
    }

    /** The distance from their middle within which a share of some areas lie. It is above zero. */
    public double radiusOf(int[] areas, double share) {
        double[] middle = Stream.of(axes)
                .mapToDouble(axis -> new Median().evaluate(Dense.pick(axis, areas)))
                .toArray();
        double[] away = Arrays.stream(areas)
                .mapToDouble(area -> MathArrays.distance(points[area], middle))
                .filter(kilometers -> kilometers > 0)
                .toArray();
        return away.length == 0 ? 1 : new Percentile().evaluate(away, 100 * share);
    }

    /** The mesh on which to begin. */
    Mesh coarse() {
        return mesh(Math.max(COARSEST, Integer.highestOneBit((int) (4 * Math.sqrt(points.length)))));
    }

    /** The mesh with twice the knots, or the same one if it is the finest. */
    Mesh finerThan(Mesh mesh) {
        return mesh(2 * mesh.size());
    }

    /** Each mesh is made when the last of its knots is chosen, so none depends on the order of the calls. */
    private synchronized Mesh mesh(int wanted) {
        int size = Math.min(wanted, finest);
        while (chosen.size() < size) {
            Workers.stopIfInterrupted();
            add(chosen.isEmpty() ? Dense.largest(weights) : neediest());
            int count = chosen.size();
            if (count == finest || (count >= COARSEST && Integer.bitCount(count) == 1)) {
                int[][] parents = new int[points.length][];
                Arrays.setAll(parents, area -> Arrays.copyOf(nearest[area], Math.min(count, NEAREST)));
                meshes.put(count, new Mesh(points, chosen, earlierNearest, parents));
            }
        }
        return requireNonNull(meshes.get(size));
    }

    /** The area that is worst served by the most strained knot. */
    private int neediest() {
        int knot = Dense.largest(strain);
        int best = -1;
        double most = 0;
        for (int area = 0; area < points.length; area++) {
            if (serving[area] == knot && weights[area] * squares[area][0] > most) {
                best = area;
                most = weights[area] * squares[area][0];
            }
        }
        return best;
    }

    private void add(int knotArea) {
        int knot = chosen.size();
        chosen.add(knotArea);
        earlierNearest.add(Arrays.copyOf(nearest[knotArea], Math.min(knot, NEAREST)));
        double[] at = points[knotArea];
        for (int area = 0; area < points.length; area++) {
            double x = axes[0][area] - at[0];
            double y = axes[1][area] - at[1];
            double z = axes[2][area] - at[2];
            double square = area == knotArea ? 0 : x * x + y * y + z * z + APART;
            if (square < farthest[area]) {
                insert(area, knot, square);
            }
        }
    }

    private void insert(int area, int knot, double square) {
        int[] knots = nearest[area];
        double[] own = squares[area];
        if (square < own[0]) {
            strain[serving[area]] -= knot == 0 ? 0 : strainOf(area, own[0]);
            strain[knot] += strainOf(area, square);
            serving[area] = knot;
        }
        int place = NEAREST - 1;
        for (; place > 0 && own[place - 1] > square; place--) {
            own[place] = own[place - 1];
            knots[place] = knots[place - 1];
        }
        own[place] = square;
        knots[place] = knot;
        farthest[area] = own[NEAREST - 1];
    }

    /** A whole number, so that a knot that serves only itself has exactly none. */
    private double strainOf(int area, double square) {
        return Math.min(1e10, Math.ceil(weights[area] * square / (radiusKm * radiusKm) * 1e6));
    }
}
