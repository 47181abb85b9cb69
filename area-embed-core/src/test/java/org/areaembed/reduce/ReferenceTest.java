package org.areaembed.reduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.areaembed.internal.math.Svd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
    static Stream<JsonNode> pcaCases() {
        return Fixtures.reference("pca.json").get("cases").valueStream();
    }

    static Stream<JsonNode> rankCases() {
        return Fixtures.reference("rank.json").get("cases").valueStream();
    }

    private static void assertClose(double[] actual, JsonNode expected) {
        assertThat(actual).hasSize(expected.size());
        for (int i = 0; i < actual.length; i++) {
            double value = expected.get(i).asDouble();
            assertThat(actual[i]).isCloseTo(value, within(1e-9 * Math.max(1, Math.abs(value))));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("pcaCases")
    void pcaMatchesScikitLearn(JsonNode expected) {
        double[][] x = Fixtures.matrix(expected.get("X"));
        Pca pca = Pca.create().dimensions(expected.get("n_components").asInt());
        PcaFit fit = pca.fit(x);
        assertClose(fit.mean(), expected.get("mean"));
        assertClose(fit.toTable().numbers("variance"), expected.get("explained_variance"));
        assertClose(fit.toTable().numbers("variance_ratio"), expected.get("explained_variance_ratio"));
        assertClose(fit.explainedVariance(), expected.get("explained_variance"));
        assertClose(fit.explainedVarianceRatio(), expected.get("explained_variance_ratio"));
        for (int component = 0; component < expected.get("components").size(); component++) {
            assertClose(fit.components()[component], expected.get("components").get(component));
        }
        double[][] scores = pca.reduce(x);
        for (int row = 0; row < x.length; row++) {
            assertClose(scores[row], expected.get("scores").get(row));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("rankCases")
    void rankMatchesNumPy(JsonNode expected) {
        double[][] x = Fixtures.matrix(expected.get("X"));

        for (double[] row : x) {
            Arrays.setAll(row, column -> (float) row[column]);
        }
        assertRank(Svd.rankOfFloats(x), expected.get("float32"));
    }

    private static void assertRank(int actual, JsonNode expected) {
        assertThat(actual)
                .isCloseTo(
                        expected.get("rank").asInt(),
                        within(expected.get("margin").asDouble(9) < 2 ? 1 : 0));
    }

    @Test
    void pcaHandlesConstantColumnsAndEqualRows() {
        double[][] scores =
                Pca.create().dimensions(1).reduce(new double[][] {{7, 0, 0}, {7, 3, 4}, {7, 6, 8}, {7, 3, 4}});
        assertThat(Stream.of(scores).mapToDouble(row -> row[0]).toArray())
                .containsExactly(new double[] {-5, 0, 5, 0}, within(1e-12));
        assertThat(Pca.create().dimensions(1).reduce(new double[][] {{1, 2}, {1, 2}, {1, 2}})[0])
                .containsExactly(0);
    }

    @Test
    void fitsTellTheirInputsApart() {
        double[][] rows = {{1, 2}, {3, 1}, {0, 0}};
        TsneFit layout = Tsne.create().dimensions(2).iterations(1).fit(rows);
        assertThat(layout.toTable().columnNames()).containsExactly("row", "v1", "v2");
        assertThat(layout.toTable().numbers("v2")[1]).isEqualTo(layout.layout()[1][1]);
        Pca pca = Pca.create().dimensions(1);
        assertThat(pca.fit(rows).provenance().input())
                .isEqualTo(layout.provenance().input());
        rows[2][1] = 1;
        assertThat(pca.fit(rows).provenance().input())
                .isNotEqualTo(layout.provenance().input());
    }

    @Test
    void reducingKeepsAllOfTooFewColumns() {
        assertThat(Pca.create().dimensions(15).reduce(new double[][] {{1, 2}, {3, 1}, {0, 0}}))
                .hasDimensions(3, 2);
    }

    @Test
    void pcaNamesBadInput() {
        assertThatThrownBy(() -> Pca.create().fit(new double[][] {{1, 2, 3}})).hasMessageContaining("at least 3 rows");
        assertThatThrownBy(() -> Pca.create().fit(new double[][] {{1, 2}, {1}}))
                .hasMessageContaining("row 1 has 1 columns");
        assertThatThrownBy(() -> Pca.create().fit(new double[][] {{1, Double.NaN}}))
                .hasMessageContaining("row 0, column 1");
    }
}
