package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.math.NearestRows;
import org.areaembed.internal.threads.Workers;

/** t-SNE's joint probabilities P: a sparse symmetric matrix that sums to one. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record Affinities(int[][] others, double[][] weights) {
    private static final double ENTROPY_TOLERANCE = 1e-8;
    private static final int MOST_STEPS = 200;

    static Affinities of(NearestRows nearest, double perplexity) {
        int size = nearest.rows().length;
        double[][] conditional = new double[size][];
        Workers.runAll(size, row -> conditional[row] = gaussian(nearest.squaredDistances()[row], perplexity));

        int[] degrees = new int[size];
        Arrays.stream(nearest.rows()).flatMapToInt(Arrays::stream).forEach(other -> degrees[other]++);
        // Each link is a row above a rank in the list of whichever end chose it; the lowest bit says which.
        long[][] links = new long[size][];
        int chosen = nearest.rows()[0].length;
        Arrays.setAll(links, row -> new long[chosen + degrees[row]]);
        for (int row = 0; row < size; row++) {
            for (int rank = 0; rank < chosen; rank++) {
                int other = nearest.rows()[row][rank];
                links[row][rank] = (long) other << 32 | 2L * rank;
                links[other][chosen + --degrees[other]] = (long) row << 32 | (2L * rank + 1);
            }
        }
        Affinities joint = new Affinities(new int[size][], new double[size][]);
        Workers.runAll(size, row -> joint.fill(row, links[row], conditional));
        return joint;
    }

    private void fill(int row, long[] links, double[][] conditional) {
        Arrays.sort(links);
        int[] rows = new int[links.length];
        double[] sums = new double[links.length];
        int last = -1;
        for (long link : links) {
            int other = (int) (link >>> 32);
            if (last < 0 || rows[last] != other) {
                rows[++last] = other;
            }
            sums[last] += conditional[(link & 1) == 0 ? row : other][(int) link / 2] / (2 * others.length);
        }
        others[row] = Arrays.copyOf(rows, last + 1);
        weights[row] = Arrays.copyOf(sums, last + 1);
    }

    /** Weights of the sorted distances whose perplexity is the one given, by Newton's steps within a bracket. */
    private static double[] gaussian(float[] distances, double perplexity) {
        double[] shares = new double[distances.length];
        double range = (double) distances[distances.length - 1] - distances[0];
        double wanted = StrictMath.log(perplexity);
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double precision = range > 0 ? 4 / range : 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            double sum = 0;
            double mean = 0;
            double meanSquare = 0;
            for (int rank = 0; rank < shares.length; rank++) {
                double energy = precision * ((double) distances[rank] - distances[0]);
                shares[rank] = StrictMath.exp(-energy);
                sum += shares[rank];
                mean += shares[rank] * energy;
                meanSquare += shares[rank] * energy * energy;
            }
            for (int rank = 0; rank < shares.length; rank++) {
                shares[rank] /= sum;
            }
            mean /= sum;
            double excess = StrictMath.log(sum) + mean - wanted;
            // With only ties left, no bandwidth can lower the entropy further.
            if (Math.abs(excess) < ENTROPY_TOLERANCE || mean == 0) {
                break;
            }
            low = excess > 0 ? precision : low;
            high = excess > 0 ? high : precision;
            double newton = precision * StrictMath.exp(Math.min(2, excess / (meanSquare / sum - mean * mean)));
            precision = newton > low && newton < high ? newton : Math.min(2 * precision, (low + high) / 2);
        }
        return shares;
    }
}
