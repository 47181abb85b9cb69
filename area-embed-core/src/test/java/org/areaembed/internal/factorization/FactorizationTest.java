package org.areaembed.internal.factorization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Gamma;
import org.areaembed.Fixtures;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactorizationTest {
    private static final JsonNode REFERENCE = Fixtures.reference("topics.json");

    static Stream<JsonNode> cases() {
        return REFERENCE.get("nmf").valueStream();
    }

    private static SparseRows sparse(JsonNode dense) {
        double[][] rows = Fixtures.matrix(dense);
        return new SparseRows(
                Stream.of(rows)
                        .map(row -> IntStream.range(0, row.length)
                                .filter(column -> row[column] != 0)
                                .toArray())
                        .toArray(int[][]::new),
                Stream.of(rows)
                        .map(row ->
                                Arrays.stream(row).filter(value -> value != 0).toArray())
                        .toArray(double[][]::new),
                rows[0].length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "sublinear"})
    void tfIdfMatchesScikitLearn(String kind) {
        SparseRows counts = sparse(REFERENCE.get("counts"));
        double[] idf = TfIdf.idf(counts, counts.height());
        assertThat(idf).containsExactly(Fixtures.vector(REFERENCE.at("/tfidf/" + kind + "/idf")), within(1e-12));
        SparseRows expected = sparse(REFERENCE.at("/tfidf/" + kind + "/matrix"));
        SparseRows actual = TfIdf.of(counts, idf, kind.equals("sublinear"));
        IntStream.range(0, counts.height())
                .forEach(row -> assertThat(actual.values[row]).containsExactly(expected.values[row], within(1e-12)));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void theStartAndTheErrorMatchScikitLearn(JsonNode expected) {
        SparseRows x = sparse(
                REFERENCE.at(expected.get("input").asText().equals("counts") ? "/counts" : "/tfidf/default/matrix"));
        double mean = Stream.of(x.values).flatMapToDouble(Arrays::stream).sum() / x.height() / x.width;
        Nndsvd start =
                new Nndsvd(x, x.transposed(), 3, expected.get("init").asText().equals("nndsvda") ? mean : 0, 1);
        for (int component = 0; component < 3; component++) {
            int column = component;
            assertThat(start.h[component])
                    .containsExactly(Fixtures.vector(expected.get("H0").get(component)), within(1e-4));
            assertThat(start.w[component])
                    .containsExactly(
                            expected.get("W0")
                                    .valueStream()
                                    .mapToDouble(row -> row.get(column).asDouble())
                                    .toArray(),
                            within(1e-4));
        }
        assertThat(new Factorization(x, 3, 1).error)
                .isCloseTo(expected.get("error").asDouble(), withinPercentage(1e-3));
    }

    @Test
    void aRaceFindsPlantedTopicsAsWellAsFullStartsForAnyThreads() {
        Random random = new Random(1);
        int[][] tokens = new int[90][];
        // Two tokens in three come from the document's own seventh of the terms.
        Arrays.setAll(
                tokens,
                document -> IntStream.range(0, 90)
                        .map(token -> token % 3 == 0 ? random.nextInt(140) : 7 * random.nextInt(20) + document % 7)
                        .toArray());
        SparseRows counts = SparseRows.counting(tokens, 140);
        VariationalLda race =
                Workers.within(1, null, () -> VariationalLda.best(counts, counts.transposed(), 7, 4, 200, 1, true));
        VariationalLda full =
                Workers.within(1, null, () -> VariationalLda.best(counts, counts.transposed(), 7, 4, 200, 1, false));
        assertThat(race.perplexity()).isLessThan(1.005 * full.perplexity());
        int[] topics = Stream.of(race.byDocument).mapToInt(Dense::largest).toArray();
        assertThat(Arrays.copyOf(topics, 7)).doesNotHaveDuplicates();
        IntStream.range(7, topics.length)
                .forEach(document -> assertThat(topics[document]).isEqualTo(topics[document % 7]));
        assertThat(Workers.within(3, null, () -> VariationalLda.best(counts, counts.transposed(), 7, 4, 200, 1, true))
                        .byComponent)
                .isDeepEqualTo(race.byComponent);
    }

    @Test
    @Tag("slow")
    void aLargeFitKeepsItsTermsInTheirOrder() {
        Random random = new Random(1);
        int[][] tokens = new int[9000][];
        // Even documents use even terms, and later terms are more common.
        Arrays.setAll(
                tokens,
                document -> IntStream.range(0, 300)
                        .map(token -> 2 * (int) (1000 * Math.sqrt(random.nextDouble())) + document % 2)
                        .toArray());
        SparseRows counts = SparseRows.counting(tokens, 2000);
        assertThat(VariationalLda.isLarge(counts)).isTrue();
        VariationalLda fit = VariationalLda.best(counts, 2, 1, 30, 1);
        int even = Dense.largest(fit.byDocument[0]);
        for (int term = 200; term < 2000; term++) {
            int own = term % 2 == 0 ? even : 1 - even;
            assertThat(fit.byComponent[own][term]).isGreaterThan(20 * fit.byComponent[1 - own][term]);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.33, 1, 5.9, 6, 40, 1e6})
    void digammaMatchesCommonsMath(double x) {
        assertThat(Math.log(Dirichlet.expDigamma(x))).isCloseTo(Gamma.digamma(x), within(1e-7));
    }
}
