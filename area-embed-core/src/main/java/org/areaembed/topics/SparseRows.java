package org.areaembed.topics;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;

/** A sparse matrix, a row at a time. */
final class SparseRows {
    /** Rows are dealt out in so many fixed runs, so that threads never change a result. */
    static final int TASKS = 16;

    final int[][] columns;
    final double[][] values;
    final int width;

    SparseRows(int[][] columns, double[][] values, int width) {
        this.columns = columns;
        this.values = values;
        this.width = width;
    }

    /** A caller's counts, checked. */
    static SparseRows ofCounts(int[][] columns, double[][] values, int width) {
        if (columns.length != values.length
                || IntStream.range(0, columns.length).anyMatch(row -> columns[row].length != values[row].length)) {
            throw new IllegalArgumentException("terms and uses must have the same shape");
        }
        Stream.of(columns).flatMapToInt(IntStream::of).forEach(column -> Check.range("a term", column, 0, width - 1));
        Stream.of(values)
                .flatMapToDouble(DoubleStream::of)
                .forEach(value -> Check.range("a term's uses", value, 0, 1e15));
        SparseRows counts = new SparseRows(columns, values, width);
        if (counts.sum() == 0) {
            throw new IllegalArgumentException("The documents have no words");
        }
        return counts;
    }

    int height() {
        return columns.length;
    }

    SparseRows transposed() {
        int[] sizes = new int[width];
        for (int[] row : columns) {
            for (int column : row) {
                sizes[column]++;
            }
        }
        SparseRows other = new SparseRows(
                Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new),
                Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new),
                height());
        for (int row = height() - 1; row >= 0; row--) {
            for (int cell = 0; cell < columns[row].length; cell++) {
                int column = columns[row][cell];
                other.columns[column][--sizes[column]] = row;
                other.values[column][sizes[column]] = values[row][cell];
            }
        }
        return other;
    }

    double sum() {
        double sum = 0;
        for (double[] row : values) {
            for (double value : row) {
                sum += value;
            }
        }
        return sum;
    }

    int firstRowOf(int task) {
        return (int) ((long) task * height() / TASKS);
    }

    void forEachRow(IntConsumer task) {
        Workers.runAll(TASKS, part -> {
            for (int row = firstRowOf(part), end = firstRowOf(part + 1); row < end; row++) {
                task.accept(row);
            }
        });
    }

    /** Writes this matrix times each vector. */
    void times(double[][] vectors, double[][] products) {
        times(new Interleaved(vectors.length, width).copy(vectors, 0, width), products);
    }

    void times(Interleaved vectors, double[][] products) {
        Workers.runAll(TASKS, part -> vectors.multiply(this, products, firstRowOf(part), firstRowOf(part + 1)));
    }
}
