package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.BitSet;
import org.areaembed.internal.threads.Workers;

/**
 * Each row's nearest other rows, the nearest first. Up to {@link #MOST_EXACT_ROWS} they are exact. Beyond that, a row is compared with
 * about so many others, in the buckets whose centers are nearest to it, so that time grows about linearly.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
public record NearestRows(int[][] rows, float[][] squaredDistances) {
    private static final int MOST_EXACT_ROWS = 12_000;

    /** The count must be from one to the number of other rows. */
    public static NearestRows of(float[][] points, int count) {
        return of(points, count, Math.max(MOST_EXACT_ROWS, 4 * count));
    }

    /** Compares each row with at least so many. */
    static NearestRows of(float[][] points, int count, int compared) {
        NearPoints index = new NearPoints(points, compared);
        NearestRows nearest = new NearestRows(new int[points.length][], new float[points.length][count]);
        Workers.runAll(
                "Finding neighbors", index.buckets.size(), bucket -> nearest.search(points, index, bucket, compared));
        return nearest;
    }

    /** The rows of one bucket take each other bucket in turn, which then stays in the cache. */
    private void search(float[][] points, NearPoints index, int own, int compared) {
        int[] queries = index.buckets.get(own);
        Shortlist[] lists = new Shortlist[queries.length];
        BitSet[] chosen = new BitSet[queries.length];
        for (int query = 0; query < queries.length; query++) {
            lists[query] = new Shortlist(squaredDistances[0].length, queries[query]);
            chosen[query] = new BitSet();
            Arrays.stream(index.bucketsNear(points[queries[query]], compared)).forEach(chosen[query]::set);
        }
        float[] spare = new float[index.mostInBucket];
        // With near buckets first, few later rows get onto a list.
        for (int bucket : index.bucketsNear(index.centers[own], points.length)) {
            for (int query = 0; query < queries.length; query++) {
                if (chosen[query].get(bucket)) {
                    index.offer(bucket, points[queries[query]], spare, lists[query]);
                }
            }
        }
        for (int query = 0; query < queries.length; query++) {
            int row = queries[query];
            rows[row] = lists[query].points();
            for (int rank = 0; rank < rows[row].length; rank++) {
                squaredDistances[row][rank] = lists[query].distanceAt(rank);
            }
        }
    }
}
