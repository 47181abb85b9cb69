package org.areaembed.internal.factorization;

/** Some vectors with their entries side by side, so that one look-up in a sparse product fetches them all. */
public final class Interleaved {
    /** So many sums fit in registers. */
    private static final int GROUP = 5;

    private final int count;
    private final double[][] groups;

    public Interleaved(int count, int length) {
        this.count = count;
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

    /** Writes some rows of a matrix times each vector. */
    public void multiply(SparseRows matrix, double[][] products, int from, int to) {
        double[] sums = new double[GROUP];
        for (int group = 0; group < groups.length; group++) {
            for (int row = from; row < to; row++) {
                sum(matrix.columns[row], matrix.values[row], groups[group], sums);
                for (int vector = GROUP * group; vector < Math.min(count, GROUP * (group + 1)); vector++) {
                    products[vector][row] = sums[vector - GROUP * group];
                }
            }
        }
    }

    private static void sum(int[] columns, double[] values, double[] group, double[] sums) {
        double a = 0, b = 0, c = 0, d = 0, e = 0;
        for (int cell = 0; cell < columns.length; cell++) {
            int at = GROUP * columns[cell];
            double value = values[cell];
            e += value * group[at + 4];
            a += value * group[at];
            b += value * group[at + 1];
            c += value * group[at + 2];
            d += value * group[at + 3];
        }
        sums[0] = a;
        sums[1] = b;
        sums[2] = c;
        sums[3] = d;
        sums[4] = e;
    }
}
