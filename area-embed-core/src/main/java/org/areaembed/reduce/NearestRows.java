package org.areaembed.reduce;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.math.PointColumns;
import org.areaembed.internal.threads.Workers;

/** Each row's nearest other rows, found exactly, in memory linear in the rows. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record NearestRows(int[][] rows, float[][] squaredDistances) {
    private static final int PANEL_ROWS = 1024;
    private static final int QUERIES_AT_ONCE = 64;

    static NearestRows of(float[][] points, int count) {
        PointColumns[] panels = IntStream.iterate(0, from -> from < points.length, from -> from + PANEL_ROWS)
                .mapToObj(from -> new PointColumns(points, from, Math.min(points.length, from + PANEL_ROWS)))
                .toArray(PointColumns[]::new);
        NearestRows nearest = new NearestRows(new int[points.length][count], new float[points.length][count]);
        int batches = (points.length + QUERIES_AT_ONCE - 1) / QUERIES_AT_ONCE;
        Workers.runAll("Finding neighbors", batches, batch -> nearest.search(points, panels, batch * QUERIES_AT_ONCE));
        return nearest;
    }

    /** A batch of rows takes each panel in turn, which then stays in the cache. */
    private void search(float[][] points, PointColumns[] panels, int first) {
        int end = Math.min(points.length, first + QUERIES_AT_ONCE);
        Shortlist[] lists = new Shortlist[end - first];
        Arrays.setAll(lists, query -> new Shortlist(rows[first].length));
        float[] distances = new float[PANEL_ROWS];
        for (int panel = 0; panel < panels.length; panel++) {
            int offset = panel * PANEL_ROWS;
            int size = Math.min(PANEL_ROWS, points.length - offset);
            for (int row = first; row < end; row++) {
                panels[panel].squaredDistances(points[row], size, distances);
                lists[row - first].offer(distances, size, offset, row);
            }
        }
        for (int row = first; row < end; row++) {
            long[] best = lists[row - first].trim();
            for (int rank = 0; rank < rows[row].length; rank++) {
                rows[row][rank] = (int) best[rank];
                squaredDistances[row][rank] = Shortlist.distanceOf(best[rank]);
            }
        }
    }

    /** Candidates as a distance's bits above a row number, so that they sort by distance and then by row. */
    private static final class Shortlist {
        private final long[] entries;
        private int size;
        private float bound = Float.POSITIVE_INFINITY;

        Shortlist(int wanted) {
            entries = new long[2 * wanted];
        }

        static float distanceOf(long entry) {
            return Float.intBitsToFloat((int) (entry >>> 32));
        }

        void offer(float[] distances, int count, int firstRow, int self) {
            for (int index = 0; index < count; index++) {
                if (distances[index] < bound && firstRow + index != self) {
                    entries[size++] = (long) Float.floatToRawIntBits(distances[index]) << 32 | (firstRow + index);
                    if (size == entries.length) {
                        trim();
                    }
                }
            }
        }

        long[] trim() {
            Arrays.sort(entries, 0, size);
            size = entries.length / 2;
            bound = distanceOf(entries[size - 1]);
            return entries;
        }
    }
}
