package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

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
            orthonormalize(basis);
        }
        transposed.times(basis, across);
        SingularValueDecomposition_F64<DMatrixRMaj> svd = DecompositionFactory_DDRM.svd(size, size, true, false, true);
        if (!svd.decompose(new DMatrixRMaj(Vectors.gram(across)))) {
            throw new AreaEmbedException("The singular value decomposition did not converge.");
        }
        DMatrixRMaj rotation = svd.getU(null, false);
        return IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -svd.getSingularValues()[index]))
                .limit(components)
                .map(index -> {
                    double[] vector = new double[x.height()];
                    IntStream.range(0, size)
                            .forEach(other -> Dense.addOne(vector, 0, basis[other], rotation.get(other, index)));
                    return vector;
                })
                .toArray(double[][]::new);
    }

    /** A vector that adds no direction becomes zero. */
    private static void orthonormalize(double[][] basis) {
        for (int index = 0; index < basis.length; index++) {
            double before = length(basis[index]);
            for (int earlier = 0; earlier < 2 * index; earlier++) {
                Dense.addOne(basis[index], 0, basis[earlier % index], -Dense.dot(basis[index], basis[earlier % index]));
            }
            double after = length(basis[index]);
            MathArrays.scaleInPlace(after > 1e-12 * before ? 1 / after : 0, basis[index]);
        }
    }

    private static double[] part(double[] vector, double sign) {
        double[] part = new double[vector.length];
        for (int index = 0; index < part.length; index++) {
            part[index] = Math.max(0, sign * vector[index]);
        }
        return part;
    }

    private static double[] scaled(double[] vector, double factor, double filler) {
        for (int index = 0; index < vector.length; index++) {
            vector[index] = vector[index] * factor >= NEGLIGIBLE ? vector[index] * factor : filler;
        }
        return vector;
    }

    private static double length(double[] vector) {
        return Math.sqrt(Dense.dot(vector, vector));
    }
}
