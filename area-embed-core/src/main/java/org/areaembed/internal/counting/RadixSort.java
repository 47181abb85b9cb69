package org.areaembed.internal.counting;

import java.util.Arrays;

/** Orders word numbers several times faster than a sort by comparisons. It is filled again for each area, and serves one thread. */
final class RadixSort {
    private static final int WIDEST_DIGIT = 9;

    private final int passes;
    private final int digitBits;
    private final int[] starts;

    /** Each key in the upper half, and its first position in the lower. */
    private long[] items = new long[64];

    private long[] spare = new long[64];

    /** For keys from zero to below a limit. */
    RadixSort(int limit) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(limit | 1);
        passes = (bits + WIDEST_DIGIT - 1) / WIDEST_DIGIT;
        digitBits = (bits + passes - 1) / passes;
        starts = new int[1 << digitBits];
    }

    /** Call it for each position in rising order. */
    void set(int position, int key) {
        if (position == items.length) {
            items = Arrays.copyOf(items, 2 * position);
            spare = new long[2 * position];
        }
        items[position] = (long) key << Integer.SIZE | position;
    }

    void sort(int size) {
        for (int pass = 0; pass < passes; pass++) {
            distribute(size, Integer.SIZE + pass * digitBits);
        }
    }

    int keyAt(int rank) {
        return (int) (items[rank] >>> Integer.SIZE);
    }

    int positionAt(int rank) {
        return (int) items[rank];
    }

    private void distribute(int size, int shift) {
        long[] from = items;
        long[] to = spare;
        int mask = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int index = 0; index < size; index++) {
            starts[(int) (from[index] >>> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit <= mask; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int index = 0; index < size; index++) {
            to[starts[(int) (from[index] >>> shift) & mask]++] = from[index];
        }
        items = to;
        spare = from;
    }
}
