package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the few points that are nearest to another, in many dimensions. Among many points it searches only the buckets with the nearest
 * centers, so that a search costs no more as they grow. Safe to share between threads.
 */
public final class NearPoints {
    /** Among so many points, every one is measured. */
    public static final int MOST_EXACT = 10_000;

    private static final int BUCKETS_IN_EXACT = 25;
    private static final int BUCKETS_SEARCHED = 20;

    private final List<int[]> buckets;
    private final List<PointColumns> columns;
    private final PointColumns centers;

    /** There must be a point. */
    public NearPoints(float[][] points, int mostExact) {
        buckets = PointBuckets.of(
                points,
                IntStream.range(0, points.length).toArray(),
                points.length <= mostExact ? mostExact : mostExact / BUCKETS_IN_EXACT);
        List<float[][]> members = buckets.stream()
                .map(bucket ->
                        Arrays.stream(bucket).mapToObj(point -> points[point]).toArray(float[][]::new))
                .toList();
        columns = members.stream()
                .map(own -> new PointColumns(own, 0, own.length))
                .toList();
        centers = new PointColumns(members.stream().map(NearPoints::meanOf).toArray(float[][]::new), 0, members.size());
    }

    /** The positions of at most so many points, from the nearest. */
    public int[] nearest(float[] origin, int count) {
        Least near = new Least(BUCKETS_SEARCHED);
        near.measure(centers, origin, IntStream.range(0, buckets.size()).toArray());
        Least found = new Least(count);
        for (int bucket : near.toArray()) {
            found.measure(columns.get(bucket), origin, buckets.get(bucket));
        }
        return found.toArray();
    }

    private static float[] meanOf(float[][] points) {
        double[] shares = new double[points.length];
        Arrays.fill(shares, 1.0 / points.length);
        return Dense.toFloats(Dense.sumOf(points, shares, 0, points[0].length));
    }

    /** The nearest so far, in rising order. A tie goes to the one that came first. */
    private static final class Least {
        private final int[] names;
        private final float[] squares;
        private int size;

        Least(int most) {
            names = new int[most];
            squares = new float[most];
        }

        void measure(PointColumns points, float[] origin, int[] namesOfPoints) {
            float[] measured = new float[namesOfPoints.length];
            points.squaredDistances(origin, measured.length, measured);
            for (int point = 0; point < measured.length; point++) {
                if (size < names.length || measured[point] < squares[size - 1]) {
                    insert(namesOfPoints[point], measured[point]);
                }
            }
        }

        int[] toArray() {
            return Arrays.copyOf(names, size);
        }

        private void insert(int name, float square) {
            size = Math.min(names.length, size + 1);
            int place = size - 1;
            for (; place > 0 && squares[place - 1] > square; place--) {
                names[place] = names[place - 1];
                squares[place] = squares[place - 1];
            }
            names[place] = name;
            squares[place] = square;
        }
    }
}
