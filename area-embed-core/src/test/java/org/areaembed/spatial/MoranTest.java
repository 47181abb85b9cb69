package org.areaembed.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MoranTest {
    private static final JsonNode REFERENCE = Fixtures.reference("spatial.json");

    static Stream<JsonNode> cases() {
        return REFERENCE.get("moran").valueStream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void matchesEsda(JsonNode expected) {
        AreaGraph graph = Fixtures.linked(
                REFERENCE.get("irregular").get(expected.get("contiguity").asText()));
        double[] values = Fixtures.vector(
                REFERENCE.get("variables").get(expected.get("variable").asText()));
        Moran moran = expected.get("transform").asText().equals("binary")
                ? Moran.create().binaryWeights()
                : Moran.create();
        Map.of("randomisation", moran, "normality", moran.assumingNormality()).forEach((kind, method) -> {
            MoranI result = method.test(values, graph).orElseThrow();
            JsonNode test = expected.get(kind);
            assertThat(new double[] {result.i(), result.expected(), result.variance(), result.z()})
                    .containsExactly(
                            Stream.of(expected.get("I"), expected.get("expected"), test.get("variance"), test.get("z"))
                                    .mapToDouble(JsonNode::asDouble)
                                    .toArray(),
                            within(1e-10));
            assertThat(result.p()).isCloseTo(test.get("p").asDouble(), withinPercentage(1e-4));
        });
    }

    @Test
    void aMissingValueIsLeftOutWithItsLinks() {
        assertThat(Moran.create()
                        .test(new double[] {1, 2, 4, 3, 9, Double.NaN}, Fixtures.chain(6))
                        .orElseThrow()
                        .toTable())
                .isEqualTo(Moran.create()
                        .test(new double[] {1, 2, 4, 3, 9}, Fixtures.chain(5))
                        .orElseThrow()
                        .toTable());
    }

    @Test
    void nothingToTestGivesNoResult() {
        double none = Double.NaN;
        assertThat(Moran.create().test(new double[] {0.1, 0.1, 0.1, 0.1, 0.1}, Fixtures.chain(5)))
                .isEmpty();
        assertThat(Moran.create().test(new double[] {1, 2, 3, none}, Fixtures.chain(4)))
                .isEmpty();
        assertThat(Moran.create().test(new double[] {1, none, 2, none, 3, none, 4}, Fixtures.chain(7)))
                .isEmpty();
    }
}
