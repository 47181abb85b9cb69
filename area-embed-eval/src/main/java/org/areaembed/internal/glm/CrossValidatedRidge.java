package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.math.Dense;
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

    /** An intercept and then principal components. Ridge is the same in any rotation, and this one solves fastest. */
    private final double[][] rows;

    public CrossValidatedRidge(double[][] x) {
        int columns = Check.matrix("x", x);
        double[][] standard = Dense.transposed(x);
        Stream.of(standard).forEach(CrossValidatedRidge::standardize);
        standard = Dense.transposed(standard);
        PcaFit pca = Pca.create().dimensions(Math.min(columns, x.length)).fit(standard);
        double spread = Math.sqrt(Arrays.stream(pca.explainedVariance()).sum());
        int kept = (int) Arrays.stream(pca.explainedVariance())
                .filter(variance -> variance > NEGLIGIBLE * spread * spread)
                .count();
        rows = Arrays.stream(pca.transform(standard))
                .map(scores -> IntStream.rangeClosed(0, kept)
                        .mapToDouble(column -> column == 0 ? 1 : scores[column - 1] / spread)
                        .toArray())
                .toArray(double[][]::new);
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
        return IntStream.rangeClosed(1, Math.min(most, rows[0].length - 1))
                .mapToObj(column ->
                        Stream.of(rows).mapToDouble(row -> row[column]).toArray())
                .toArray(double[][]::new);
    }

    /** Each row's linear predictor. {@code folds} gives each row's fold, from 0, and the work grows with the square of their number. */
    public double[] predictors(Response response, int[] folds) {
        response.requireThreeFolds(folds);
        double[] predictors = new double[rows.length];
        int[] steps = new PenaltySearch(rows, response, folds).bestSteps();
        IntStream.range(0, steps.length).forEach(fold -> {
            RidgePath path = new RidgePath(rows, response, row -> folds[row] != fold);
            for (int passed = 1; passed <= steps[fold]; passed++) {
                path.relax(passed == steps[fold]);
            }
            IntStream.range(0, rows.length)
                    .filter(row -> folds[row] == fold)
                    .forEach(row -> predictors[row] = path.predictor(rows[row]));
        });
        return predictors;
    }
}
