package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.AreaEmbedException;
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
    /**
     * Each row's prediction from the other folds.
     *
     * @param rates the probability, or the expected count for one unit of exposure
     * @param nullDeviances those of predicting the other folds' overall rate
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
    public record Predictions(double[] rates, double[] deviances, double[] nullDeviances) {
        /** 1 - deviance / null deviance, over all folds together. */
        public double r2() {
            return 1
                    - Arrays.stream(deviances).sum()
                            / Arrays.stream(nullDeviances).sum();
        }
    }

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

    /** {@code folds} gives each row's fold, from 0. The work grows with the square of their number. */
    public Predictions fit(Family family, double[] counts, double[] sizes, int[] folds) {
        Response response = Response.checked(family, counts, sizes, rows.length);
        if (response.informativeRows().map(row -> folds[row]).distinct().count() < 3) {
            throw new AreaEmbedException("Its data lies in fewer than three folds.");
        }
        Predictions all = new Predictions(new double[rows.length], new double[rows.length], new double[rows.length]);
        int[] steps = new PenaltySearch(rows, response, folds).bestSteps();
        IntStream.range(0, steps.length).forEach(fold -> {
            RidgePath path = new RidgePath(rows, response, row -> folds[row] != fold);
            for (int passed = 1; passed <= steps[fold]; passed++) {
                path.relax(passed == steps[fold]);
            }
            IntStream.range(0, rows.length).filter(row -> folds[row] == fold).forEach(row -> {
                double predictor = path.predictor(rows[row]);
                all.rates[row] = family.rate(predictor);
                all.deviances[row] = response.deviance(row, predictor);
                all.nullDeviances[row] = response.deviance(row, path.constant);
            });
        });
        return all;
    }
}
