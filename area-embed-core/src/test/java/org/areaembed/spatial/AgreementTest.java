package org.areaembed.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AgreementTest {
    static Stream<JsonNode> cases() {
        return Fixtures.reference("topics.json").get("clustering").valueStream();
    }

    @Test
    void chanceIsTheMeanOverShuffledLabels() {
        List<Integer> classes =
                IntStream.range(0, 30).mapToObj(item -> item * item % 7).toList();
        List<Integer> clusters = new ArrayList<>(
                IntStream.range(0, 30).mapToObj(item -> item % 5 / 2).toList());
        Random random = new Random(1);
        List<Agreement> shuffled = Stream.generate(() -> {
                    Collections.shuffle(clusters, random);
                    return Agreement.of(classes, clusters);
                })
                .limit(4000)
                .toList();
        assertThat(shuffled.stream()
                        .mapToDouble(Agreement::completeness)
                        .average()
                        .orElseThrow())
                .isCloseTo(shuffled.get(0).expectedCompleteness(), within(0.003));
        assertThat(shuffled.stream()
                        .mapToDouble(Agreement::adjustedMutualInformation)
                        .average()
                        .orElseThrow())
                .isCloseTo(0, within(0.003));
        assertThat(Agreement.of(classes, classes).adjustedMutualInformation()).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void matchesScikitLearn(JsonNode expected) {
        Agreement actual = Agreement.of(
                expected.get("classes").valueStream().toList(),
                expected.get("clusters").valueStream().toList());
        assertThat(new double[] {actual.homogeneity(), actual.completeness(), actual.vMeasure()})
                .containsExactly(
                        Stream.of("homogeneity", "completeness", "v_measure")
                                .mapToDouble(name -> expected.get(name).asDouble())
                                .toArray(),
                        within(1e-12));
    }
}
