package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.threads.Workers;

/**
 * Each row's nearest other rows, the nearest first. Up to {@link #MOST_EXACT_ROWS} they are exact. Beyond that, a row is compared with
 * about so many others, in the cells whose means are nearest to it, so that time grows about linearly.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
public record NearestRows(int[][] rows, float[][] squaredDistances) {
    public static final int MOST_EXACT_ROWS = 12_000;

    /** A cell of this size stays in the cache while the rows of another visit it. */
    private static final int MOST_CELL_ROWS = 384;

    /** The count must be from one to the number of other rows. */
    public static NearestRows of(float[][] points, int count) {
        return of(points, count, Math.max(MOST_EXACT_ROWS, 4 * count));
    }

    /** Compares each row with at least so many. */
    static NearestRows of(float[][] points, int count, int compared) {
        List<int[]> members = RowCells.of(points, MOST_CELL_ROWS);
        Cell[] cells = new Cell[members.size()];
        Workers.runAll(cells.length, cell -> cells[cell] = new Cell(points, members.get(cell)));
        PointColumns means =
                new PointColumns(Stream.of(cells).map(cell -> cell.mean).toArray(float[][]::new), 0, cells.length);
        NearestRows nearest = new NearestRows(new int[points.length][count], new float[points.length][count]);
        Workers.runAll("Finding neighbors", cells.length, cell -> nearest.search(cells[cell], cells, means, compared));
        return nearest;
    }

    private void search(Cell own, Cell[] cells, PointColumns means, int compared) {
        Shortlist[] lists = new Shortlist[own.rows.length];
        Arrays.setAll(lists, query -> new Shortlist(rows[0].length));
        BitSet[] chosen = new BitSet[lists.length];
        for (int query = 0; query < chosen.length; query++) {
            chosen[query] = new BitSet();
            int[] order = nearestFirst(means, cells.length, own.points[query]);
            for (int rank = 0, seen = 0; rank < order.length && seen < compared; rank++) {
                chosen[query].set(order[rank]);
                seen += cells[order[rank]].rows.length;
            }
        }
        float[] distances = new float[MOST_CELL_ROWS];
        // With near cells first, few later rows get onto a list.
        for (int index : nearestFirst(means, cells.length, own.mean)) {
            Cell cell = cells[index];
            for (int query = 0; query < lists.length; query++) {
                if (chosen[query].get(index)) {
                    cell.columns.squaredDistances(own.points[query], cell.rows.length, distances);
                    lists[query].offer(distances, cell.rows, own.rows[query]);
                }
            }
        }
        for (int query = 0; query < lists.length; query++) {
            long[] best = lists[query].trim();
            int row = own.rows[query];
            for (int rank = 0; rank < rows[row].length; rank++) {
                rows[row][rank] = (int) best[rank];
                squaredDistances[row][rank] = distanceOf(best[rank]);
            }
        }
    }

    private static int[] nearestFirst(PointColumns points, int count, float[] origin) {
        float[] distances = new float[count];
        points.squaredDistances(origin, count, distances);
        return IntStream.range(0, count)
                .mapToLong(point -> entry(distances[point], point))
                .sorted()
                .mapToInt(entry -> (int) entry)
                .toArray();
    }

    /** A distance's bits above a row number, so that entries sort by distance and then by row. */
    private static long entry(float distance, int row) {
        return (long) Float.floatToRawIntBits(distance) << 32 | row;
    }

    private static float distanceOf(long entry) {
        return Float.intBitsToFloat((int) (entry >>> 32));
    }

    private static final class Cell {
        final int[] rows;
        final float[][] points;
        final float[] mean;
        final PointColumns columns;

        Cell(float[][] all, int[] rows) {
            this.rows = rows;
            points = IntStream.of(rows).mapToObj(row -> all[row]).toArray(float[][]::new);
            mean = RowCells.mean(all, rows);
            columns = new PointColumns(points, 0, points.length);
        }
    }

    private static final class Shortlist {
        private final long[] entries;
        private int size;
        private float bound = Float.POSITIVE_INFINITY;

        Shortlist(int wanted) {
            entries = new long[2 * wanted];
        }

        void offer(float[] distances, int[] rows, int self) {
            for (int index = 0; index < rows.length; index++) {
                if (distances[index] <= bound && rows[index] != self) {
                    entries[size++] = entry(distances[index], rows[index]);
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
