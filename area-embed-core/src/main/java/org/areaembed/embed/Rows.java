package org.areaembed.embed;

import org.areaembed.internal.math.Kernel;

/** Padded vectors under training, with their squared lengths. */
final class Rows {
    final float[][] vectors;
    final double[] squares;

    Rows(int count, int dimensions) {
        vectors = new float[count][Kernel.padded(dimensions)];
        squares = new double[count];
    }

    void set(int row, float[] vector, Kernel kernel) {
        System.arraycopy(vector, 0, vectors[row], 0, vector.length);
        squares[row] = kernel.dot(vectors[row], vectors[row]);
    }
}
