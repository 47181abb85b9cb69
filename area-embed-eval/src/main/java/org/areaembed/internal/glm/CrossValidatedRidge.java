package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Products;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.wording.Check;
import org.areaembed.reduce.Pca;
import org.areaembed.reduce.PcaFit;

/**
 * Ridge regression that predicts each fold of rows from the others. The penalty for a fold is chosen by
 * cross-validation among the other folds alone, so nothing of a row's own count enters its prediction.
 *
 * <p>One instance serves any number of responses on the same x, from any number of threads. Each column is
 * standardized, so its unit does not matter.
 */
public final class CrossValidatedRidge {
    /** Directions with less than this share of the variance could not outweigh even the least penalty. */
    private static final double NEGLIGIBLE = 1e-10;

    /** The principal components, by column. */
    private final double[][] components;

    /** An intercept, and then a rotation of the components. */
    private final float[][] rows;

    private final float[][] columns;

    /** The usual sizes say about how the rows' trials or exposure will compare. They change only the speed, and some must be above zero. */
    public CrossValidatedRidge(double[][] x, double[] usualSizes) {
        int width = Check.matrix("x", x);
        double[][] standard = Dense.transposed(x);
        Stream.of(standard).forEach(CrossValidatedRidge::standardize);
        standard = Dense.transposed(standard);
        PcaFit pca = Pca.create().dimensions(Math.min(width, x.length)).fit(standard);
        double spread = Math.sqrt(Arrays.stream(pca.explainedVariance()).sum());
        int kept = (int) Arrays.stream(pca.explainedVariance())
                .filter(variance -> variance > NEGLIGIBLE * spread * spread)
                .count();
        double[][] scores = Arrays.stream(pca.transform(standard))
                .map(all -> MathArrays.scale(1 / spread, Arrays.copyOf(all, kept)))
                .toArray(double[][]::new);
        components = Dense.transposed(scores);
        double[][] exact = Stream.of(kept == 0 ? scores : uncorrelated(scores, usualSizes))
                .map(row -> MathArrays.concatenate(new double[] {1}, row))
                .toArray(double[][]::new);
        rows = Stream.of(exact).map(Dense::toFloats).toArray(float[][]::new);
        columns = Stream.of(Dense.transposed(exact)).map(Dense::toFloats).toArray(float[][]::new);
    }

    /** Ridge is the same after any shift and rotation, and solves fastest where the weighted columns are centered and uncorrelated. */
    private static double[][] uncorrelated(double[][] x, double[] weights) {
        double[] mean = Products.times(MathArrays.normalizeArray(weights, 1), x);
        double[][] centered =
                Stream.of(x).map(row -> MathArrays.ebeSubtract(row, mean)).toArray(double[][]::new);
        Svd svd = Svd.of(IntStream.range(0, x.length)
                .mapToObj(row -> MathArrays.scale(Math.sqrt(weights[row]), centered[row]))
                .toArray(double[][]::new));
        return Products.times(
                centered,
                Dense.transposed(IntStream.range(0, mean.length)
                        .mapToObj(svd::rightVector)
                        .toArray(double[][]::new)));
    }

    /** One penalty serves all columns, and would otherwise silence those whose numbers are small. */
    private static void standardize(double[] column) {
        double mean = StatUtils.mean(column);
        double deviation = Math.sqrt(StatUtils.populationVariance(column, mean));
        // Equal values leave only the rounding of their mean, which must not be scaled up.
        Arrays.setAll(column, row -> deviation > 1e-12 * Math.abs(mean) ? (column[row] - mean) / deviation : 0);
    }

    /** At most so many leading principal components, as centered columns. The variances of all components sum to one. */
    public double[][] components(int most) {
        return Arrays.copyOf(components, Math.min(most, components.length));
    }

    /** Each row's linear predictor. {@code folds} gives each row's fold, from 0, and the work grows with the square of their number. */
    public double[] predictors(Response response, int[] folds) {
        response.requireThreeFolds(folds);
        List<FoldRows> parts = IntStream.rangeClosed(
                        0, Arrays.stream(folds).max().orElseThrow())
                .mapToObj(fold -> response.informativeRows()
                        .filter(row -> folds[row] == fold)
                        .toArray())
                .map(members -> new FoldRows(rows, columns, response, members))
                .toList();
        PenaltySearch search = new PenaltySearch(parts, response);
        double[][] byFold = IntStream.range(0, parts.size())
                .mapToObj(fold -> search.fitWithout(fold).predictors(columns))
                .toArray(double[][]::new);
        double[] predictors = new double[rows.length];
        Arrays.setAll(predictors, row -> byFold[folds[row]][row]);
        return predictors;
    }
}
