package org.areaembed.internal.glm;

import static org.areaembed.regression.GlmTest.filled;
import static org.areaembed.regression.GlmTest.normals;
import static org.areaembed.regression.GlmTest.successes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;
import org.areaembed.regression.Glm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrossValidatedRidgeTest {
    private static final int ROWS = 300;
    private static final int[] FOLDS =
            IntStream.range(0, ROWS).map(row -> row % 5).toArray();
    private static final double[] TRIALS = filled(ROWS, 10);

    private final Random random = new Random(11);
    private final double[][] x = normals(random, ROWS, 8);
    private final double[] y = successes(random, x);

    private static Predictions predict(double[][] rows, Family family, double[] counts) {
        Response response = Response.checked(family, counts, TRIALS, ROWS);
        return Predictions.of(response, FOLDS, new CrossValidatedRidge(rows, TRIALS).predictors(response, FOLDS));
    }

    @Test
    void comesCloseToThePlantedTruth() {
        Response response = Response.checked(Family.BINOMIAL, y, TRIALS, ROWS);
        double ofTruth = 1 - response.deviance(row -> x[row][0]) / response.deviance(row -> response.constant(0));
        assertThat(predict(x, Family.BINOMIAL, y).r2()).isCloseTo(ofTruth, within(0.02));
    }

    /** Column 0 holds the signal, and column 1 is noise. */
    @ParameterizedTest
    @CsvSource({"0, 1e-6", "1, 1e6", "1, -300"})
    void aColumnsUnitDoesNotMatter(int column, double factor) {
        double before = predict(x, Family.BINOMIAL, y).r2();
        for (double[] row : x) {
            row[column] = factor * (row[column] + 50);
        }
        assertThat(predict(x, Family.BINOMIAL, y).r2()).isCloseTo(before, within(1e-6));
    }

    @Test
    void theUsualSizesHardlyChangeTheScore() {
        Response response = Response.checked(Family.BINOMIAL, y, TRIALS, ROWS);
        double[] wrong = IntStream.range(0, ROWS).mapToDouble(row -> row % 3).toArray();
        double[] predictors = new CrossValidatedRidge(x, wrong).predictors(response, FOLDS);
        assertThat(Predictions.of(response, FOLDS, predictors).r2())
                .isCloseTo(predict(x, Family.BINOMIAL, y).r2(), within(0.001));
    }

    @Test
    void aFoldsOwnCountsNeverReachItsPredictions() {
        double[] changed = IntStream.range(0, ROWS)
                .mapToDouble(row -> FOLDS[row] == 2 ? 10 - y[row] : y[row])
                .toArray();
        Predictions before = predict(x, Family.BINOMIAL, y);
        Predictions after = predict(x, Family.BINOMIAL, changed);
        assertThat(IntStream.range(0, ROWS))
                .allMatch(row -> (before.rates()[row] == after.rates()[row]) == (FOLDS[row] == 2));
    }

    @Test
    void theRidgePathAgreesWithGlm() {
        double[][] rows = Stream.of(x)
                .map(row -> DoubleStream.concat(DoubleStream.of(1), Arrays.stream(row))
                        .toArray())
                .toArray(double[][]::new);
        Response response = Response.checked(Family.POISSON, y, TRIALS, ROWS);
        FoldRows all = new FoldRows(
                Stream.of(rows).map(Dense::toFloats).toArray(float[][]::new),
                Stream.of(Dense.transposed(rows)).map(Dense::toFloats).toArray(float[][]::new),
                response,
                IntStream.range(0, ROWS).toArray());
        RidgePath path = new RidgePath(List.of(all), response);
        path.moveTo(1, false);
        path.moveTo(2, true);
        double[] padded = Arrays.stream(y).map(count -> count + 0.5 / ROWS).toArray();
        double[] expected = Glm.poisson()
                .ridge(Arrays.stream(padded).sum())
                .fit(x, padded, TRIALS)
                .predict(x);
        assertThat(Arrays.stream(path.predictors(all.columns)).map(Math::exp).toArray())
                .containsExactly(expected, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24, 400})
    void noiseScoresAboutZero(int columns) {
        assertThat(predict(normals(random, ROWS, columns), Family.BINOMIAL, y).r2())
                .isBetween(-0.03, 0.02);
    }

    @Test
    void aConstantScoresZeroAndOneEventStaysFinite() {
        double[][] constant =
                Stream.generate(() -> new double[] {0.1}).limit(ROWS).toArray(double[][]::new);
        assertThat(predict(constant, Family.BINOMIAL, y).r2()).isCloseTo(0, within(1e-12));
        double[] single = new double[ROWS];
        single[0] = 1;
        assertThat(predict(x, Family.POISSON, single).r2()).isFinite();
    }
}
