package org.areaembed.internal.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.threads.Workers;

/** Sorts points into buckets of similar ones, by halving them across their widest direction again and again. */
public final class PointBuckets {
    /** So many points are enough to tell the widest direction. */
    private static final int SAMPLE = 256;

    private static final int POWER_STEPS = 8;

    private PointBuckets() {}

    /** Each of the members is in one bucket, and no bucket has more than the most. */
    public static List<int[]> of(float[][] points, int[] members, int most) {
        if (members.length <= most) {
            return List.of(members);
        }
        Workers.stopIfInterrupted();
        double[] direction = widestDirection(points, members);
        double[] along = Arrays.stream(members)
                .mapToDouble(member -> Dense.dot(Dense.toDoubles(points[member]), direction))
                .toArray();
        int[] sorted = Order.rising(IntStream.range(0, members.length), index -> along[index])
                .map(index -> members[index])
                .toArray();
        int half = sorted.length / 2;
        List<int[]> buckets = new ArrayList<>(of(points, Arrays.copyOf(sorted, half), most));
        buckets.addAll(of(points, Arrays.copyOfRange(sorted, half, sorted.length), most));
        return buckets;
    }

    private static double[] widestDirection(float[][] points, int[] members) {
        double[][] sample = new double[Math.min(SAMPLE, members.length)][];
        Arrays.setAll(
                sample, at -> Dense.toDoubles(points[members[(int) ((long) at * members.length / sample.length)]]));
        double[] mean = new double[sample[0].length];
        Arrays.stream(sample).forEach(row -> Dense.addOne(mean, 0, row, 1.0 / sample.length));
        Arrays.stream(sample).forEach(row -> Dense.addOne(row, 0, mean, -1));
        double[] direction = sample[
                Dense.largest(Arrays.stream(sample)
                        .mapToDouble(row -> Dense.dot(row, row))
                        .toArray())];
        for (int step = 0; step < POWER_STEPS; step++) {
            double length = Math.max(Double.MIN_NORMAL, Math.sqrt(Dense.dot(direction, direction)));
            double[] next = new double[mean.length];
            for (double[] row : sample) {
                Dense.addOne(next, 0, row, Dense.dot(row, direction) / length);
            }
            direction = next;
        }
        return direction;
    }
}
