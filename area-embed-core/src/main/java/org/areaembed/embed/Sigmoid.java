package org.areaembed.embed;

import java.util.stream.IntStream;

/** The logistic function from a table: quicker than {@code Math.exp}, and the same on every machine. */
final class Sigmoid {
    private static final int LIMIT = 24;
    private static final int PER_UNIT = 32;
    private static final int LAST = 2 * LIMIT * PER_UNIT;
    private static final double[] TABLE = IntStream.rangeClosed(0, LAST)
            .mapToDouble(index -> 1 / (1 + StrictMath.exp(LIMIT - (double) index / PER_UNIT)))
            .toArray();

    private Sigmoid() {}

    static double of(double x) {
        double position = (x + LIMIT) * PER_UNIT;
        if (!(position > 0 && position < LAST)) {
            return x > 0 ? 1 : 0;
        }
        int index = (int) position;
        return TABLE[index] + (position - index) * (TABLE[index + 1] - TABLE[index]);
    }
}
