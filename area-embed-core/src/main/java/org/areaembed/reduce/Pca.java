package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.ejml.data.DMatrixRMaj;

/**
 * Principal component analysis, by an exact singular value decomposition of the centered rows. Columns are not scaled.
 * It costs about rows × columns² operations. Immutable.
 */
public final class Pca implements Reducer {
    private final int dimensions;

    private Pca(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Three components, as a map needs. */
    public static Pca create() {
        return new Pca(3);
    }

    public Pca dimensions(int dimensions) {
        return new Pca(Check.atLeast("dimensions", dimensions, 1));
    }

    public PcaFit fit(double[][] rows) {
        int columns = Check.matrix("The input of PCA", rows);
        if (rows.length < Math.max(2, dimensions) || columns < dimensions) {
            throw new IllegalArgumentException("PCA to " + Text.count(dimensions, "dimension") + " needs at least "
                    + Text.count(Math.max(2, dimensions), "row") + " and " + Text.count(dimensions, "column")
                    + ", but was given " + Text.count(rows.length, "row") + " and " + Text.count(columns, "column"));
        }
        double[] mean = new double[columns];
        for (double[] row : rows) {
            Arrays.setAll(mean, column -> mean[column] + row[column]);
        }
        Arrays.setAll(mean, column -> mean[column] / rows.length);
        DMatrixRMaj centered = new DMatrixRMaj(rows);
        for (int cell = 0; cell < centered.data.length; cell++) {
            centered.data[cell] -= mean[cell % columns];
        }
        Svd svd = Svd.withVectors(centered);
        double[][] components = new double[dimensions][];
        Arrays.setAll(components, component -> withLargestPositive(svd.rightVector(component)));
        double[] variances = Arrays.stream(svd.values())
                .map(value -> value * value / (rows.length - 1))
                .toArray();
        return new PcaFit(mean, components, variances);
    }

    /** Rows that already have fewer columns than the dimensions asked for are only rotated, and keep their length. */
    @Override
    public double[][] reduce(double[][] rows) {
        return dimensions(Math.min(dimensions, Check.matrix("The input of PCA", rows)))
                .fit(rows)
                .transform(rows);
    }

    @Override
    public String description() {
        return "Pca(dimensions=" + dimensions + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    /** A component's sign is arbitrary; this is scikit-learn's choice too. */
    private static double[] withLargestPositive(double[] loadings) {
        double largest = 0;
        for (double loading : loadings) {
            largest = Math.abs(loading) > Math.abs(largest) ? loading : largest;
        }
        return largest >= 0
                ? loadings
                : Arrays.stream(loadings).map(loading -> -loading).toArray();
    }
}
