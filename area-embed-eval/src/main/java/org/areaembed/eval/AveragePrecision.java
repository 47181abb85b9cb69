package org.areaembed.eval;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Order;

/** Average precision, without interpolation. Tied scores enter together, as in scikit-learn. */
final class AveragePrecision {
    private AveragePrecision() {}

    static double of(double[] scores, IntPredicate isRelevant) {
        int[] order = Order.falling(IntStream.range(0, scores.length), item -> scores[item])
                .toArray();
        double sum = 0;
        int found = 0;
        int foundBeforeTie = 0;
        for (int seen = 1; seen <= order.length; seen++) {
            found += isRelevant.test(order[seen - 1]) ? 1 : 0;
            if (seen == order.length || scores[order[seen]] != scores[order[seen - 1]]) {
                sum += (double) (found - foundBeforeTie) * found / seen;
                foundBeforeTie = found;
            }
        }
        return sum / found;
    }
}
