package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.threads.Workers;

/**
 * Finds the few points that are nearest to another, in many dimensions. Among many points it searches only the buckets with the nearest
 * centers, so that a search costs hardly more as they grow. Safe to share between threads.
 */
public final class NearPoints {
    /** Among so many points, every one is measured. */
    public static final int MOST_EXACT = 10_000;

    /** Among more, a search measures this share of that many. */
    private static final double SHARE_MEASURED = 0.6;

    /** That makes buckets of a few hundred points, which stay in the cache. */
    private static final int BUCKETS_IN_EXACT = 25;

    /** The numbers of each bucket's points. */
    final List<int[]> buckets;

    final float[][] centers;
    final int mostInBucket;

    private final PointColumns[] columns;
    private final PointColumns centerColumns;
    private final int[] bucketNumbers;
    private final int measured;

    /** There must be a point. */
    public NearPoints(float[][] points, int mostExact) {
        measured = points.length <= mostExact ? points.length : (int) (SHARE_MEASURED * mostExact);
        mostInBucket = 1 + mostExact / BUCKETS_IN_EXACT;
        buckets = PointBuckets.of(points, IntStream.range(0, points.length).toArray(), mostInBucket);
        bucketNumbers = IntStream.range(0, buckets.size()).toArray();
        columns = new PointColumns[buckets.size()];
        centers = new float[buckets.size()][];
        Workers.runAll(buckets.size(), bucket -> {
            float[][] own = Arrays.stream(buckets.get(bucket))
                    .mapToObj(point -> points[point])
                    .toArray(float[][]::new);
            columns[bucket] = new PointColumns(own, 0, own.length);
            centers[bucket] = meanOf(own);
        });
        centerColumns = new PointColumns(centers, 0, centers.length);
    }

    /** The positions of at most so many points, from the nearest. */
    public int[] nearest(float[] origin, int count) {
        Shortlist found = new Shortlist(count, Shortlist.NO_POINT);
        float[] spare = new float[mostInBucket];
        for (int bucket : bucketsNear(origin, measured)) {
            offer(bucket, origin, spare, found);
        }
        return found.points();
    }

    /** From the nearest center on, until the buckets hold so many points or none is left. */
    int[] bucketsNear(float[] origin, int points) {
        float[] distances = new float[centers.length];
        centerColumns.squaredDistances(origin, distances.length, distances);
        Shortlist all = new Shortlist(distances.length, Shortlist.NO_POINT);
        all.offer(bucketNumbers, distances);
        int[] order = all.points();
        int taken = 0;
        for (int held = 0; taken < order.length && held < points; taken++) {
            held += buckets.get(order[taken]).length;
        }
        return Arrays.copyOf(order, taken);
    }

    /** It needs spare room for {@link #mostInBucket} distances. */
    void offer(int bucket, float[] origin, float[] spare, Shortlist list) {
        columns[bucket].squaredDistances(origin, buckets.get(bucket).length, spare);
        list.offer(buckets.get(bucket), spare);
    }

    private static float[] meanOf(float[][] points) {
        double[] shares = new double[points.length];
        Arrays.fill(shares, 1.0 / points.length);
        return Dense.toFloats(Dense.sumOf(points, shares, 0, points[0].length));
    }
}
