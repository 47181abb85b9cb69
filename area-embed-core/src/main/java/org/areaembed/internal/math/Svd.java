package org.areaembed.internal.math;

import java.util.Arrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Check;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** Singular values in falling order, and on request the right singular vectors. */
public final class Svd {
    /** From so many rows × columns², R comes from X'X if that is safe, which takes a tenth of the time. */
    private static final double LARGE = 2e7;
    /** If a column has less than this share of its squared length to itself, X'X has lost too many digits. */
    private static final double SHAKY_SHARE = 1e-6;
    /** Smaller sums of squares may have underflowed. */
    private static final double LEAST_SQUARE = 1e-280;

    private final double[] values;
    private final DMatrixRMaj rightVectors;

    private Svd(double[][] rows, boolean withVectors) {
        DMatrixRMaj small = rows.length > rows[0].length ? triangle(rows) : new DMatrixRMaj(rows);
        SingularValueDecomposition_F64<DMatrixRMaj> svd =
                DecompositionFactory_DDRM.svd(small.numRows, small.numCols, false, withVectors, true);
        if (!svd.decompose(small)) {
            throw new AreaEmbedException("The singular value decomposition did not converge.");
        }
        values = Arrays.copyOf(svd.getSingularValues(), svd.numberOfSingularValues());
        rightVectors = withVectors ? svd.getV(null, true) : new DMatrixRMaj(values.length, 0);
        SingularOps_DDRM.descendingOrder(null, false, values, values.length, withVectors ? rightVectors : null, true);
    }

    public static Svd of(double[][] rows) {
        return new Svd(rows, true);
    }

    /** The rank of numbers that were floats, as NumPy defines it: the singular values above largest × max(rows, columns) × epsilon. */
    public static int rankOfFloats(double[][] rows) {
        int columns = Check.matrix("The matrix", rows);
        double[] values = new Svd(rows, false).values;
        double tolerance = values[0] * Math.max(rows.length, columns) * Math.ulp(1f);
        return (int) Arrays.stream(values).filter(value -> value > tolerance).count();
    }

    public double[] values() {
        return values;
    }

    public double[] rightVector(int index) {
        int length = rightVectors.numCols;
        return Arrays.copyOfRange(rightVectors.data, index * length, (index + 1) * length);
    }

    /** R of a tall matrix's QR has the same singular values and right vectors, and is far quicker to decompose. */
    private static DMatrixRMaj triangle(double[][] rows) {
        int columns = rows[0].length;
        if ((double) rows.length * columns * columns >= LARGE) {
            double[] ones = new double[rows.length];
            Arrays.fill(ones, 1);
            double[] floors = new double[columns];
            Arrays.fill(floors, LEAST_SQUARE);
            Cholesky factor = new Cholesky(Products.gram(rows, ones), floors);
            if (factor.keptColumns().length == columns && factor.weakestShare() > SHAKY_SHARE) {
                return new DMatrixRMaj(factor.triangle());
            }
        }
        DMatrixRMaj tall = new DMatrixRMaj(rows);
        QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(tall.numRows, tall.numCols);
        // It reports a column of zeros as a failure, but R is right all the same.
        qr.decompose(tall);
        return qr.getR(null, true);
    }
}
