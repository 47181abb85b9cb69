package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.areaembed.internal.threads.Workers;

/**
 * Products of matrices that are stored a row at a time, in blocks that stay in the cache. Each cell is summed as {@link Dense#addRows}
 * would, so neither the kernel nor the blocks change a bit.
 */
public final class Products {
    /** So many rows of the right factor stay in the cache while the sums visit them. */
    private static final int PANEL_ROWS = 16;

    private static final int WORTH_THREADS = 500_000;
    private static final int PANEL_COLUMNS = 512;
    private static final int SUMS_AT_ONCE = 64;
    private static final int MOST_CHUNKS = 8;
    private static final int CHUNK_ROWS = 512;

    private Products() {}

    /** Left × right, on the call's threads. */
    public static double[][] times(double[][] left, double[][] right) {
        double[][] product = new double[left.length][right[0].length];
        Workers.runAll((left.length + SUMS_AT_ONCE - 1) / SUMS_AT_ONCE, part -> {
            int first = part * SUMS_AT_ONCE;
            int end = Math.min(left.length, first + SUMS_AT_ONCE);
            add(Arrays.copyOfRange(product, first, end), 0, Arrays.copyOfRange(left, first, end), right, right.length);
        });
        return product;
    }

    /** Each row's dot product with a vector, on the call's threads if there are many. */
    public static double[] times(double[][] rows, double[] vector) {
        double[] product = new double[rows.length];
        inRuns(rows.length, vector.length, (first, end) -> {
            for (int row = first; row < end; row++) {
                product[row] = Dense.dot(rows[row], vector);
            }
        });
        return product;
    }

    /** The sum of the rows, each times its factor, on the call's threads if there are many. */
    public static double[] times(double[] factors, double[][] rows) {
        double[] sum = new double[rows[0].length];
        inRuns(sum.length, rows.length, (from, to) -> {
            // Its own array, or the threads would fight over the cache line between their runs.
            double[] own = new double[sum.length];
            Dense.addRows(own, from, to, rows, factors, 0, rows.length);
            System.arraycopy(own, from, sum, from, to - from);
        });
        return sum;
    }

    private static void inRuns(int count, int workOfEach, BiConsumer<Integer, Integer> run) {
        int runs = (long) count * workOfEach < WORTH_THREADS ? 1 : Math.min(Workers.available(), 1 + count / 256);
        if (runs == 1) {
            run.accept(0, count);
        } else {
            Workers.runAll(
                    runs, each -> run.accept((int) ((long) count * each / runs), (int) (count * (each + 1L) / runs)));
        }
    }

    /** Adds left × right to the sums, in the columns from {@code column} on, for the right's first {@code rows} rows. */
    public static void add(double[][] sums, int column, double[][] left, double[][] right, int rows) {
        int width = sums.length == 0 ? 0 : sums[0].length;
        Kernel kernel = kernelFor(sums.length, rows, width - column);
        for (int from = column; from < width; from += PANEL_COLUMNS) {
            int to = Math.min(width, from + PANEL_COLUMNS);
            for (int row = 0; row < rows; row += PANEL_ROWS) {
                for (int sum = 0; sum < sums.length; sum += Kernel.TILE) {
                    addPanel(kernel, sums, left, sum, right, row, Math.min(rows, row + PANEL_ROWS), from, to);
                }
            }
        }
    }

    /** Adds left × upper to the sums, skipping the zeros below the square's diagonal. */
    public static void addUpper(double[][] sums, double[][] left, double[][] upper) {
        int width = upper.length;
        Kernel kernel = kernelFor(sums.length, width, width);
        for (int row = 0; row < width; row += PANEL_ROWS) {
            int end = Math.min(width, row + PANEL_ROWS);
            for (int sum = 0; sum < sums.length; sum += Kernel.TILE) {
                addPanel(kernel, sums, left, sum, upper, row, end, startOfWholeVectors(row, width), width);
            }
        }
    }

    /** The upper triangle of X'WX, with zeros below it, on the call's threads. */
    public static double[][] gram(double[][] rows, double[] weights) {
        // Fixed by the data, so that the sums are made in one order for any number of threads.
        int chunks = Math.min(MOST_CHUNKS, 1 + rows.length / CHUNK_ROWS);
        double[][][] parts = new double[chunks][][];
        Workers.runAll(
                chunks,
                chunk -> parts[chunk] = gram(rows, weights, (int) ((long) rows.length * chunk / chunks), (int)
                        (rows.length * (chunk + 1L) / chunks)));
        for (int column = 0; column < parts[0].length; column++) {
            Arrays.fill(parts[0][column], 0, column, 0);
            for (int chunk = 1; chunk < chunks; chunk++) {
                Dense.addOne(parts[0][column], column, parts[chunk][column], 1);
            }
        }
        return parts[0];
    }

    /**
     * Adds left × right to the sums in single precision, for a run of the right's rows and in the columns from {@code column} on. The
     * sums and the rows come in whole tiles, and the right is best kept small enough for the cache.
     */
    public static void add(float[][] sums, int column, float[][] left, float[][] right, int firstRow, int endRow) {
        for (int sum = 0; sum < sums.length; sum += Kernel.TILE) {
            for (int row = firstRow; row < endRow; row += Kernel.TILE) {
                SharedKernels.FASTEST.addTile(sums, left, sum, right, row, column, sums[sum].length);
            }
        }
    }

    private static double[][] gram(double[][] rows, double[] weights, int firstRow, int endRow) {
        int width = rows[0].length;
        Kernel kernel = kernelFor(endRow - firstRow, width, width);
        double[][] sums = new double[width][width];
        double[][] factors = new double[width][PANEL_ROWS];
        for (int first = firstRow; first < endRow; first += PANEL_ROWS) {
            double[][] panel = Arrays.copyOfRange(rows, first, Math.min(endRow, first + PANEL_ROWS));
            for (int row = 0; row < panel.length; row++) {
                setColumn(factors, row, panel[row], weights[first + row]);
            }
            for (int sum = 0; sum < width; sum += Kernel.TILE) {
                addPanel(kernel, sums, factors, sum, panel, 0, panel.length, startOfWholeVectors(sum, width), width);
            }
        }
        return sums;
    }

    private static void setColumn(double[][] matrix, int column, double[] values, double factor) {
        for (int row = 0; row < values.length; row++) {
            matrix[row][column] = factor * values[row];
        }
    }

    /** Up to a tile of sums, from {@code sum} on, gain a run of rows. */
    private static void addPanel(
            Kernel kernel,
            double[][] sums,
            double[][] left,
            int sum,
            double[][] right,
            int firstRow,
            int endRow,
            int from,
            int to) {
        int row = firstRow;
        for (; sum + Kernel.TILE <= sums.length && row + Kernel.TILE <= endRow; row += Kernel.TILE) {
            kernel.addTile(sums, left, sum, right, row, from, to);
        }
        for (int each = sum; row < endRow && each < Math.min(sums.length, sum + Kernel.TILE); each++) {
            Dense.addRows(sums[each], from, to, right, left[each], row, endRow);
        }
    }

    /** A few needless columns cost less than a remainder that fills no vector. */
    private static int startOfWholeVectors(int column, int width) {
        return Math.max(0, column - ((column - width) & 7));
    }

    private static Kernel kernelFor(int sums, int rows, int columns) {
        return Kernel.forWork((double) sums * rows * columns);
    }
}
