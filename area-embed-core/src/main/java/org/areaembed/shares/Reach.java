package org.areaembed.shares;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.privacy.Privacy;

/** Finds the areas that are near enough to data to have a value: those with one of a variable's users within reach, and three within twice that. */
final class Reach {
    /** As a share of the distance from their middle within which three quarters of the areas with data lie. */
    private static final double SHARE_OF_RADIUS = 0.35;

    /** Where data is scattered, the reach is at least this multiple of what nine in ten areas with data need. */
    private static final double TIMES_THE_SPACING = 1.5;

    /** The length of the mean direction to the neighbors with data. It is 0 if they lie all around, and 1 if all lie one way. */
    private static final double MOST_ONE_SIDED = 0.4;

    private Reach() {}

    /** The users are given for the areas of the map, and so is the result. */
    static BitSet covered(PlacedAreas map, double[] users) {
        int[] withData =
                IntStream.range(0, users.length).filter(area -> users[area] > 0).toArray();
        List<double[]> points = map.unitVectors;
        double[] needed = new double[users.length];
        int[] lonely = IntStream.range(0, users.length)
                .filter(area -> users[area] < Privacy.FEWEST_PEOPLE && !isAmidData(map, users, area))
                .toArray();
        if (lonely.length > 0) {
            PointIndex<double[]> index = new PointIndex<>(
                    Arrays.stream(withData).mapToObj(points::get).toList(), point -> true, point -> point);
            for (int area : lonely) {
                double[] met = {0};
                index.visitNearest(points.get(area), (other, kilometers) -> {
                    needed[area] = met[0] == 0 ? kilometers : Math.max(needed[area], kilometers / 2);
                    met[0] += users[withData[other]];
                    return met[0] < Privacy.FEWEST_PEOPLE;
                });
            }
        }
        double reach = Math.max(
                SHARE_OF_RADIUS * map.knots.radiusOf(withData, 0.75),
                TIMES_THE_SPACING * StatUtils.percentile(Dense.pick(needed, withData), 90));
        BitSet covered = new BitSet();
        IntStream.range(0, users.length).filter(area -> needed[area] <= reach).forEach(covered::set);
        return covered;
    }

    /** An area with data of its own, and enough with its neighbors, or one with data all around it. */
    private static boolean isAmidData(PlacedAreas map, double[] users, int area) {
        double near = users[area];
        int sides = 0;
        double[] pull = new double[3];
        for (int neighbor : map.neighbors[area]) {
            near += users[neighbor];
            double[] way = MathArrays.ebeSubtract(map.unitVectors.get(neighbor), map.unitVectors.get(area));
            if (users[neighbor] > 0 && Dense.dot(way, way) > 0) {
                sides++;
                Dense.addOne(pull, 0, way, 1 / Math.sqrt(Dense.dot(way, way)));
            }
        }
        return near >= Privacy.FEWEST_PEOPLE
                && (users[area] > 0 || Math.sqrt(Dense.dot(pull, pull)) < MOST_ONE_SIDED * sides);
    }
}
