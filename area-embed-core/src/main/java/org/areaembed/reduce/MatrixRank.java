package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.wording.Check;
import org.ejml.data.DMatrixRMaj;

/** Numerical rank as NumPy defines it: the singular values above largest × max(rows, columns) × epsilon. */
public final class MatrixRank {
    private MatrixRank() {}

    /** The rank of numbers that are exact to double precision. */
    public static int of(double[][] rows) {
        return of(rows, Math.ulp(1.0));
    }

    /** The rank of numbers that were computed or stored as floats. */
    public static int ofFloats(double[][] rows) {
        return of(rows, Math.ulp(1f));
    }

    private static int of(double[][] rows, double epsilon) {
        int columns = Check.matrix("The matrix", rows);
        double[] values = Svd.valuesOnly(new DMatrixRMaj(rows)).values();
        double tolerance = values[0] * Math.max(rows.length, columns) * epsilon;
        return (int) Arrays.stream(values).filter(value -> value > tolerance).count();
    }
}
