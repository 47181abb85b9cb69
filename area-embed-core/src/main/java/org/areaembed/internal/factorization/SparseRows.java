package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.threads.Workers;

/** A sparse matrix, a row at a time. */
public final class SparseRows {
    /** Rows are dealt out in so many fixed runs, so that threads never change a result. */
    static final int TASKS = 16;

    /** A row costs about as much as so many cells besides its own. */
    private static final int ROW_WORK = 12;

    public final int[][] columns;
    public final double[][] values;
    public final int width;

    public SparseRows(int[][] columns, double[][] values, int width) {
        this.columns = columns;
        this.values = values;
        this.width = width;
    }

    /** Rows that list every column. */
    public static SparseRows dense(double[][] rows) {
        int[][] columns = new int[rows.length][];
        Arrays.fill(columns, IntStream.range(0, rows[0].length).toArray());
        return new SparseRows(columns, rows, rows[0].length);
    }

    /** How often each column is named in each row. It takes over the arrays. */
    public static SparseRows counting(int[][] rows, int width) {
        double[][] counts = new double[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            int[] found = rows[row];
            Arrays.sort(found);
            double[] uses = new double[found.length];
            int size = 0;
            for (int column : found) {
                if (size == 0 || found[size - 1] != column) {
                    found[size++] = column;
                }
                uses[size - 1]++;
            }
            rows[row] = Arrays.copyOf(found, size);
            counts[row] = Arrays.copyOf(uses, size);
        }
        return new SparseRows(rows, counts, width);
    }

    public SparseRows rows(int[] chosen) {
        return new SparseRows(
                IntStream.of(chosen).mapToObj(row -> columns[row]).toArray(int[][]::new),
                IntStream.of(chosen).mapToObj(row -> values[row]).toArray(double[][]::new),
                width);
    }

    /** Only some columns, numbered in the order given. */
    public SparseRows keeping(int[] kept) {
        int[] columnOf = Order.positionsAmong(kept, width);
        SparseRows fewer = new SparseRows(new int[height()][], new double[height()][], kept.length);
        forEachRow(row -> keep(row, columnOf, fewer));
        return fewer;
    }

    private void keep(int row, int[] columnOf, SparseRows fewer) {
        int[] keptColumns = new int[columns[row].length];
        double[] keptValues = new double[keptColumns.length];
        int size = 0;
        for (int cell = 0; cell < keptColumns.length; cell++) {
            keptColumns[size] = columnOf[columns[row][cell]];
            keptValues[size] = values[row][cell];
            size += keptColumns[size] < 0 ? 0 : 1;
        }
        fewer.columns[row] = Arrays.copyOf(keptColumns, size);
        fewer.values[row] = Arrays.copyOf(keptValues, size);
    }

    /** Each column's sum over some rows. */
    public double[] totals(IntStream rows) {
        double[] totals = new double[width];
        rows.forEach(row -> addRow(row, totals, 0));
        return totals;
    }

    /** Adds a row to a dense one, in which its first column is at {@code offset}. */
    public void addRow(int row, double[] sums, int offset) {
        for (int cell = 0; cell < columns[row].length; cell++) {
            sums[offset + columns[row][cell]] += values[row][cell];
        }
    }

    /** How many rows list each column. */
    public int[] columnSizes() {
        int[] sizes = new int[width];
        for (int[] row : columns) {
            for (int column : row) {
                sizes[column]++;
            }
        }
        return sizes;
    }

    public int height() {
        return columns.length;
    }

    public SparseRows transposed() {
        int[] sizes = columnSizes();
        SparseRows other = new SparseRows(
                Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new),
                Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new),
                height());
        for (int row = height() - 1; row >= 0; row--) {
            putBefore(row, sizes, other);
        }
        return other;
    }

    private void putBefore(int row, int[] ends, SparseRows transposed) {
        for (int cell = 0; cell < columns[row].length; cell++) {
            int column = columns[row][cell];
            transposed.columns[column][--ends[column]] = row;
            transposed.values[column][ends[column]] = values[row][cell];
        }
    }

    double sum() {
        // Not a stream's own sum, which would round differently.
        double sum = 0;
        for (double[] row : values) {
            for (double value : row) {
                sum += value;
            }
        }
        return sum;
    }

    /** Where each of {@link #TASKS} runs of rows with about equal work begins, and last the height. */
    int[] runs() {
        long all = (long) ROW_WORK * height();
        for (int[] row : columns) {
            all += row.length;
        }
        int[] starts = new int[TASKS + 1];
        long work = 0;
        for (int run = 1, row = 0; run <= TASKS; run++) {
            for (; work * TASKS < all * run; row++) {
                work += ROW_WORK + columns[row].length;
            }
            starts[run] = row;
        }
        return starts;
    }

    /** On the call's threads. The rows need not be filled in yet. */
    public void forEachRow(IntConsumer task) {
        if (height() < TASKS) {
            IntStream.range(0, height()).forEach(task);
        } else {
            Workers.runAll(height(), task);
        }
    }

    /** Writes this matrix times each vector. */
    public void times(double[][] vectors, double[][] products) {
        times(new Interleaved(vectors.length, width).copy(vectors, 0, width), products);
    }

    void times(Interleaved vectors, double[][] products) {
        int[] runs = runs();
        Workers.runAll(TASKS, part -> vectors.multiply(this, products, runs[part], runs[part + 1]));
    }
}
