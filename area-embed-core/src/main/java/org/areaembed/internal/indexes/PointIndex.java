package org.areaembed.internal.indexes;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;

/**
 * Finds points by great-circle distance, with a k-d tree on the unit sphere. A point that is not known is never found, and nothing is found from it. Safe to share between threads.
 */
public final class PointIndex<P> {
    public static final double EARTH_RADIUS_KM = 6371.0088;

    /** Receives points, nearest first. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns whether to go on to the next point. */
        boolean visit(int point, double kilometers);
    }

    /** A run of {@code order} that is no nearer than the bound, or one point (number 0 or more) exactly that far. */
    private record Candidate(double bound, int point, int from, int to, int axis) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            int byBound = Double.compare(bound, other.bound);
            return byBound != 0 ? byBound : Integer.compare(point, other.point);
        }
    }

    private static final int RUN = -1;

    private final Predicate<P> isKnown;
    private final Function<P, double[]> unitVector;
    private final double[][] vectors;
    private final Integer[] order;

    public PointIndex(List<P> points, Predicate<P> isKnown, Function<P, double[]> unitVector) {
        this.isKnown = isKnown;
        this.unitVector = unitVector;
        vectors = points.stream()
                .map(point -> isKnown.test(point) ? unitVector.apply(point) : new double[0])
                .toArray(double[][]::new);
        order = IntStream.range(0, vectors.length)
                .filter(point -> vectors[point].length > 0)
                .boxed()
                .toArray(Integer[]::new);
        split(0, order.length, 0);
    }

    /** Visits points from the nearest outward. Of equally near points, the earlier in the list comes first. */
    public void visitNearest(P origin, Visitor visitor) {
        if (!isKnown.test(origin)) {
            return;
        }
        double[] target = unitVector.apply(origin);
        PriorityQueue<Candidate> queue = new PriorityQueue<>();
        queue.add(new Candidate(0, RUN, 0, order.length, 0));
        while (!queue.isEmpty()) {
            Candidate next = queue.remove();
            if (next.point != RUN) {
                if (!visitor.visit(next.point, kilometersOf(next.bound))) {
                    return;
                }
            } else if (next.from < next.to) {
                int middle = (next.from + next.to) >>> 1;
                double[] pivot = vectors[order[middle]];
                double offset = target[next.axis] - pivot[next.axis];
                double across = Math.max(next.bound, offset * offset);
                int axis = (next.axis + 1) % 3;
                queue.add(new Candidate(squaredDistance(target, pivot), order[middle], 0, 0, 0));
                queue.add(new Candidate(offset > 0 ? across : next.bound, RUN, next.from, middle, axis));
                queue.add(new Candidate(offset > 0 ? next.bound : across, RUN, middle + 1, next.to, axis));
            }
        }
    }

    /** The position in the list of the nearest point, or -1 if there is none. */
    public int nearest(P origin) {
        int[] found = {-1};
        visitNearest(origin, (point, kilometers) -> {
            found[0] = point;
            return false;
        });
        return found[0];
    }

    public static void requireAny(Stream<?> knownPoints, String method) {
        if (knownPoints.findAny().isEmpty()) {
            throw new AreaEmbedException(
                    method + " needs places, but no group has a point. Give the posts a latitude and a longitude.");
        }
    }

    /** The great-circle distance between two unit vectors that are so far apart. */
    public static double kilometersOf(double squaredDistance) {
        return 2 * EARTH_RADIUS_KM * StrictMath.asin(Math.min(1, Math.sqrt(squaredDistance) / 2));
    }

    public static double squaredDistance(double[] a, double[] b) {
        double x = a[0] - b[0];
        double y = a[1] - b[1];
        double z = a[2] - b[2];
        return x * x + y * y + z * z;
    }

    private void split(int from, int to, int axis) {
        if (to - from > 1) {
            Arrays.sort(order, from, to, Comparator.comparingDouble(point -> vectors[point][axis]));
            int middle = (from + to) >>> 1;
            split(from, middle, (axis + 1) % 3);
            split(middle + 1, to, (axis + 1) % 3);
        }
    }
}
