package org.areaembed.regression;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;

/** Each row's prediction from the other folds, and how well it did. Immutable. */
public final class HeldOutFit {
    private final double[] predictions;
    private final double[] deviances;
    private final double[] nullDeviances;

    HeldOutFit(Response response, double[] predictors, double[] constants) {
        predictions = Arrays.stream(predictors).map(response.family::rate).toArray();
        deviances = IntStream.range(0, predictors.length)
                .mapToDouble(row -> response.deviance(row, predictors[row]))
                .toArray();
        nullDeviances = IntStream.range(0, predictors.length)
                .mapToDouble(row -> response.deviance(row, constants[row]))
                .toArray();
    }

    /** The probability, or the expected count for one unit of exposure. */
    public double prediction(int row) {
        return predictions[row];
    }

    public double deviance(int row) {
        return deviances[row];
    }

    /** The deviance of predicting the other folds' overall rate. */
    public double nullDeviance(int row) {
        return nullDeviances[row];
    }

    /** 1 - deviance / null deviance, over all folds together. */
    public double r2() {
        return 1 - Arrays.stream(deviances).sum() / Arrays.stream(nullDeviances).sum();
    }

    @Override
    public String toString() {
        return "Held-out R2 " + Text.decimal("%.3f", r2()) + " on " + Text.count(predictions.length, "row");
    }
}
