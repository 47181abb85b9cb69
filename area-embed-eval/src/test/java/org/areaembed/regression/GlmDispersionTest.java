package org.areaembed.regression;

import static org.areaembed.regression.GlmTest.filled;
import static org.areaembed.regression.GlmTest.normals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The benchmark GlmNulls has the full table of rejection rates. */
class GlmDispersionTest {
    private final Random random = new Random(5);
    private final Rng counting = new Rng(5, 0);

    /** Noise is the deviation of a row's predictor, and unevenness that of the logarithm of its size. */
    @ParameterizedTest
    @CsvSource({
        "POISSON, 100, 20, 0, 0",
        "POISSON, 100, 20, 1.5, 0",
        "POISSON, 30, 20, 0, 0.7",
        "POISSON, 100, 20, 1.5, 0.7",
        "BINOMIAL, 100, 20, 0, 0",
        "BINOMIAL, 100, 20, 1.5, 0",
        "BINOMIAL, 30, 20, 0, 0.7",
        "BINOMIAL, 100, 20, 1.5, 0.7",
        "BINOMIAL, 30, 1, 0, 0"
    })
    void rejectsAboutOneTrueNullInTwenty(Family family, int rows, int size, double unevenness, double noise) {
        long rejected = 0;
        for (int trial = 0; trial < 400; trial++) {
            double[] sizes = new double[rows];
            Arrays.setAll(sizes, row -> Math.ceil(size * Math.exp(unevenness * random.nextGaussian())));
            double[] counts = Arrays.stream(sizes)
                    .map(own -> draw(family, own, noise * random.nextGaussian()))
                    .toArray();
            GlmFit fit = new Glm(family).threads(1).fit(normals(random, rows, 4), counts, sizes);
            rejected +=
                    Arrays.stream(fit.pValues()).skip(1).filter(p -> p < 0.05).count();
        }
        assertThat(rejected / 1600.0).isBetween(0.03, 0.08);
    }

    @Test
    void aRealEffectIsStillFoundAndAllOutputsAgree() {
        double[][] x = normals(random, 200, 2);
        double[] counts = Arrays.stream(x)
                .mapToDouble(row -> draw(Family.POISSON, 30, 0.4 * row[0] + 0.6 * random.nextGaussian()))
                .toArray();
        GlmFit fit = Glm.poisson().fit(x, counts);
        double pearson = IntStream.range(0, 200)
                .mapToDouble(row -> Math.pow(counts[row] - fit.fitted()[row], 2) / fit.fitted()[row])
                .sum();
        assertThat(fit.dispersion()).isCloseTo(pearson / 197, within(1e-6));
        assertThat(fit.pValues()[1]).isLessThan(1e-6);
        assertThat(0.4).isBetween(fit.intervals()[1][0], fit.intervals()[1][1]);
        assertThat(fit.adjustedErrors()[1]).isGreaterThan(3 * fit.standardErrors()[1]);
        // The interval that just reaches zero has the p-value's level.
        double[] ends = fit.intervals(1 - fit.pValues()[2])[2];
        assertThat(Math.min(Math.abs(ends[0]), Math.abs(ends[1]))).isCloseTo(0, within(1e-8));
        assertThat(fit.toString())
                .contains(
                        "Dispersion " + Text.decimal("%.2f", pearson / 197),
                        Text.decimal("%.5g", fit.adjustedErrors()[1]));
    }

    @Test
    void aConstantFactorScalesTheErrorsByItsRoot() {
        double[][] x = normals(random, 3000, 1);
        double[] exposure = random.doubles(3000).map(u -> Math.pow(40, u)).toArray();
        double[] counts = Arrays.stream(exposure)
                .map(size -> 9 * draw(Family.POISSON, size, 0))
                .toArray();
        GlmFit fit = Glm.poisson().fit(x, counts, exposure);
        assertThat(fit.adjustedErrors()[1] / fit.standardErrors()[1]).isCloseTo(3, within(0.25));
    }

    @Test
    void aSmallGroupThatVariesMoreGetsItsOwnError() {
        double[][] x = new double[4000][];
        Arrays.setAll(x, row -> new double[] {row < 400 ? 1 : 0});
        double[] counts = Arrays.stream(x)
                .mapToDouble(row -> row[0] > 0 ? 16 * counting.nextPoisson(2) : counting.nextPoisson(32))
                .toArray();
        double truth = Math.sqrt(16 / (400 * 32.0) + 1 / (3600 * 32.0));
        assertThat(Glm.poisson().fit(x, counts).adjustedErrors()[1]).isCloseTo(truth, within(0.1 * truth));
    }

    @Test
    void aWordThatNobodyUsesDoesNotLookPrecise() {
        GlmFit fit = Glm.poisson().fit(normals(random, 50, 2), new double[50]);
        assertThat(fit.dispersion()).isLessThan(0.1);
        assertThat(fit.adjustedErrors()).isEqualTo(fit.standardErrors());
        assertThat(fit.degreesOfFreedom()).containsOnly(Double.POSITIVE_INFINITY);
    }

    @Test
    void saysWhenDispersionCannotBeMeasured() {
        GlmFit saturated = Glm.poisson().fit(new double[][] {{0}, {1}}, new double[] {40, 90});
        assertThat(saturated.dispersion()).isNaN();
        assertThat(saturated.toString()).contains("Dispersion unknown");
        assertThat(Glm.binomial()
                        .fit(normals(random, 4, 1), new double[] {0, 1, 1, 0})
                        .toString())
                .contains("no row has more than one trial");
    }

    @Test
    void ignoresDroppedColumnsAndLaterChangesToTheArrays() {
        double[][] x = normals(random, 40, 1);
        double[] counts = random.ints(40, 0, 100).asDoubleStream().toArray();
        double[] exposure = filled(40, 2);
        double[] expected = Glm.poisson().fit(x, counts, exposure).pValues();
        double[][] padded =
                Arrays.stream(x).map(row -> new double[] {7, row[0]}).toArray(double[][]::new);
        GlmFit fit = Glm.poisson().fit(padded, counts, exposure);
        Arrays.stream(padded).forEach(row -> Arrays.fill(row, 0));
        Arrays.fill(counts, 0);
        Arrays.fill(exposure, 0);
        assertThat(fit.pValues()[1]).isNaN();
        assertThat(fit.pValues()[2]).isCloseTo(expected[1], within(1e-9));
    }

    private double draw(Family family, double size, double predictor) {
        double rate = family.rate(predictor);
        return family == Family.POISSON
                ? counting.nextPoisson(size * rate)
                : (double) random.doubles((long) size).filter(u -> u < rate).count();
    }
}
