package org.areaembed.internal.contours;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/**
 * A line in the plane between two labels. It is a ring if it ends where it began.
 *
 * @param left the lower label, which lies on the left
 * @param points each with the spacing of the areas around it as its z, which makes the smoothing finer in a city
 */
record Curve(int left, int right, List<Coordinate> points) {
    /** A ring is smoothed over at most this share of its length, or it would shrink to a dot. */
    private static final double MOST_OF_RING = 1 / 12.0;

    private static final int FEWEST_STEPS = 24;

    static Coordinate between(Coordinate from, Coordinate to, double share) {
        return new Coordinate(
                from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), from.z + share * (to.z - from.z));
    }

    /** A length in spacings of the areas. */
    static double spacingsAlong(List<Coordinate> points) {
        return IntStream.range(1, points.size())
                .mapToDouble(end -> spacings(points.get(end - 1), points.get(end)))
                .sum();
    }

    boolean isRing() {
        return points.get(0).equals2D(points.get(points.size() - 1));
    }

    /**
     * Rounds off the corners with a Gaussian window. The ends stay, so lines that meet still do.
     *
     * @param reach the window's standard deviation, in spacings
     * @param stepsPerSpacing how many points the result has
     */
    Curve smoothed(double reach, double stepsPerSpacing) {
        double length = spacingsAlong(points);
        int steps = (int) Math.max(FEWEST_STEPS, Math.ceil(length * stepsPerSpacing));
        double deviation = steps * Math.min(MOST_OF_RING, reach / length);
        List<Coordinate> once = blurred(resampled(length, steps), deviation);
        List<Coordinate> twice = blurred(once, deviation);
        // Blurring cuts every bend short. Blurring again shows by how much, and that is given back (Tukey's twicing).
        return new Curve(
                left,
                right,
                IntStream.rangeClosed(0, steps)
                        .mapToObj(step -> {
                            Coordinate point = between(twice.get(step), once.get(step), 2);
                            return new Coordinate(point.x, point.y, once.get(step).z);
                        })
                        .toList());
    }

    /** The spacing changes evenly along a segment, so its length in spacings is a logarithm. */
    private static double spacings(Coordinate from, Coordinate to) {
        double growth = to.z / from.z - 1;
        return from.distance(to) / from.z * (Math.abs(growth) < 1e-6 ? 1 : StrictMath.log1p(growth) / growth);
    }

    private List<Coordinate> resampled(double length, int steps) {
        List<Coordinate> even = new ArrayList<>(List.of(points.get(0)));
        double start = 0;
        for (int end = 1; end < points.size(); end++) {
            Coordinate from = points.get(end - 1);
            Coordinate to = points.get(end);
            double own = spacings(from, to);
            double growth = to.z / from.z - 1;
            while (even.size() < steps && length * even.size() / steps < start + own) {
                double share = (length * even.size() / steps - start) / own;
                even.add(between(
                        from, to, Math.abs(growth) < 1e-6 ? share : (StrictMath.pow(1 + growth, share) - 1) / growth));
            }
            start += own;
        }
        while (even.size() <= steps) {
            even.add(points.get(points.size() - 1));
        }
        return even;
    }

    private List<Coordinate> blurred(List<Coordinate> line, double deviation) {
        int last = line.size() - 1;
        int reach = (int) Math.ceil(3 * deviation);
        double[] weights = IntStream.rangeClosed(0, reach)
                .mapToDouble(offset -> StrictMath.exp(-0.5 * offset * offset / (deviation * deviation)))
                .toArray();
        boolean isRing = isRing();
        List<Coordinate> blurred = new ArrayList<>();
        for (int index = 0; index <= last; index++) {

            double x = 0;
            double y = 0;
            double total = 0;
            for (int offset = -reach; offset <= reach; offset++) {
                Coordinate point =
                        isRing ? line.get(Math.floorMod(index + offset, last)) : mirrored(line, index + offset);
                x += weights[Math.abs(offset)] * point.x;
                y += weights[Math.abs(offset)] * point.y;
                total += weights[Math.abs(offset)];
            }
            blurred.add(new Coordinate(x / total, y / total, line.get(index).z));
        }
        if (!isRing) {
            blurred.set(0, line.get(0));
            blurred.set(last, line.get(last));
        }
        return blurred;
    }

    /** Beyond its ends a line goes on as its own image through them, so blurring keeps the ends and leaves no hook there. */
    private static Coordinate mirrored(List<Coordinate> line, int index) {
        int end = Math.max(0, Math.min(line.size() - 1, index));
        return end == index ? line.get(index) : between(line.get(2 * end - index), line.get(end), 2);
    }
}
