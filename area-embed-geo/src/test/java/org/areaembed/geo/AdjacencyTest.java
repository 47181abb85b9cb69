package org.areaembed.geo;

import static org.areaembed.geo.Shapes.areas;
import static org.areaembed.geo.Shapes.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdjacencyTest {
    @ParameterizedTest
    @ValueSource(strings = {"irregular", "t_junctions"})
    void matchesLibpysalAndShapely(String name, @TempDir Path folder) throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode expected = json.readTree(Path.of(System.getProperty("areaembed.reference"), "spatial.json")
                        .toFile())
                .get(name);
        Areas areas = Areas.read(
                Files.writeString(
                        folder.resolve("a.geojson"), expected.get("geojson").toString()),
                "id");
        for (int area = 0; area < areas.size(); area++) {
            assertThat(areas.graph().neighbors(area))
                    .isEqualTo(json.convertValue(expected.get("queen_geometric").get(area), int[].class));
            assertThat(areas.rook().graph().neighbors(area))
                    .isEqualTo(json.convertValue(expected.get("rook_geometric").get(area), int[].class));
            GeoPoint point = areas.graph().points().get(area);
            assertThat(new double[] {point.longitude(), point.latitude()})
                    .containsExactly(
                            json.convertValue(
                                    expected.get("representative_points").get(area), double[].class),
                            within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "half a side and no vertex, 1, 0.5, true, true",
        "a corner only, 1, 1, true, false",
        "a gap of two meters, 1.00002, 0.3, true, true",
        "a corner across a gap, 1.00002, 1.00002, true, false",
        "a side of two meters, 1, 0.99998, true, true",
        "a gap of twenty meters, 1.0002, 0, false, false",
        "an overlap, 0.99, 0.5, true, true"
    })
    void twoSquares(String situation, double west, double south, boolean queen, boolean rook) {
        Areas areas = areas(box(0, 0, 1, 1), box(west, south, west + 1, south + 1));
        assertThat(areas.neighbors("a").contains("b")).as(situation).isEqualTo(queen);
        assertThat(areas.rook().neighbors("b").contains("a")).as(situation).isEqualTo(rook);
    }

    @Test
    void polygonsThatMeetAtTwoPointsAreNoRookNeighbors() {
        Areas areas = areas(box(0, 0, 1, 1), "POLYGON((1 0, 2 0, 2 1, 1 1, 1.5 0.5, 1 0))");
        assertThat(areas.neighbors("a")).containsExactly("b");
        assertThat(areas.rook().neighbors("a")).isEmpty();
    }

    @Test
    void theGapCanBeSetAndAnUncutEnclaveIsANeighbor() {
        assertThat(areas(box(0, 0, 1, 1), box(1.0002, 0, 2, 1)).bridgingGaps(30).neighbors("a"))
                .containsExactly("b");
        assertThat(areas(box(0, 0, 1, 1), box(1.00002, 0, 2, 1)).bridgingGaps(0).neighbors("a"))
                .isEmpty();
        assertThat(areas(box(0, 0, 1, 1), box(0.1, 0.1, 0.2, 0.2)).neighbors("a"))
                .containsExactly("b");
    }
}
