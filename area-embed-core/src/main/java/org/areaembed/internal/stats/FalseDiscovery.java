package org.areaembed.internal.stats;

import java.util.stream.IntStream;
import org.areaembed.internal.math.Order;

/** The false discovery rate of Benjamini and Hochberg (1995). */
public final class FalseDiscovery {
    private FalseDiscovery() {}

    /** For each p-value, the least rate at which it passes. NaN is no test: it stays NaN and does not count. */
    public static double[] rates(double[] p) {
        IntStream tested = IntStream.range(0, p.length).filter(test -> !Double.isNaN(p[test]));
        int[] order = Order.rising(tested, test -> p[test]).toArray();
        double[] rates = p.clone();
        double least = 1;
        for (int rank = order.length; rank > 0; rank--) {
            least = Math.min(least, p[order[rank - 1]] * order.length / rank);
            rates[order[rank - 1]] = least;
        }
        return rates;
    }
}
