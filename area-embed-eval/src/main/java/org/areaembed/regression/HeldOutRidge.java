package org.areaembed.regression;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Pca;
import org.areaembed.reduce.PcaFit;

/**
 * Ridge regression that predicts each fold of rows from the others. The penalty for a fold is chosen by
 * cross-validation among the other folds alone, so nothing of a row's own count enters its prediction.
 *
 * <p>One instance serves any number of responses on the same x, from any number of threads. Each column is
 * standardized, so its unit does not matter.
 */
public final class HeldOutRidge {
    /** Directions with less than this share of the variance could not outweigh even the least penalty. */
    private static final double NEGLIGIBLE = 1e-10;
    /** The work grows with the square of their number. */
    private static final int MOST_FOLDS = 20;

    /** An intercept and then principal components. Ridge is the same in any rotation, and this one solves fastest. */
    private final double[][] rows;

    private HeldOutRidge(double[][] rows) {
        this.rows = rows;
    }

    public static HeldOutRidge on(double[][] x) {
        int columns = Check.matrix("x", x);
        double[][] standard = standardized(x);
        PcaFit pca = Pca.create().dimensions(Math.min(columns, x.length)).fit(standard);
        double spread = Math.sqrt(Arrays.stream(pca.explainedVariance()).sum());
        int kept = (int) Arrays.stream(pca.explainedVariance())
                .filter(variance -> variance > NEGLIGIBLE * spread * spread)
                .count();
        return new HeldOutRidge(Arrays.stream(pca.transform(standard))
                .map(scores -> IntStream.rangeClosed(0, kept)
                        .mapToDouble(column -> column == 0 ? 1 : scores[column - 1] / spread)
                        .toArray())
                .toArray(double[][]::new));
    }

    /** One penalty serves all columns, and would otherwise silence those whose numbers are small. */
    private static double[][] standardized(double[][] x) {
        double[][] standard = new double[x.length][x[0].length];
        for (int column = 0; column < x[0].length; column++) {
            int own = column;
            double[] values = Arrays.stream(x).mapToDouble(row -> row[own]).toArray();
            double mean = StatUtils.mean(values);
            double deviation = Math.sqrt(StatUtils.populationVariance(values, mean));
            // Equal values leave only the rounding of their mean, which must not be scaled up.
            if (deviation > 1e-12 * Math.abs(mean)) {
                for (int row = 0; row < x.length; row++) {
                    standard[row][column] = (values[row] - mean) / deviation;
                }
            }
        }
        return standard;
    }

    /** {@code folds} gives each row's fold, of at most 20. At least three must have a row with trials. */
    public HeldOutFit binomial(double[] successes, double[] trials, int[] folds) {
        return fit(Response.checked(Family.BINOMIAL, successes, trials, rows.length), folds);
    }

    public HeldOutFit poisson(double[] counts, double[] exposure, int[] folds) {
        return fit(Response.checked(Family.POISSON, counts, exposure, rows.length), folds);
    }

    private HeldOutFit fit(Response response, int[] folds) {
        if (folds.length != rows.length) {
            throw new IllegalArgumentException(
                    "folds has " + Text.count(folds.length, "value") + ", but x has " + Text.count(rows.length, "row"));
        }
        Check.range("The number of folds", (int) Arrays.stream(folds).distinct().count(), 3, MOST_FOLDS);
        if (response.informativeRows().map(row -> folds[row]).distinct().count() < 3) {
            throw new AreaEmbedException("Its data lies in fewer than three folds.");
        }
        double[] predictors = new double[rows.length];
        double[] constants = new double[rows.length];
        new PenaltySearch(rows, response, folds).bestSteps().forEach((fold, step) -> {
            RidgePath path = new RidgePath(rows, response, row -> folds[row] != fold);
            for (int passed = 1; passed <= step; passed++) {
                path.relax(passed == step);
            }
            IntStream.range(0, rows.length).filter(row -> folds[row] == fold).forEach(row -> {
                predictors[row] = path.predictor(rows[row]);
                constants[row] = path.constant;
            });
        });
        return new HeldOutFit(response, predictors, constants);
    }
}
