package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/** Arithmetic on dense vectors. */
public final class Vectors {
    private static final int WORTH_THREADS = 400_000;

    private Vectors() {}

    public static double[][] gram(double[][] vectors) {
        double[][] gram = new double[vectors.length][vectors.length];
        if (vectors.length == 0 || (long) vectors.length * vectors.length * vectors[0].length < WORTH_THREADS) {
            IntStream.range(0, vectors.length).forEach(one -> fillGram(gram, vectors, one));
        } else {
            Workers.runAll(vectors.length, task -> fillGram(gram, vectors, vectors.length - 1 - task));
        }
        return gram;
    }

    private static void fillGram(double[][] gram, double[][] vectors, int one) {
        for (int other = 0; other <= one; other++) {
            gram[one][other] = Dense.dot(vectors[one], vectors[other]);
            gram[other][one] = gram[one][other];
        }
    }

    /** Scaled to a sum of one; empty if the sum is zero. */
    public static double[] shares(double[] weights) {
        double sum = Arrays.stream(weights).sum();
        return sum > 0 ? MathArrays.scale(1 / sum, weights) : new double[0];
    }
}
