package org.areaembed.spark;

/** A partition or a file, and a line within it, as one number that sorts in the order of the source. */
final class JobLines {
    private static final int LINE_BITS = 40;

    private JobLines() {}

    static long of(int partition, long line) {
        return (long) partition << LINE_BITS | line;
    }

    static int partition(long both) {
        return (int) (both >>> LINE_BITS);
    }

    static long line(long both) {
        return both & ((1L << LINE_BITS) - 1);
    }
}
