package org.areaembed.internal.factorization;

import java.util.Arrays;
import org.areaembed.internal.math.Kernel;

/** Some vectors with their entries side by side, so that one look-up in a sparse product fetches them all. */
public final class Interleaved {
    private static final int GROUP = Kernel.GROUP;

    private final Kernel kernel;
    private final int count;
    private final double[][] groups;

    public Interleaved(int count, int length) {
        this.count = count;
        // Each entry is fetched many times.
        kernel = Kernel.forWork(100.0 * count * length);
        groups = new double[(count + GROUP - 1) / GROUP][GROUP * length];
    }

    /** Takes over a stretch of each vector. */
    public Interleaved copy(double[][] vectors, int from, int to) {
        for (int vector = 0; vector < count; vector++) {
            double[] group = groups[vector / GROUP];
            double[] values = vectors[vector];
            for (int index = from, at = GROUP * from + vector % GROUP; index < to; index++, at += GROUP) {
                group[at] = values[index];
            }
        }
        return this;
    }

    int count() {
        return count;
    }

    /** Room for one entry of each vector, and for the zeros that fill the last group. */
    double[] newEntries() {
        return new double[GROUP * groups.length];
    }

    void get(int index, double[] entries) {
        for (int vector = 0; vector < count; vector++) {
            entries[vector] = groups[vector / GROUP][GROUP * index + vector % GROUP];
        }
    }

    void set(int index, double[] entries) {
        for (int vector = 0; vector < count; vector++) {
            groups[vector / GROUP][GROUP * index + vector % GROUP] = entries[vector];
        }
    }

    /** Writes the mixture of the vectors with these weights, plus a floor, at some indices. */
    void mix(int[] indices, double[] weights, double floor, double[] mixture) {
        mix(indices, weights, floor, mixture, groups.length);
    }

    /** Writes each vector's product with the ratios of a sparse row to that mixture. It needs spare room for the row. */
    void multiplyRatios(int[] indices, double[] values, double[] weights, double floor, double[] spare, double[] sums) {
        int last = groups.length - 1;
        mix(indices, weights, floor, spare, last);
        sumRatios(indices, values, groups[last], weights, spare, sums, GROUP * last);
        for (int group = 0; group < last; group++) {
            kernel.sumGroups(indices, spare, groups[group], sums, GROUP * group);
        }
    }

    private void mix(int[] indices, double[] weights, double floor, double[] mixture, int endGroup) {
        Arrays.fill(mixture, 0, indices.length, floor);
        for (int each = 0; each < endGroup; each++) {
            double[] group = groups[each];
            int first = GROUP * each;
            double wa = weights[first],
                    wb = weights[first + 1],
                    wc = weights[first + 2],
                    wd = weights[first + 3],
                    we = weights[first + 4];
            for (int cell = 0; cell < indices.length; cell++) {
                int at = GROUP * indices[cell];
                mixture[cell] += (we * group[at + 4] + wa * group[at])
                        + (wb * group[at + 1] + wc * group[at + 2])
                        + wd * group[at + 3];
            }
        }
    }

    /** Completes the mixture with one group, replaces it by the ratios and sums them, in the only pass that a few vectors need. */
    private static void sumRatios(
            int[] indices,
            double[] values,
            double[] group,
            double[] weights,
            double[] mixture,
            double[] sums,
            int first) {
        double wa = weights[first],
                wb = weights[first + 1],
                wc = weights[first + 2],
                wd = weights[first + 3],
                we = weights[first + 4];
        double a = 0, b = 0, c = 0, d = 0, e = 0;
        for (int cell = 0; cell < indices.length; cell++) {
            int at = GROUP * indices[cell];
            double xe = group[at + 4], xa = group[at], xb = group[at + 1], xc = group[at + 2], xd = group[at + 3];
            double ratio = values[cell] / ((we * xe + wa * xa) + (wb * xb + wc * xc) + (wd * xd + mixture[cell]));
            mixture[cell] = ratio;
            a += ratio * xa;
            b += ratio * xb;
            c += ratio * xc;
            d += ratio * xd;
            e += ratio * xe;
        }
        sums[first] = a;
        sums[first + 1] = b;
        sums[first + 2] = c;
        sums[first + 3] = d;
        sums[first + 4] = e;
    }

    /** Writes some rows of a matrix times each vector. */
    public void multiply(SparseRows matrix, double[][] products, int from, int to) {
        double[] sums = new double[GROUP];
        for (int group = 0; group < groups.length; group++) {
            for (int row = from; row < to; row++) {
                kernel.sumGroups(matrix.columns[row], matrix.values[row], groups[group], sums, 0);
                for (int vector = GROUP * group; vector < Math.min(count, GROUP * (group + 1)); vector++) {
                    products[vector][row] = sums[vector - GROUP * group];
                }
            }
        }
    }
}
