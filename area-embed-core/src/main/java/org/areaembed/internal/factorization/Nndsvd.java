package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.stats.Rng;

/** The start of Boutsidis and Gallopoulos (2008): the larger one-signed part of each leading pair of singular vectors. */
final class Nndsvd {
    private static final int EXTRA_VECTORS = 10;
    private static final int ITERATIONS = 6;
    private static final double NEGLIGIBLE = 1e-6;

    /** One array for each component, over the rows and over the columns. */
    final double[][] w;

    final double[][] h;

    /** What would be zero is set to {@code filler}. */
    Nndsvd(SparseRows x, SparseRows transposed, int components, double filler, long seed) {
        double[][] left = leftVectors(x, transposed, components, new Rng(seed, 0));
        double[][] right = new double[components][x.width];
        transposed.times(left, right);
        w = new double[components][];
        h = new double[components][];
        for (int component = 0; component < components; component++) {
            double[] u = left[component];
            double[] v = right[component];
            double sign = length(part(u, 1)) * length(part(v, 1)) > length(part(u, -1)) * length(part(v, -1)) ? 1 : -1;
            // The right vector still carries its singular value.
            double balance = Math.sqrt(length(part(v, sign)) / Math.max(Double.MIN_NORMAL, length(part(u, sign))));
            w[component] = scaled(part(u, sign), balance, filler);
            h[component] = scaled(part(v, sign), 1 / balance, filler);
        }
    }

    /** By subspace iteration from random vectors (Halko et al., 2011). */
    private static double[][] leftVectors(SparseRows x, SparseRows transposed, int components, Rng random) {
        int size = Math.min(x.height(), components + EXTRA_VECTORS);
        double[][] basis = new double[size][x.height()];
        Stream.of(basis).forEach(vector -> Arrays.setAll(vector, row -> random.nextGaussian()));
        double[][] across = new double[size][x.width];
        Interleaved packed = new Interleaved(size, x.width);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            transposed.times(basis, across);
            x.times(packed.copy(across, 0, x.width), basis);
            WeightedBasis.orthonormalize(basis);
        }
        transposed.times(basis, across);
        // The Gram matrix is symmetric, so its right singular vectors are its left ones.
        Svd rotation = Svd.of(Vectors.gram(across));
        double[][] left = new double[Math.min(size, components)][x.height()];
        for (int index = 0; index < left.length; index++) {
            Dense.addRows(left[index], 0, basis, rotation.rightVector(index), 0, size);
        }
        return left;
    }

    private static double[] part(double[] vector, double sign) {
        return Arrays.stream(vector).map(value -> Math.max(0, sign * value)).toArray();
    }

    private static double[] scaled(double[] vector, double factor, double filler) {
        Arrays.setAll(vector, at -> vector[at] * factor >= NEGLIGIBLE ? vector[at] * factor : filler);
        return vector;
    }

    private static double length(double[] vector) {
        return Math.sqrt(Dense.dot(vector, vector));
    }
}
