package org.areaembed.reduce;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Settings;

/**
 * Principal component analysis, by an exact singular value decomposition of the centered rows. Columns are not scaled.
 * It costs about rows × columns² operations, on the calling thread. Immutable.
 *
 * <pre>{@code
 * AreaVectors three = vectors.reduce(Pca.create());
 * double[] shares = Pca.create().dimensions(10).fit(vectors.toArray()).explainedVarianceRatio();
 * }</pre>
 */
public final class Pca extends Settings<Pca> implements Reducer {
    private int dimensions = 3;

    private Pca() {}

    /** {@return the analysis with three components, as a map needs} */
    public static Pca create() {
        return new Pca();
    }

    /**
     * Sets the number of components to keep.
     *
     * @param dimensions at least 1; 3 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Pca dimensions(int dimensions) {
        return with(copy -> copy.dimensions = Check.atLeast("dimensions", dimensions, 1));
    }

    /**
     * Finds the components.
     *
     * @param rows one for each observation; they are left as they are
     * @return the components and their variances
     * @throws IllegalArgumentException if the rows are ragged, not finite or under two, or rows or columns are fewer than the dimensions
     */
    public PcaFit fit(double[][] rows) {
        int columns = Check.matrix("The input of PCA", rows);
        if (rows.length < Math.max(2, dimensions) || columns < dimensions) {
            throw new IllegalArgumentException("PCA to " + Text.count(dimensions, "dimension") + " needs at least "
                    + Text.count(Math.max(2, dimensions), "row") + " and " + Text.count(dimensions, "column")
                    + ", but was given " + Text.count(rows.length, "row") + " and " + Text.count(columns, "column"));
        }
        double[] sum = new double[columns];
        Stream.of(rows).forEach(row -> Dense.addOne(sum, 0, row, 1));
        double[] mean = Arrays.stream(sum).map(total -> total / rows.length).toArray();
        Svd svd = Svd.of(
                Stream.of(rows).map(row -> MathArrays.ebeSubtract(row, mean)).toArray(double[][]::new));
        double[][] components = new double[dimensions][];
        Arrays.setAll(components, component -> withLargestPositive(svd.rightVector(component)));
        double[] variances = Arrays.stream(svd.values())
                .map(value -> value * value / (rows.length - 1))
                .toArray();
        return new PcaFit(mean, components, variances, Provenance.of(description(), Hashes.fingerprint(rows)));
    }

    /** Rows that already have fewer columns than the dimensions asked for are only rotated, and keep their length. */
    @Override
    public double[][] reduce(double[][] rows) {
        return dimensions(Math.min(dimensions, Check.matrix("The input of PCA", rows)))
                .fit(rows)
                .transform(rows);
    }

    @Override
    public String toString() {
        return "Pca(dimensions=" + dimensions + ")";
    }

    /** A component's sign is arbitrary; this is scikit-learn's choice too. */
    private static double[] withLargestPositive(double[] loadings) {
        double largest =
                loadings[Dense.largest(Arrays.stream(loadings).map(Math::abs).toArray())];
        return MathArrays.scale(largest >= 0 ? 1 : -1, loadings);
    }
}
