package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Each row's prediction from the other folds.
 *
 * @param rates the probability, or the expected count for one unit of exposure
 * @param nullDeviances those of predicting the other folds' overall rate
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
public record Predictions(double[] rates, double[] deviances, double[] nullDeviances) {
    /** Scores linear predictors, each of which was made without its row's fold. */
    public static Predictions of(Response response, int[] folds, double[] predictors) {
        double[] constants = IntStream.rangeClosed(0, Arrays.stream(folds).max().orElseThrow())
                .mapToDouble(fold -> response.constantWithout(folds, fold))
                .toArray();
        int size = response.size();
        Predictions all = new Predictions(new double[size], new double[size], new double[size]);
        for (int row = 0; row < size; row++) {
            all.rates[row] = response.family.rate(predictors[row]);
            all.deviances[row] = response.deviance(row, predictors[row]);
            all.nullDeviances[row] = response.deviance(row, constants[folds[row]]);
        }
        return all;
    }

    /** 1 - deviance / null deviance, over all folds together. */
    public double r2() {
        return 1 - Arrays.stream(deviances).sum() / Arrays.stream(nullDeviances).sum();
    }
}
