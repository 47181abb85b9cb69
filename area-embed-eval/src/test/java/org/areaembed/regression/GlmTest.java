package org.areaembed.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.result.Table;
import org.areaembed.settings.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

public class GlmTest {
    private static final double[][] TWO_GROUPS = {{0}, {1}};

    public static double[][] normals(Random random, int rows, int columns) {
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(columns)
                        .toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    public static double[] filled(int rows, double value) {
        return DoubleStream.generate(() -> value).limit(rows).toArray();
    }

    /** Ten trials a row, with the first column as the log odds. */
    public static double[] successes(Random random, double[][] x) {
        return Stream.of(x)
                .mapToDouble(row -> random.doubles(10)
                        .map(u -> u < 1 / (1 + Math.exp(-row[0])) ? 1 : 0)
                        .sum())
                .toArray();
    }

    @Test
    void firthAddsAHalfToEachCellOfATable() {
        GlmFit fit = Glm.binomial().names("treated").fit(TWO_GROUPS, new double[] {0, 7}, new double[] {10, 12});
        double logOddsRatio = Math.log(7.5 / 5.5 / (0.5 / 10.5));
        assertThat(fit.coefficients()[1]).isCloseTo(logOddsRatio, within(1e-7));
        assertThat(fit.predict(TWO_GROUPS, new double[] {11, 13}))
                .containsExactly(new double[] {0.5, 7.5}, within(1e-7));
        assertThat(fit.intervals()[1][1]).isCloseTo(logOddsRatio + 1.959964 * fit.standardErrors()[1], within(1e-5));
        assertThat(fit.pseudoR2()).isEqualTo(1 - fit.deviance() / fit.nullDeviance());
        assertThat(fit.toString())
                .contains("Firth", "adjusted_error")
                .containsPattern("treated +3.3547 +1.6267 +2.062 +0.0392\n");
        Table table = fit.toTable();
        assertThat(table.texts("term")).containsExactly("(Intercept)", "treated");
        assertThat(table.numbers("estimate_high")[1]).isEqualTo(fit.intervals()[1][1]);
        assertThat(table.numbers("p")).isEqualTo(fit.pValues());
        assertThat(fit.provenance().input())
                .isNotEqualTo(Glm.binomial()
                        .fit(TWO_GROUPS, new double[] {7, 0}, new double[] {12, 10})
                        .provenance()
                        .input());
    }

    @Test
    void deferredErrorsSurviveAnInterruptAndKeepToTheThreadsOfTheFit() {
        Random random = new Random(5);
        double[][] x = normals(random, 3000, 8);
        double[] y = successes(random, x);
        Supplier<GlmFit> fitting = () -> Glm.binomial().fit(x, y, filled(3000, 10));
        GlmFit fit = Pipeline.create().threads(1).get(fitting);

        Thread.currentThread().interrupt();
        assertThatThrownBy(fit::adjustedErrors).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        long started = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
        double[] errors = fit.adjustedErrors();
        assertThat(ManagementFactory.getThreadMXBean().getTotalStartedThreadCount())
                .isEqualTo(started);
        assertThat(errors).isEqualTo(fitting.get().adjustedErrors());
    }

    /** A rare word in one town and two villages. By symmetry the slope of zero is stationary, but it is no maximum. */
    @ParameterizedTest
    @EnumSource(Family.class)
    void firthLeavesASaddle(Family family) {
        double[][] x = {{-1}, {0}, {1}};
        double[] counts = {0, 1, 0};
        double[] sizes = {1, 100, 1};
        DoubleBinaryOperator objective = (intercept, slope) -> {
            double[] predictors = {intercept - slope, intercept, intercept + slope};
            double[] w = new double[3];
            Response.checked(family, counts, sizes, counts.length).slopes(predictors, new double[3], w);
            double deviance = Response.checked(family, counts, sizes, 3).deviance(row -> predictors[row]);
            return Math.log(w[0] * w[1] + w[1] * w[2] + 4 * w[0] * w[2]) - deviance;
        };
        double best = Double.NEGATIVE_INFINITY;
        for (double intercept = -8; intercept < 0; intercept += 0.05) {
            for (double slope = -8; slope < 8; slope += 0.05) {
                best = Math.max(best, objective.applyAsDouble(intercept, slope));
            }
        }
        double[] found = new Glm(family).fit(x, counts, sizes).coefficients();
        assertThat(objective.applyAsDouble(found[0], found[1])).isGreaterThanOrEqualTo(best);

        // Splitting the town into 50 rows leaves the objective as it is, but takes the route for many rows.
        double[][] splitX = Stream.concat(
                        Stream.of(x), Stream.generate(() -> x[1]).limit(49))
                .toArray(double[][]::new);
        double[] splitSizes = filled(52, 2);
        splitSizes[0] = splitSizes[2] = 1;
        double[] split = new Glm(family)
                .fit(splitX, Arrays.copyOf(counts, 52), splitSizes)
                .coefficients();
        assertThat(objective.applyAsDouble(split[0], split[1])).isGreaterThanOrEqualTo(best);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-4, 1e-5, 1e-6, 1e-7})
    void convergesOnNearlyCollinearColumnsRoundedToFloats(double noise) {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            double[][] factors = normals(random, 200, 10);
            double[][] loadings = normals(random, 40, 10);
            double[][] x = Stream.of(factors)
                    .map(row -> Stream.of(loadings)
                            .mapToDouble(column -> (float) (Dense.dot(row, column) + noise * random.nextGaussian()))
                            .toArray())
                    .toArray(double[][]::new);
            GlmFit fit = Glm.binomial().fit(x, successes(random, factors), filled(200, 10));
            assertThat(fit.deviance()).isLessThan(0.6 * fit.nullDeviance());
            assertThat(fit.predict(x)).containsExactly(fit.fitted(), within(1e-6));
            assertDropsJustTheColumnsWithUnderAMillionthOfTheirOwn(fit, x);
        }
    }

    /** Householder's QR says how much of each column's spread the kept columns before it leave unexplained. */
    private static void assertDropsJustTheColumnsWithUnderAMillionthOfTheirOwn(GlmFit fit, double[][] x) {
        RealMatrix columns = MatrixUtils.createRealMatrix(x);
        List<double[]> kept = new ArrayList<>(List.of(filled(x.length, 1)));
        for (int column = 0; column < x[0].length; column++) {
            double[] values = columns.getColumn(column);
            kept.add(values);
            int last = kept.size() - 1;
            double own = new QRDecomposition(MatrixUtils.createRealMatrix(kept.toArray(double[][]::new))
                            .transpose())
                    .getR()
                    .getEntry(last, last);
            double share = Math.abs(own) / Math.sqrt(x.length * StatUtils.populationVariance(values));
            if (Arrays.binarySearch(fit.droppedColumns(), column) >= 0) {
                assertThat(share).as("dropped column %d", column).isLessThan(1.01e-6);
                kept.remove(last);
            } else {
                assertThat(share).as("kept column %d", column).isGreaterThan(0.99e-6);
            }
        }
        assertThat(fit.rank()).isEqualTo(kept.size());
    }

    @Property(seed = "9", tries = 30)
    void convergesOnVerySparseWideData(@ForAll long seed) {
        Random random = new Random(seed);
        double[] exposure =
                random.doubles(200).map(u -> Math.round(Math.pow(1e5, u))).toArray();
        double[] counts = Arrays.stream(exposure)
                .map(size -> random.nextDouble() < 6e-6 * size ? 1 : 0)
                .toArray();
        GlmFit fit = Glm.poisson().fit(normals(random, 200, 40), counts, exposure);
        // At the solution, the fitted counts exceed the real ones by half the sum of the leverages.
        assertThat(Arrays.stream(fit.fitted()).sum())
                .isCloseTo(Arrays.stream(counts).sum() + 41 / 2.0, within(1e-6));
    }

    @Test
    void namesColumnsThatSayNothing() {
        double[][] x = {{0, 0, 1, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 1, 5}};
        GlmFit fit = Glm.binomial()
                .names("a", "empty", "notA", "unseen")
                .fit(x, new double[] {1, 2, 3, 0, 0}, new double[] {4, 4, 4, 4, 0});
        assertThat(fit.droppedColumns()).containsExactly(1, 2, 3);
        assertThat(fit.fitted()[4]).isCloseTo(1.5 / 9, within(1e-8));
        assertThat(fit.toString()).contains("Dropped as constant or collinear: empty, notA, unseen");
    }

    @Test
    void fitsAnInterceptAloneAndMoreColumnsThanRows() {
        assertThat(Glm.poisson().fit(new double[3][0], new double[] {1, 0, 3}).fitted()[0])
                .isCloseTo(1.5, within(1e-8));
        GlmFit wide = Glm.poisson().fit(normals(new Random(1), 3, 9), new double[] {1, 0, 3});
        assertThat(wide.fitted()).containsExactly(new double[] {1.5, 0.5, 3.5}, within(1e-7));
    }

    @Property(seed = "10", tries = 20)
    void ridgeBalancesEachScoreAgainstItsPenalty(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int columns) {
        Random random = new Random(seed);
        double[][] x = normals(random, 40, columns);
        double[] y = successes(random, x);
        GlmFit fit = Glm.binomial().ridge(3).fit(x, y, filled(40, 10));
        double[] residuals = IntStream.range(0, 40)
                .mapToDouble(row -> y[row] - 10 * fit.fitted()[row])
                .toArray();
        assertThat(Arrays.stream(residuals).sum()).isCloseTo(0, within(1e-6));
        for (int column = 0; column < columns; column++) {
            int own = column;
            assertThat(Dense.dot(
                            residuals, Stream.of(x).mapToDouble(row -> row[own]).toArray()))
                    .isCloseTo(3 * fit.coefficients()[column + 1], within(1e-6));
        }
        assertThat(40 - fit.residualDegreesOfFreedom()).isStrictlyBetween(1.0, columns + 1.0);
    }

    /** The second slope moves the weights too far for single precision. */
    @ParameterizedTest
    @ValueSource(doubles = {0.5, 6})
    void aLargeFitAgreesWithOneInDoublePrecision(double slope) {
        Random random = new Random(6);
        double[][] x = normals(random, 2500, 100);
        double[] y = successes(
                random, Stream.of(x).map(row -> new double[] {slope * row[0]}).toArray(double[][]::new));
        GlmFit fit = Glm.binomial().fit(x, y, filled(2500, 10));
        // Firth's estimate is the plain one after adding each row's leverage as pseudo-observations.
        double[] weights = DoubleStream.concat(
                        Arrays.stream(fit.fitted()).map(p -> 10 * p * (1 - p)), Arrays.stream(new double[101]))
                .toArray();
        double[] variances = new Design(x, weights).variances;
        Response padded = Response.checked(Family.BINOMIAL, y, filled(2500, 10), 2500)
                .withPseudoObservations(row -> weights[row] * variances[row]);
        double[] plain = Glm.binomial()
                .maximumLikelihood()
                .fit(x, padded.counts, padded.sizes)
                .coefficients();
        for (int i = 0; i < plain.length; i++) {
            double error = Math.sqrt(variances[2500 + i]);
            assertThat(fit.standardErrors()[i]).isCloseTo(error, within(1e-6 * error));
            assertThat(fit.coefficients()[i]).isCloseTo(plain[i], within(1e-6 * error));
        }
    }

    @Test
    void givesTheSameBitsForAnyThreads() {
        Random random = new Random(2);
        double[][] x = normals(random, 3000, 90);
        double[] y = successes(random, x);
        GlmFit one = Glm.binomial().threads(1).fit(x, y, filled(3000, 10));
        GlmFit four = Glm.binomial().threads(4).fit(x, y, filled(3000, 10));
        assertThat(one.coefficients()).isEqualTo(four.coefficients());
        assertThat(one.pValues()).isEqualTo(four.pValues());
    }

    @Test
    void ridgeIsFiniteOnSeparatedData() {
        assertThat(Glm.binomial()
                        .ridge(1)
                        .fit(new double[][] {{-1e6}, {1e6}}, new double[] {0, 50}, new double[] {50, 50})
                        .fitted())
                .containsExactly(new double[] {0, 1}, within(1e-9));
    }

    @Test
    void anUnfinishedFitIsAnException() {
        double[][] x = normals(new Random(3), 30, 5);
        assertThatThrownBy(() -> Glm.binomial().maxIterations(1).fit(x, successes(new Random(4), x), filled(30, 10)))
                .isInstanceOf(NotConvergedException.class)
                .hasMessageContaining("1 iteration");
    }

    @Test
    void refusesBadInputWithItsPlace() {
        double[] ones = {1, 1};
        assertThatThrownBy(() -> Glm.poisson().fit(new double[][] {{1, 2}, {3, Double.NaN}}, ones))
                .hasMessageContaining("NaN at row 1, column 1");
        assertThatThrownBy(() -> Glm.poisson().fit(new double[][] {{1, 2}, {3}}, ones))
                .hasMessageContaining("ragged: row 1");
        assertThatThrownBy(() -> Glm.poisson().fit(TWO_GROUPS, new double[] {1, -2}))
                .hasMessageContaining("counts has -2 at row 1");
        assertThatThrownBy(() -> Glm.poisson().fit(TWO_GROUPS, ones, new double[] {0, 1}))
                .hasMessageContaining("At row 0");
        assertThatThrownBy(() -> Glm.binomial().fit(TWO_GROUPS, new double[] {1, 3}, ones))
                .hasMessageContaining("At row 1, successes is 3");
        assertThatThrownBy(() -> Glm.binomial().fit(TWO_GROUPS, ones, new double[] {1, Double.NaN}))
                .hasMessageContaining("trials has NaN at row 1");
        assertThatThrownBy(() -> Glm.binomial().fit(TWO_GROUPS, new double[3]))
                .hasMessageContaining("3 values, but x has 2 rows");
        assertThatThrownBy(() -> Glm.binomial().fit(TWO_GROUPS, ones).predict(new double[1][2]))
                .hasMessageContaining("the fit had 1");
    }
}
