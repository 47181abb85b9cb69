package org.areaembed.internal.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Order;

/**
 * Areas in classes of similar amounts of data. Thin areas are noisier and lie together, so a fair shuffle keeps each
 * area in its class.
 */
public final class SizeClasses {
    private static final int MOST_CLASSES = 20;
    private static final int FEWEST_MEMBERS = 12;

    /** How far a class must lie from the other areas to stand apart. */
    private static final int STANDARD_ERRORS = 4;

    /** How far a class's mean lies above that of the other areas, and how much its own values vary. */
    public record Offset(double difference, double deviation) {
        static final Offset NONE = new Offset(0, 1);
    }

    private SizeClasses() {}

    /** Each class's members, as positions in {@code amounts}. Equal amounts share a class; zero and NaN are in none. */
    public static List<int[]> of(double[] amounts) {
        IntStream withData = IntStream.range(0, amounts.length).filter(area -> amounts[area] > 0);
        int[] order = Order.rising(withData, area -> amounts[area]).toArray();
        int size = Math.max(FEWEST_MEMBERS, order.length / MOST_CLASSES);
        List<int[]> classes = new ArrayList<>();
        for (int start = 0, end; start < order.length; start = end) {
            end = Math.min(order.length, start + size);
            while (end < order.length
                    && (amounts[order[end]] == amounts[order[end - 1]] || order.length - end < size)) {
                end++;
            }
            classes.add(Arrays.copyOfRange(order, start, end));
        }
        return classes;
    }

    /**
     * The offset of each class that stands clearly apart, and zero for the rest. One city can fill a class, and a shuffle within it would
     * then take the city's dialect for chance. The bar is high, because size alone moves a mean a little.
     */
    public static List<Offset> offsets(List<int[]> classes, double[] values, double[] amounts) {
        double[] totals = new double[classes.size()];
        double[] sums = new double[totals.length];
        double[] squares = new double[totals.length];
        double weightedSquares = 0;
        int areas = 0;
        for (int each = 0; each < totals.length; each++) {
            for (int area : classes.get(each)) {
                totals[each] += amounts[area];
                sums[each] += amounts[area] * values[area];
            }
            for (int area : classes.get(each)) {
                double residual = values[area] - sums[each] / totals[each];
                squares[each] += residual * residual;
                weightedSquares += amounts[area] * residual * residual;
                areas++;
            }
        }
        double total = Arrays.stream(totals).sum();
        double sum = Arrays.stream(sums).sum();
        List<Offset> offsets = new ArrayList<>();
        for (int each = 0; each < totals.length; each++) {
            int size = classes.get(each).length;
            double difference = sums[each] / totals[each] - (sum - sums[each]) / (total - totals[each]);
            // A class in which nobody used a rare word does not vary, so the other classes say how much it could.
            double deviation = Math.sqrt(Math.max(squares[each] / size, weightedSquares / areas * size / totals[each]));
            double error = Math.sqrt(deviation * deviation / size + weightedSquares / areas / (total - totals[each]));
            boolean standsApart =
                    totals.length > 1 && Math.abs(difference) > Math.max(deviation, STANDARD_ERRORS * error);
            offsets.add(standsApart ? new Offset(difference, deviation) : Offset.NONE);
        }
        return offsets;
    }

    /** For each position, another of its class, each taken once. A position in no class stays where it is. */
    public static int[] shuffle(List<int[]> classes, int positions, Rng random) {
        int[] sources = IntStream.range(0, positions).toArray();
        for (int[] members : classes) {
            int[] order = random.permutation(members.length);
            for (int member = 0; member < members.length; member++) {
                sources[members[member]] = members[order[member]];
            }
        }
        return sources;
    }
}
