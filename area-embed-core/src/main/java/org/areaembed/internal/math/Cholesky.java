package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** The upper factor R of a matrix R'R. A column that adds too little to those before it is dropped: its row is zero. */
public final class Cholesky {
    private static final int BLOCK = 32;

    private final double[][] upper;
    private final double[] diagonal;

    /** Reads the upper triangle, and overwrites the matrix. A column is dropped unless its squared pivot exceeds its floor. */
    public Cholesky(double[][] matrix, double[] floors) {
        upper = matrix;
        diagonal = new double[matrix.length];
        Arrays.setAll(diagonal, column -> matrix[column][column]);
        double[][] factors = new double[BLOCK][matrix.length];
        for (int column = 0; column < upper.length; column++) {
            int first = column - column % BLOCK;
            if (column == first) {
                // The rows of earlier blocks are taken out of this whole block at once.
                double[][] block = Arrays.copyOfRange(upper, first, Math.min(upper.length, first + BLOCK));
                for (int row = 0; row < block.length; row++) {
                    negateColumn(first + row, 0, first, factors[row]);
                }
                Products.add(block, first, factors, upper, first);
            }
            double[] row = upper[column];
            negateColumn(column, first, column, factors[0]);
            Dense.addRows(row, column, upper, factors[0], first, column);
            if (row[column] > floors[column] && Double.isFinite(row[column])) {
                MathArrays.scaleInPlace(1 / Math.sqrt(row[column]), row);
            } else {
                Arrays.fill(row, 0);
            }
        }
    }

    private void negateColumn(int column, int firstRow, int endRow, double[] into) {
        for (int row = firstRow; row < endRow; row++) {
            into[row] = -upper[row][column];
        }
    }

    /** R itself, with zeros below its diagonal. */
    double[][] triangle() {
        IntStream.range(0, upper.length).forEach(row -> Arrays.fill(upper[row], 0, row, 0));
        return upper;
    }

    /** What is left of a column's length after the earlier columns are taken out; zero if it was dropped. */
    public double pivot(int column) {
        return upper[column][column];
    }

    public int[] keptColumns() {
        return IntStream.range(0, upper.length)
                .filter(column -> pivot(column) > 0)
                .toArray();
    }

    /** The least share of its squared length that a kept column retains. Rounding errors grow by its inverse. */
    public double weakestShare() {
        return Arrays.stream(keptColumns())
                .mapToDouble(column -> pivot(column) * pivot(column) / diagonal[column])
                .min()
                .orElse(1);
    }

    /** Half the log of the matrix's determinant; negative infinity if a column was dropped. */
    public double logVolume() {
        return IntStream.range(0, upper.length)
                .mapToDouble(column -> Math.log(pivot(column)))
                .sum();
    }

    /** The inverse of R, with zeros in the row and column of each dropped column. */
    public double[][] inverse() {
        double[][] inverse = new double[upper.length][upper.length];
        for (int column = upper.length - 1; column >= 0; column--) {
            if (pivot(column) > 0) {
                double[] row = new double[upper.length];
                row[column] = -1;
                Dense.addUpperRows(row, inverse, upper[column], column + 1);
                MathArrays.scaleInPlace(-1 / pivot(column), row);
                inverse[column] = row;
            }
        }
        return inverse;
    }
}
