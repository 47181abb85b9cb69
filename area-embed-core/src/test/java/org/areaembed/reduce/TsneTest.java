package org.areaembed.reduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.Fixtures;
import org.areaembed.internal.math.NearestRows;
import org.areaembed.internal.math.PointColumns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TsneTest {
    private static final JsonNode REFERENCE = Fixtures.reference("tsne.json");

    static Stream<JsonNode> layouts() {
        return REFERENCE.get("layouts").valueStream();
    }

    private static Affinities affinities(double[][] x, int neighbors, double perplexity) {
        return Affinities.of(NearestRows.of(PointColumns.centered(x), neighbors), perplexity);
    }

    /** The exact objective for scikit-learn's probabilities. */
    private static Divergence referenceDivergence(int freedom) {
        double[][] p = Fixtures.matrix(REFERENCE.get("P"));
        int[][] all = Collections.nCopies(p.length, IntStream.range(0, p.length).toArray())
                .toArray(int[][]::new);
        return new Divergence(new Affinities(all, p), new StudentKernel(freedom), true);
    }

    private static double[] flat(double[][] rows) {
        return Stream.of(rows)
                .flatMapToDouble(row -> Arrays.stream(Arrays.copyOf(row, 3)))
                .toArray();
    }

    /** Row i lies in cluster i % 4. */
    private static double[][] clusters(int rows, int columns, double noise) {
        Random random = new Random(3);
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToDouble(column -> (column == row % 4 ? 10 : 0) + noise * random.nextGaussian())
                        .toArray())
                .toArray(double[][]::new);
    }

    private static void assertClustersStayApart(double[][] layout) {
        for (int row = 0; row < layout.length; row++) {
            double[] own = layout[row];
            int self = row;
            int nearest = IntStream.range(0, layout.length)
                    .filter(other -> other != self)
                    .boxed()
                    .min(Comparator.comparingDouble(other -> MathArrays.distance(own, layout[other])))
                    .orElseThrow();
            assertThat(nearest % 4).isEqualTo(row % 4);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"P", "P_neighbours"})
    void probabilitiesMatchScikitLearn(String name) {
        double[][] x = Fixtures.matrix(REFERENCE.get("X"));
        Affinities actual = affinities(
                x,
                name.equals("P") ? x.length - 1 : REFERENCE.get("n_neighbours").asInt(),
                REFERENCE.get("perplexity").asDouble());
        for (int row = 0; row < x.length; row++) {
            double[] dense = new double[x.length];
            for (int link = 0; link < actual.others()[row].length; link++) {
                dense[actual.others()[row][link]] = actual.weights()[row][link];
            }
            assertThat(dense)
                    .containsExactly(Fixtures.vector(REFERENCE.get(name).get(row)), within(1e-6));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("layouts")
    void divergenceAndGradientMatchTheReference(JsonNode expected) {
        double[] layout = flat(Fixtures.matrix(expected.get("Y")));
        double[] gradient = new double[layout.length];
        Divergence divergence =
                referenceDivergence(expected.get("degrees_of_freedom").asInt());
        divergence.gradient(layout, 1, gradient);
        assertThat(divergence.at(layout)).isCloseTo(expected.get("kl").asDouble(), within(1e-10));
        assertThat(gradient).containsExactly(flat(Fixtures.matrix(expected.get("gradient"))), within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theTreeGivesNearlyTheExactPushesAndDivergence(int freedom) {
        Affinities p = affinities(clusters(1500, 6, 1), 30, 10);
        double[] layout = flat(clusters(1500, 3, 4));
        double[][] pushes = new double[2][layout.length];
        Divergence exact = new Divergence(p, new StudentKernel(freedom), true);
        Divergence tree = new Divergence(p, new StudentKernel(freedom), false);
        exact.gradient(layout, 0, pushes[0]);
        tree.gradient(layout, 0, pushes[1]);
        assertThat(tree.at(layout)).isCloseTo(exact.at(layout), within(2e-3));
        assertThat(MathArrays.distance(pushes[0], pushes[1]) / MathArrays.safeNorm(pushes[0]))
                .isLessThan(0.08);
    }

    @ParameterizedTest
    @CsvSource({"2, 80", "3, 80", "2, 600", "3, 600"})
    void keepsClustersApartWithTheSameBitsOnAnyThreads(int dimensions, int rows) {
        double[][] x = clusters(rows, 8, 1);
        Tsne tsne = Tsne.create().dimensions(dimensions).iterations(150);
        TsneFit fit = tsne.threads(1).fit(x);

        assertThat(fit.layout())
                .hasDimensions(rows, dimensions)
                .isDeepEqualTo(tsne.threads(4).reduce(x));
        assertClustersStayApart(fit.layout());
    }

    /** A descent that stops after 20 iterations is at least twice as high. */
    @ParameterizedTest
    @ValueSource(strings = {"exact", "barnes_hut"})
    void reachesTheMinimumThatSciPyReaches(String method) {
        JsonNode expected = Fixtures.reference("tsne_minima.json").get(method);
        assertThat(Tsne.create().fit(Fixtures.matrix(expected.get("X"))).klDivergence())
                .isCloseTo(expected.get("kl").asDouble(), withinPercentage(12));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void endsWhereTheGradientVanishesAndReportsTheDivergenceThere(int dimensions) {
        TsneFit fit = Tsne.create()
                .dimensions(dimensions)
                .perplexity(REFERENCE.get("perplexity").asDouble())
                .fit(Fixtures.matrix(REFERENCE.get("X")));
        double[] layout = flat(fit.layout());
        double[][] gradients = new double[2][layout.length];
        Divergence divergence = referenceDivergence(dimensions - 1);
        assertThat(fit.klDivergence()).isCloseTo(divergence.at(layout), within(1e-4));
        divergence.gradient(layout, 1, gradients[0]);
        divergence.gradient(layout, 0, gradients[1]);
        // What is left of the pushes between rows, once the pulls are added.
        assertThat(MathArrays.safeNorm(gradients[0]) / MathArrays.safeNorm(gradients[1]))
                .isLessThan(0.005);
    }

    @Test
    void equalRowsShareAPlace() {
        double[][] layout = Tsne.create().reduce(clusters(200, 5, 0));
        assertThat(Stream.of(layout).map(Arrays::toString).distinct()).hasSize(4);
        assertThat(DoubleStream.of(flat(layout))).allMatch(Double::isFinite);
        assertClustersStayApart(layout);
        assertThat(flat(Tsne.create().reduce(new double[][] {{1, 2}, {1, 2}, {1, 2}})))
                .containsOnly(0);
    }

    @Property(tries = 30, seed = "4")
    void fewRowsInAnyUnitsGetDistinctFinitePlaces(
            @ForAll @IntRange(min = 2, max = 12) int rows,
            @ForAll @IntRange(min = 1, max = 5) int columns,
            @ForAll @IntRange(min = -200, max = 200) int exponent) {
        double[][] x = Stream.of(clusters(rows, columns, 1))
                .map(row -> MathArrays.scale(Math.pow(10, exponent), row))
                .toArray(double[][]::new);
        double[][] layout = Tsne.create().threads(1).reduce(x);
        assertThat(DoubleStream.of(flat(layout))).allMatch(Double::isFinite);
        assertThat(Stream.of(layout).map(Arrays::toString)).doesNotHaveDuplicates();
    }

    @Test
    void anOutlierDoesNotMergeTheOtherRows() {
        double[][] x = clusters(150, 5, 1);
        x[0][0] = 1e12;
        assertThat(Stream.of(Tsne.create().iterations(50).reduce(x)).map(Arrays::toString))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPerplexityBeyondTheRowsIsNamed() {
        assertThatThrownBy(() -> Tsne.create().perplexity(30).fit(clusters(10, 4, 1)))
                .hasMessageContaining("perplexity of 30")
                .hasMessageContaining("there are 10");
    }
}
