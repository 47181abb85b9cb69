package org.areaembed.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.areaembed.internal.stats.FalseDiscovery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GetisOrdTest {
    private static final JsonNode REFERENCE = Fixtures.reference("spatial.json");

    static Stream<JsonNode> cases() {
        return REFERENCE.get("getis_ord").valueStream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void matchesEsdaAndGivesAnIslandNoResult(JsonNode expected) {
        AreaGraph graph = Fixtures.linked(
                REFERENCE.get("irregular").get(expected.get("contiguity").asText()));
        HotSpots spots = GetisOrd.create()
                .test(
                        Fixtures.vector(REFERENCE
                                .get("variables")
                                .get(expected.get("variable").asText())),
                        graph);
        assertThat(spots.z().ids())
                .isNotEqualTo(graph.ids())
                .isEqualTo(graph.ids().stream()
                        .filter(id -> !graph.neighbors(id).isEmpty())
                        .toList());
        for (String id : spots.z().ids()) {
            int area = graph.indexOf(id);
            assertThat(spots.g().get(id)).isCloseTo(expected.get("G").get(area).asDouble(), within(1e-10));
            assertThat(spots.z().get(id)).isCloseTo(expected.get("z").get(area).asDouble(), within(1e-10));
            assertThat(spots.normalP().get(id))
                    .isCloseTo(expected.get("p_one_sided").get(area).asDouble(), withinPercentage(1e-4));
        }
    }

    @Test
    void aMissingValueHasNoResultAndLeavesTheRestRight() {
        HotSpots spots = GetisOrd.create().test(new double[] {1, 2, 4, 3, 9, Double.NaN, 5}, Fixtures.chain(7));
        assertThat(spots.falseDiscoveryRate().ids()).containsExactly("0", "1", "2", "3", "4");
        // The six values have a mean of 4 and a variance of 20/3, and area 4's neighborhood is 3 and 9.
        assertThat(spots.z().get("4")).isCloseTo((12 - 8) / Math.sqrt(20.0 / 3 * 2 * 4 / 5), within(1e-12));
        assertThat(GetisOrd.create().nearest(2).test(spots.tested()).z().has("6"))
                .isTrue();
    }

    @Test
    void saysWhyThereIsNothingToTest() {
        AreaValues values = new AreaValues("x", Fixtures.chain(4), new double[] {1, 2, 4, 3});
        assertThatThrownBy(() -> GetisOrd.create().test(new double[4], Fixtures.chain(4)))
                .hasMessageContaining("does not vary");
        assertThatThrownBy(() -> GetisOrd.create().nearest(20).test(values)).hasMessageContaining("nearest(n)");
        assertThatThrownBy(() -> GetisOrd.create().test(values.asModeled()))
                .hasMessageContaining("smoothing makes neighbors agree");
    }

    @Test
    void findsAPlantedHotSpot() {
        Random random = new Random(1);
        double[] values = IntStream.range(0, 180)
                .mapToDouble(area -> random.nextGaussian() + (area >= 50 && area < 70 ? 3 : 0))
                .toArray();
        HotSpots spots = GetisOrd.create().nearest(8).test(values, Fixtures.chain(180));
        assertThat(spots.hot()).hasSizeGreaterThan(14).allMatch(id -> Math.abs(Integer.parseInt(id) - 60) < 14);
    }

    @Test
    void thinAreasThatLieTogetherAreNoHotSpot() {
        Random random = new Random(2);
        double[] tokens = IntStream.range(0, 180)
                .mapToDouble(area -> area < 40 ? 5 : 2000)
                .toArray();
        double[] rates = Arrays.stream(tokens)
                .map(size ->
                        random.doubles((long) size).filter(draw -> draw < 0.05).count() / size)
                .toArray();
        HotSpots spots = GetisOrd.create()
                .nearest(4)
                .test(new AreaValues("rate", Fixtures.chain(180), rates).withEvidence(tokens, "word", 100));
        assertThat(Arrays.stream(FalseDiscovery.rates(spots.normalP().toArray())))
                .anyMatch(rate -> rate < 0.025);
        assertThat(spots.hot()).isEmpty();
        assertThat(spots.cold()).isEmpty();
    }

    @Test
    void falseDiscoveryRatesSkipMissingTests() {
        assertThat(FalseDiscovery.rates(new double[] {0.04, Double.NaN, 0.01, 0.03, 0.5}))
                .containsExactly(new double[] {0.16 / 3, Double.NaN, 0.04, 0.16 / 3, 0.5}, within(1e-15));
    }
}
