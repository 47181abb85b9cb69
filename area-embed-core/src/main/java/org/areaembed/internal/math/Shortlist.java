package org.areaembed.internal.math;

import java.util.Arrays;

/** The nearest of the points offered so far. A tie goes to the lower number, in whatever order they come. */
final class Shortlist {
    static final int NO_POINT = -1;

    private final int wanted;
    private final int excluded;

    /** A distance's bits above a point's number, so that entries sort by distance and then by number. */
    private final long[] entries;

    private int size;
    private float bound = Float.POSITIVE_INFINITY;

    Shortlist(int wanted, int excluded) {
        this.wanted = wanted;
        this.excluded = excluded;
        entries = new long[2 * wanted];
    }

    void offer(int[] points, float[] distances) {
        for (int index = 0; index < points.length; index++) {
            if (distances[index] <= bound && points[index] != excluded) {
                entries[size++] = (long) Float.floatToRawIntBits(distances[index]) << Integer.SIZE | points[index];
                if (size == entries.length) {
                    trim();
                    bound = distanceAt(wanted - 1);
                }
            }
        }
    }

    /** From the nearest. */
    int[] points() {
        trim();
        int[] points = new int[size];
        Arrays.setAll(points, rank -> (int) entries[rank]);
        return points;
    }

    /** Call it after {@link #points}. */
    float distanceAt(int rank) {
        return Float.intBitsToFloat((int) (entries[rank] >>> Integer.SIZE));
    }

    private void trim() {
        Arrays.sort(entries, 0, size);
        size = Math.min(size, wanted);
    }
}
