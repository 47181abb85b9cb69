package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;

/**
 * The places within which periods are compared. An area with enough people is one. The others are joined with the nearest of their
 * kind, since a lone person can be compared with nobody. Immutable.
 */
final class Cells {
    /** Each cell's areas. */
    final List<int[]> members = new ArrayList<>();

    /** Each cell's area with most people, which stands for it on the map. */
    final int[] homes;

    Cells(List<double[]> points, double[] people, double fewest) {
        IntStream.range(0, people.length)
                .filter(area -> people[area] >= fewest)
                .forEach(area -> members.add(new int[] {area}));
        int[] thin = IntStream.range(0, people.length)
                .filter(area -> people[area] > 0 && people[area] < fewest)
                .toArray();
        halve(thin, points, people, some -> {
            boolean isWhole = StatUtils.sum(Dense.pick(people, some)) < 1.5 * fewest;
            if (isWhole) {
                members.add(some);
            }
            return !isWhole;
        });
        homes = members.stream()
                .mapToInt(areas -> areas[Dense.largest(Dense.pick(people, areas))])
                .toArray();
    }

    /** Visits some points, and for as long as the visitor says so, their halves by weight on either side of their longest axis. */
    static void halve(int[] some, List<double[]> points, double[] weights, Predicate<int[]> visitor) {
        if (some.length == 0 || !visitor.test(some) || some.length == 1) {
            return;
        }
        int axis = Dense.largest(IntStream.range(0, 3)
                .mapToDouble(each -> StatUtils.variance(Arrays.stream(some)
                        .mapToDouble(point -> points.get(point)[each])
                        .toArray()))
                .toArray());
        int[] sorted = Order.rising(Arrays.stream(some), point -> points.get(point)[axis])
                .toArray();
        double left = StatUtils.sum(Dense.pick(weights, some)) / 2 - weights[sorted[0]];
        int cut = 1;
        for (; cut < sorted.length - 1 && weights[sorted[cut]] / 2 < left; cut++) {
            left -= weights[sorted[cut]];
        }
        halve(Arrays.copyOfRange(sorted, 0, cut), points, weights, visitor);
        halve(Arrays.copyOfRange(sorted, cut, sorted.length), points, weights, visitor);
    }

    int size() {
        return homes.length;
    }

    /** Turns values by period and area into sums by cell and period. */
    double[][] sums(double[][] byPeriod) {
        double[][] sums = new double[size()][byPeriod.length];
        for (int cell = 0; cell < sums.length; cell++) {
            for (int area : members.get(cell)) {
                for (int period = 0; period < byPeriod.length; period++) {
                    sums[cell][period] += byPeriod[period][area];
                }
            }
        }
        return sums;
    }
}
