package org.areaembed.internal.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.descriptive.moment.Variance;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sparse model against dense algebra and plain integration. */
class SurfaceFitTest {

    @Property(tries = 10, seed = "1")
    void theSparseFactorSolvesAndInvertsAsADenseOneDoes(
            @ForAll @IntRange(min = 1, max = 90) int size, @ForAll long seed) {
        Rng random = new Rng(seed, 0);
        double[][] points = Stream.generate(
                        () -> DoubleStream.generate(random::nextDouble).limit(3).toArray())
                .limit(size)
                .toArray(double[][]::new);
        List<int[]> cliques = IntStream.range(0, size)
                .mapToObj(point -> IntStream.of(point, random.nextInt(size), random.nextInt(size))
                        .distinct()
                        .toArray())
                .toList();
        Dissection order = new Dissection(points, cliques.stream());
        double[] entries = new double[order.entries];
        RealMatrix dense = MatrixUtils.createRealMatrix(size, size);
        cliques.forEach(clique -> Arrays.setAll(clique, member -> order.positions[clique[member]]));
        for (int[] clique : cliques) {
            Iterator<Integer> where = Arrays.stream(order.entriesOf(clique)).iterator();
            for (int one = 0; one < clique.length; one++) {
                for (int other = 0; other <= one; other++) {
                    double value = one == other ? 3 : random.nextDouble();
                    entries[where.next()] += value;
                    dense.addToEntry(clique[one], clique[other], value);
                    dense.addToEntry(clique[other], clique[one], one == other ? 0 : value);
                }
            }
        }
        SparseCholesky factor = new SparseCholesky(order, entries);
        CholeskyDecomposition exact = new CholeskyDecomposition(dense);
        RealMatrix inverse = exact.getSolver().getInverse();
        double[] vector =
                DoubleStream.generate(random::nextGaussian).limit(size).toArray();
        double[] solved = inverse.operate(vector);
        double[][] columns = Dense.transposed(new double[][] {vector, MathArrays.scale(-2, vector)});
        factor.solve(columns);
        factor.solve(vector);

        assertThat(vector).containsExactly(solved, within(1e-12));
        assertThat(Dense.transposed(columns)[1]).containsExactly(MathArrays.scale(-2, solved), within(1e-12));
        assertThat(factor.logDeterminant()).isCloseTo(Math.log(exact.getDeterminant()), within(1e-9));
        double[] sparse = factor.inverseEntries();
        for (int[] clique : cliques) {
            int[] pair = {clique[0], clique[clique.length - 1]};
            assertThat(sparse[order.entriesOf(pair)[1]]).isCloseTo(inverse.getEntry(pair[0], pair[1]), within(1e-12));
        }
    }

    @Test
    void wordsSmoothedSideBySideVaryAsEachDoesAlone() {
        Rng random = new Rng(3, 0);
        double[] people =
                IntStream.range(0, 600).mapToDouble(area -> random.nextInt(4)).toArray();
        SparseRows usersByArea = SparseRows.counting(
                Arrays.stream(people)
                        .mapToObj(count -> IntStream.generate(() -> random.nextInt(200))
                                .limit(30 * (long) count)
                                .toArray())
                        .toArray(int[][]::new),
                200);
        double[] usual = DoubleStream.generate(random::nextDouble).limit(200).toArray();
        Kriging kriging = new Kriging(scattered(600, random), people, 0.3, 0.1);

        double[] variances = new WordShares(usersByArea, people, usual).variances(kriging::smooth);

        SparseRows users = usersByArea.transposed();
        for (int word : new int[] {0, 1, 191, 192, 199}) {
            double[] shares = users.totals(IntStream.of(word));
            Arrays.setAll(shares, area -> shares[area] / Math.max(1, people[area]) - usual[word]);
            assertThat(variances[word])
                    .isCloseTo(new Variance(false).evaluate(kriging.smooth(shares), people), within(1e-12));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.2, 0.5, 1})
    void aMeanShareIsThatOfPlainIntegration(double deviation) {
        double exact = new SimpsonIntegrator()
                .integrate(
                        100_000,
                        z -> LogitNormal.shareAt(1.3 + deviation * z) * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI),
                        -9,
                        9);

        assertThat(new LogitNormal(1.3, deviation * deviation).mean()).isCloseTo(exact, within(2e-6));
    }

    /** Up to eleven areas, each knot depends on all earlier ones and nothing is approximated. Of 300, some are no knot. */
    @ParameterizedTest
    @CsvSource({"11, 0, 1e-4", "11, 2, 1e-4", "300, 0, 0.05", "300, 1, 0.1"})
    void thePosteriorIsThatOfTheDenseModel(int size, int smoothness, double tolerance) {
        Rng random = new Rng(size, 0);
        Knots knots = scattered(size, random);
        double[] uses = IntStream.range(0, size)
                .mapToDouble(area -> area % 5 == 0 ? 0 : 1 + random.nextInt(30))
                .toArray();
        double[] chosen = IntStream.range(0, size)
                .mapToDouble(area -> Math.rint(uses[area] * LogitNormal.shareAt(knots.points[area][1] / 40 - 1)))
                .toArray();
        Sites sites = Sites.of(new Trials(chosen, uses, new double[size]));
        double[] covariate =
                DoubleStream.generate(random::nextGaussian).limit(size).toArray();
        Predictors predictors = Predictors.of(size, List.of()).withLearned(new double[][] {covariate});
        Matern kernel = new Matern(smoothness, 40);
        Prior prior = new Prior(knots.coarse().field(kernel), 1.5, 0.1, 0.3);
        int[] seen = sites.trials.areas;
        Posterior posterior = new Posterior(prior, sites, predictors.in(seen));

        RealMatrix all = MatrixUtils.createRealMatrix(size, size);
        for (int one = 0; one < size; one++) {
            for (int other = 0; other < size; other++) {
                double apart = MathArrays.distance(knots.points[one], knots.points[other]);
                all.setEntry(
                        one,
                        other,
                        25
                                + 1.5 * kernel.correlation(apart)
                                + (one == other ? 0.1 : 0)
                                + 0.3 * covariate[one] * covariate[other]);
            }
        }
        CholeskyDecomposition ofSeen = new CholeskyDecomposition(
                all.getSubMatrix(seen, seen).add(MatrixUtils.createRealDiagonalMatrix(sites.noise)), 1e-9, 0);
        RealMatrix inverse = ofSeen.getSolver().getInverse();
        double[] pulls = inverse.operate(sites.values);
        LogitNormal[] logOdds = posterior.everywhere(predictors);
        SummaryStatistics errors = new SummaryStatistics();
        for (int area = 0; area < size; area++) {
            double[] across = Dense.pick(all.getRow(area), seen);
            double deviation = Math.sqrt(all.getEntry(area, area) - Dense.dot(across, inverse.operate(across)));
            errors.addValue((logOdds[area].center() - Dense.dot(across, pulls)) / deviation);
            assertThat(Math.sqrt(logOdds[area].variance()) / deviation).isCloseTo(1, within(tolerance));
        }
        assertThat(errors.getQuadraticMean()).isLessThan(tolerance);
        double logVolume = IntStream.range(0, seen.length)
                .mapToDouble(row -> Math.log(ofSeen.getL().getEntry(row, row)))
                .sum();
        assertThat(posterior.evidence)
                .isCloseTo(-Dense.dot(pulls, sites.values) / 2 - logVolume, within(10 * tolerance));
    }

    @ParameterizedTest
    @CsvSource({"0, 12", "1, 40", "5, 9"})
    void oneAreaGetsTheMomentsOfItsExactPosterior(double chosen, double uses) {
        Predictors intercept = Predictors.of(1, List.of());
        Prior prior = new Prior(scattered(1, new Rng(1, 0)).coarse().field(new Matern(1, 10)), 1, 1, 1);
        Sites sites = Sites.of(new Trials(new double[] {chosen}, new double[] {uses}, new double[1]));
        for (int round = 0; round < 10; round++) {
            sites = sites.refined(new Posterior(prior, sites, intercept));
        }
        double[] moments = new double[3];
        for (double x = -40; x < 40; x += 0.01) {
            double density = Math.exp(-x * x / (2 * 27) + chosen * x - uses * Math.log1p(Math.exp(x)));
            Dense.addOne(moments, 0, new double[] {1, x, x * x}, density);
        }
        double mean = moments[1] / moments[0];
        double deviation = Math.sqrt(moments[2] / moments[0] - mean * mean);

        LogitNormal found = new Posterior(prior, sites, intercept).everywhere(intercept)[0];
        assertThat(found.center()).isCloseTo(mean, within(0.1 * deviation));
        assertThat(Math.sqrt(found.variance())).isCloseTo(deviation, within(0.15 * deviation));
    }

    @ParameterizedTest
    @CsvSource({"0", "1"})
    void itLearnsWhetherPeopleRepeatThemselves(double habit) {
        Rng random = new Rng(2, 0);
        double[] chosen = new double[400];
        double[] uses = new double[chosen.length];
        double[] each = new double[chosen.length];
        for (int area = 0; area < chosen.length; area++) {
            int people = 1 + random.nextInt(6);
            for (int person = 0; person < people; person++) {
                boolean usual = random.nextDouble() < 0.4;
                do {
                    chosen[area] += (habit == 1 ? usual : random.nextDouble() < 0.4) ? 1 : 0;
                    uses[area]++;
                } while (random.nextDouble() < 0.8);
            }
            each[area] = uses[area] / people;
        }
        assertThat(SurfaceFit.of(scattered(chosen.length, random), new Trials(chosen, uses, each))
                        .habit())
                .isCloseTo(habit, within(0.2));
    }

    /** Over a degree of latitude and one of longitude. */
    private static Knots scattered(int size, Rng random) {
        return new Knots(
                Stream.generate(() -> new GeoPoint(random.nextDouble(), random.nextDouble()).unitVector())
                        .limit(size)
                        .toList(),
                DoubleStream.generate(() -> 1).limit(size).toArray());
    }
}
