package org.areaembed.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.areaembed.Reference;
import org.areaembed.result.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OmpTest {
    private static final JsonNode CASES = Reference.read("omp.json").get("cases");
    private static final double[][] X = Reference.matrix(CASES.get(0).get("X"));
    private static final double[] Y = Reference.vector(CASES.get(0).get("y"));

    static Stream<JsonNode> cases() {
        return CASES.valueStream();
    }

    private static void assertClose(double[] actual, double... expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.length; i++) {
            assertThat(actual[i]).isCloseTo(expected[i], within(1e-9 * Math.max(1, Math.abs(expected[i]))));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void matchesScikitLearn(JsonNode expected) {
        double[][] x = Reference.matrix(expected.get("X"));
        Omp omp = Omp.create().nonZero(expected.get("n_nonzero").asInt());
        OmpFit fit = (expected.get("standardise").asBoolean() ? omp : omp.withoutStandardizing())
                .fit(x, Reference.vector(expected.get("y")));
        // Of two identical columns we take the first, and scikit-learn either.
        JsonNode twins = expected.path("identical_columns");
        double[] coefficients = Reference.vector(expected.get("coefficients"));
        if (!twins.isMissingNode()) {
            coefficients[twins.get(0).asInt()] += coefficients[twins.get(1).asInt()];
            coefficients[twins.get(1).asInt()] = 0;
        }
        assertThat(fit.selected())
                .containsExactly(expected.get("selection_order")
                        .valueStream()
                        .mapToInt(column -> (column.equals(twins.path(1)) ? twins.get(0) : column).asInt())
                        .toArray());
        assertClose(fit.coefficients(), coefficients);
        assertClose(fit.predict(x), Reference.vector(expected.get("predictions")));
        assertClose(
                new double[] {fit.intercept(), fit.r2()},
                expected.get("intercept").asDouble(),
                expected.get("r2").asDouble());
    }

    @Property(tries = 30, seed = "7")
    void aColumnsUnitsDoNotChangeTheChoice(@ForAll @IntRange(max = 29) int column) {
        double[][] scaled = Stream.of(X).map(double[]::clone).toArray(double[][]::new);
        Stream.of(scaled).forEach(row -> row[column] *= 1000);
        assertThat(Omp.create().fit(scaled, Y).selected())
                .containsExactly(Omp.create().fit(X, Y).selected());
    }

    @Test
    void aWeightCountsLikeRepeatedRows() {
        int[] repeated = IntStream.range(0, X.length)
                .flatMap(row -> IntStream.generate(() -> row).limit(row % 3))
                .toArray();
        OmpFit copies = Omp.create()
                .fit(
                        Arrays.stream(repeated).mapToObj(row -> X[row]).toArray(double[][]::new),
                        Arrays.stream(repeated).mapToDouble(row -> Y[row]).toArray());
        OmpFit weighted = Omp.create()
                .fit(
                        X,
                        Y,
                        IntStream.range(0, X.length).mapToDouble(row -> row % 3).toArray());
        assertThat(weighted.selected()).containsExactly(copies.selected());
        assertClose(weighted.predict(X), copies.predict(X));
    }

    @Test
    void theTableHasTheInterceptTheChosenAndTheForcedColumns() {
        double[][] x = {{3, 1, 5}, {1, 2, 3}, {4, 4, 4}, {1, 7, 1}, {5, 3, 9}};
        double[] y = Stream.of(x).mapToDouble(row -> 1 + 2 * row[1] - row[2]).toArray();
        Table table = Omp.create()
                .nonZero(1)
                .fit(x, y, new double[] {1, 1, 1, 1, 1}, 1)
                .toTable();

        assertThat(table.texts("term")).containsExactly("(Intercept)", "x1", "x2");
        assertClose(table.numbers("coefficient"), new double[] {1, 2, -1});
    }

    @Test
    void stopsWhenNothingIsLeftAndNeverTakesAConstant() {
        double[][] x = {{0.1, 1, 5}, {0.1, 2, 3}, {0.1, 4, 4}, {0.1, 7, 1}};
        assertThat(Omp.create().fit(x, new double[] {3, 5, 9, 15}).selected()).containsExactly(1);
        assertThat(Omp.create().fit(x, new double[] {3, 1, 9, 2}).selected()).containsExactlyInAnyOrder(1, 2);
        assertThat(Omp.create().fit(x, new double[] {0.7, 0.7, 0.7, 0.7}).selected())
                .isEmpty();
        assertThatThrownBy(() -> Omp.create().fit(x, new double[] {1, 2, Double.NaN, 3}))
                .hasMessageContaining("y has NaN at row 2");
    }
}
