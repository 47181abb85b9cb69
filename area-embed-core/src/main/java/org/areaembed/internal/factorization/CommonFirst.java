package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;

/** A sparse matrix with its fullest columns first. What is stored for them then stays in the cache, which speeds up products. */
final class CommonFirst {
    final SparseRows rows;
    final SparseRows transposed;

    private final int[] places;

    CommonFirst(SparseRows matrix) {
        int[] sizes = matrix.columnSizes();
        int[] order = Order.falling(IntStream.range(0, matrix.width), column -> sizes[column])
                .toArray();
        places = Order.positionsAmong(order, matrix.width);
        // Transposing also sorts each row, and lays the rows out in their order in memory.
        transposed = matrix.keeping(order).transposed();
        rows = transposed.transposed();
    }

    /** Puts vectors over the columns back in the matrix's own order. */
    void restore(double[][] vectors) {
        Arrays.setAll(vectors, vector -> Dense.pick(vectors[vector], places));
    }
}
