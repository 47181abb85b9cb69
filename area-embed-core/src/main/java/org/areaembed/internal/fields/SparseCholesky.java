package org.areaembed.internal.fields;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.Dissection.Front;
import org.areaembed.internal.math.Dense;

/** The upper factor R of a sparse matrix R'R, by the multifrontal method. EJML's has no way to the entries of the inverse. */
final class SparseCholesky {
    private final Dissection order;
    private final IdentityHashMap<Front, double[][]> rowsOf = new IdentityHashMap<>();
    private double logDeterminant;

    /** The entries are laid out as the order says. The matrix must be positive definite. */
    SparseCholesky(Dissection order, double[] entries) {
        this.order = order;
        factor(order.fronts.get(order.fronts.size() - 1), entries);
    }

    double logDeterminant() {
        return logDeterminant;
    }

    /** Replaces a vector by the inverse of the matrix times it. */
    void solve(double[] vector) {
        for (Front front : order.fronts) {
            double[][] rows = requireNonNull(rowsOf.get(front));
            double[] part = gather(front, vector);
            for (int row = 0; row < rows.length; row++) {
                part[row] /= rows[row][row];
                Dense.addOne(part, row + 1, rows[row], -part[row]);
            }
            for (int member = 0; member < part.length; member++) {
                vector[front.members[member]] = part[member];
            }
        }
        for (int index = order.fronts.size() - 1; index >= 0; index--) {
            Front front = order.fronts.get(index);
            double[][] rows = requireNonNull(rowsOf.get(front));
            double[] part = gather(front, vector);
            for (int row = rows.length - 1; row >= 0; row--) {
                double known = part[row];
                part[row] = 0;
                // The row is zero before its diagonal.
                part[row] = (known - Dense.dot(rows[row], part)) / rows[row][row];
                vector[front.first + row] = part[row];
            }
        }
    }

    /** The same for each column of a matrix. Side by side, many vectors take less time than one after another. */
    void solve(double[][] matrix) {
        for (Front front : order.fronts) {
            double[][] rows = requireNonNull(rowsOf.get(front));
            double[][] part = Dense.pick(matrix, front.members);
            double[] factors = new double[rows.length];
            for (int member = 0; member < part.length; member++) {
                int above = Math.min(member, rows.length);
                for (int row = 0; row < above; row++) {
                    factors[row] = -rows[row][member];
                }
                Dense.addRows(part[member], 0, part, factors, 0, above);
                if (member < rows.length) {
                    MathArrays.scaleInPlace(1 / rows[member][member], part[member]);
                }
            }
        }
        for (int index = order.fronts.size() - 1; index >= 0; index--) {
            Front front = order.fronts.get(index);
            double[][] rows = requireNonNull(rowsOf.get(front));
            double[][] part = Dense.pick(matrix, front.members);
            for (int row = rows.length - 1; row >= 0; row--) {
                MathArrays.scaleInPlace(-1, part[row]);
                Dense.addRows(part[row], 0, part, rows[row], row + 1, part.length);
                MathArrays.scaleInPlace(-1 / rows[row][row], part[row]);
            }
        }
    }

    /** The inverse wherever the matrix has an entry, by Takahashi's recursion, and laid out alike. */
    double[] inverseEntries() {
        double[] entries = new double[order.entries];
        invert(order.fronts.get(order.fronts.size() - 1), new double[0][], entries);
        return entries;
    }

    /** Returns the front, whose later rows hold what is left for its parent. */
    private double[][] factor(Front front, double[] entries) {
        int size = front.members.length;
        double[][] matrix = new double[size][size];
        for (int row = 0; row < front.rows; row++) {
            System.arraycopy(entries, front.offset + row * size, matrix[row], 0, size);
        }
        for (Front child : front.children) {
            double[][] left = factor(child, entries);
            for (int row = child.rows; row < left.length; row++) {
                double[] target = matrix[child.inParent[row]];
                for (int column = row; column < left.length; column++) {
                    target[child.inParent[column]] += left[row][column];
                }
            }
        }
        double[] factors = new double[front.rows];
        for (int row = 0; row < size; row++) {
            int above = Math.min(row, front.rows);
            for (int earlier = 0; earlier < above; earlier++) {
                factors[earlier] = -matrix[earlier][row];
            }
            Dense.addRows(matrix[row], row, matrix, factors, 0, above);
            if (row < front.rows) {
                logDeterminant += Math.log(matrix[row][row]);
                MathArrays.scaleInPlace(1 / Math.sqrt(matrix[row][row]), matrix[row]);
            }
        }
        rowsOf.put(front, Arrays.copyOf(matrix, front.rows));
        return matrix;
    }

    private void invert(Front front, double[][] ofParent, double[] entries) {
        int size = front.members.length;
        double[][] rows = requireNonNull(rowsOf.get(front));
        double[][] inverse = new double[size][size];
        for (int row = front.rows; row < size; row++) {
            double[] source = ofParent[front.inParent[row]];
            for (int column = front.rows; column < size; column++) {
                inverse[row][column] = source[front.inParent[column]];
            }
        }
        for (int row = front.rows - 1; row >= 0; row--) {
            double[] own = inverse[row];
            double pivot = rows[row][row];
            Dense.addRows(own, row + 1, inverse, rows[row], row + 1, size);
            for (int column = row + 1; column < size; column++) {
                own[column] /= -pivot;
                inverse[column][row] = own[column];
            }
            own[row] = (1 / pivot - Dense.dot(rows[row], own)) / pivot;
            System.arraycopy(own, 0, entries, front.offset + row * size, size);
        }
        front.children.forEach(child -> invert(child, inverse, entries));
    }

    private static double[] gather(Front front, double[] vector) {
        double[] part = new double[front.members.length];
        for (int member = 0; member < part.length; member++) {
            part[member] = vector[front.members[member]];
        }
        return part;
    }
}
