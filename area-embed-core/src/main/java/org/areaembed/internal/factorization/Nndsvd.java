package org.areaembed.internal.factorization;

import java.util.Arrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;

/** The start of Boutsidis and Gallopoulos (2008): the larger one-signed part of each leading pair of singular vectors. */
final class Nndsvd {
    private static final int ITERATIONS = 6;
    private static final double NEGLIGIBLE = 1e-6;

    /** One array for each component, over the rows and over the columns. */
    final double[][] w;

    final double[][] h;

    /** What would be zero is set to {@code filler}. */
    Nndsvd(SparseRows x, SparseRows transposed, int components, double filler, long seed) {
        double[][] left = new TruncatedSvd(x, transposed, components, ITERATIONS, new Rng(seed, 0)).left;
        double[][] right = new double[components][x.width];
        transposed.times(left, right);
        w = new double[components][];
        h = new double[components][];
        for (int component = 0; component < components; component++) {
            double[] upU = part(left[component], 1), downU = part(left[component], -1);
            double[] upV = part(right[component], 1), downV = part(right[component], -1);
            boolean up = length(upU) * length(upV) > length(downU) * length(downV);
            double[] u = up ? upU : downU;
            double[] v = up ? upV : downV;
            // The right vector still carries its singular value.
            double balance = Math.sqrt(length(v) / Math.max(Double.MIN_NORMAL, length(u)));
            w[component] = scaled(u, balance, filler);
            h[component] = scaled(v, 1 / balance, filler);
        }
    }

    private static double[] part(double[] vector, double sign) {
        double[] part = new double[vector.length];
        Arrays.setAll(part, at -> Math.max(0, sign * vector[at]));
        return part;
    }

    private static double[] scaled(double[] vector, double factor, double filler) {
        Arrays.setAll(vector, at -> vector[at] * factor >= NEGLIGIBLE ? vector[at] * factor : filler);
        return vector;
    }

    private static double length(double[] vector) {
        return Math.sqrt(Dense.dot(vector, vector));
    }
}
