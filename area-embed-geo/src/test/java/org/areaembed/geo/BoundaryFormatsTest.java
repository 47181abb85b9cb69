package org.areaembed.geo;

import static org.areaembed.geo.Fixtures.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundaryFormatsTest {
    private static final String SQUARE =
            "'geometry':{'type':'Polygon','coordinates':[[[0,0],[1,0],[1,1],[0,1],[0,0]]]}";
    private static final String FEATURE = "{'type':'Feature','properties':{'id':'a'}," + SQUARE + "}";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("areas.txt"), text.replace('\'', '"'));
    }

    private JsonNode savedProperties(Areas areas) throws IOException {
        Path saved = folder.resolve("saved.geojson");
        areas.save(saved);
        ObjectMapper json = new ObjectMapper();
        return json.valueToTree(json.readTree(saved.toFile()).findValues("properties"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "towns-gdal.kml",
                "towns-libkml.kml",
                "towns.kmz",
                "towns.geojsonl",
                "towns.geojsons",
                "towns.shp.zip",
                "towns.shp.zip/towns.shp",
                "two.kmz/layers/towns.kml"
            })
    void everyFormatOfGdalGivesTheSameAreas(String name) throws IOException {
        Areas expected = Areas.read(resource("gdal/towns.geojson"), "code");
        Areas areas = Areas.read(resource("gdal").resolve(name), "code");
        assertThat(areas.ids()).containsExactly("01001", "01003");
        assertThat(areas.geometry("01001").getArea()).isEqualTo(1 - 0.25 + 0.25);
        for (String id : areas.ids()) {
            assertThat(areas.geometry(id).equalsTopo(expected.geometry(id))).isTrue();
            for (String property : List.of("town", "people", "share")) {
                assertThat(areas.property(id, property)).isEqualTo(expected.property(id, property));
            }
        }
        JsonNode first = savedProperties(areas).get(0);
        assertThat(Stream.of("code", "people", "share")
                        .map(property -> first.get(property).toString()))
                .containsExactly("\"01001\"", "1200", "0.25");
        // GDAL's plainer KML driver has no type for it.
        assertThat(first.get("coastal")).hasToString(name.equals("towns-gdal.kml") ? "1" : "true");
    }

    @Test
    void aSavedFileKeepsEveryTypeAndHasIdsAsText() throws IOException {
        String values =
                "'code':'01001','digits':'7','n':7,'x':-0.25,'big':480290001001234567890,'yes':true,'no':false,'none':null,'list':[1,{'a':null}]";
        Areas areas = Areas.read(file("{'features':[{'properties':{'id':261," + values + "}," + SQUARE + "}]}"), "id");
        assertThat(savedProperties(areas).get(0)).hasToString(("{'id':'261'," + values + "}").replace('\'', '"'));
        assertThat(savedProperties(areas.mergedBy("n")).get(0).get("n")).hasToString("\"7\"");
    }

    @Test
    void readsZippedGeoJsonAndAsksWhichOfSeveralFiles() throws IOException {
        assertThat(Areas.read(resource("cases/geojson.zip"), "id").ids()).containsExactly("01001", "01002", "01003");
        Path towns = resource("gdal/towns.geojson");
        Path one =
                Fixtures.zip(folder.resolve("one.zip"), Map.of("in/towns.geojson", towns, "metadata.json", file("{}")));
        assertThat(Areas.read(one, "code").size()).isEqualTo(2);
        Path two = Fixtures.zip(
                folder.resolve("two.zip"), Map.of("towns.geojson", towns, "other.kml", resource("cases/areas.kml")));
        assertThatThrownBy(() -> Areas.read(two, "name")).hasMessageContaining("several layers: other, towns.");
        assertThat(Areas.reader().layer("other").read(two, "name").size()).isEqualTo(3);
        Path none = Fixtures.zip(folder.resolve("none.zip"), Map.of("table.csv", towns));
        assertThatThrownBy(() -> Areas.read(none, "id")).hasMessageContaining("no boundaries: it has only table.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "A\n", "\ufeff\u001eA\r\n\r\n", "[A]"})
    void featuresNeedNoCollection(String layout) throws IOException {
        assertThat(Areas.read(file(layout.replace("A", FEATURE)), "id").ids()).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\n{'note':1}",
                "A\n7",
                "A\n{'features':[A]}",
                "{'features':[A]}A",
                "[A]A",
                "[A",
                "A\n{'type':'Fea"
            })
    void aSequenceWithAnythingElseInItIsAnError(String layout) {
        assertThatThrownBy(() -> Areas.reader().mergingDuplicates().read(file(layout.replace("A", FEATURE)), "id"))
                .hasMessageMatching(".*(follows its features|ends too early).*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "id,secret\n1,2\n",
                "{'text':'secret'}\n{'text':'b'}",
                "[1,2]",
                "<html><p>secret</html>",
                "<!DOCTYPE html><html>",
                "<gpx/>",
                "<kml/>",
                "%PDF-1.7"
            })
    void aFileWithoutBoundariesIsCalledSo(String text) {
        assertThatThrownBy(() -> Areas.read(file(text), "id"))
                .hasMessageContaining("holds no boundaries")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aGeoPackageNamesItsModule() {
        assertThatThrownBy(() -> Areas.read(resource("cases/areas.gpkg.gz"), "id"))
                .hasMessageContainingAll("GeoPackage", "org.areaembed:area-embed-formats");
    }

    @Test
    void aPlaceholderNeverJoinsAreas() {
        Path file = resource("cases/minus99.geojson");
        for (AreaReader reader : List.of(Areas.reader(), Areas.reader().mergingDuplicates())) {
            assertThatThrownBy(() -> reader.read(file, "id"))
                    .hasMessageContainingAll("\"-99\"", "placeholder")
                    .hasMessageNotContaining("mergingDuplicates");
        }
        Areas byGdp = Areas.read(file, "gdp");
        assertThat(byGdp.ids()).containsExactly("5", "-99", "7");
        assertThatThrownBy(() -> byGdp.mergedBy("id")).hasMessageContaining("placeholder");
        for (String placeholder : List.of("-9999", "-099", "-1", "N/A", "<Null>", "?")) {
            assertThatThrownBy(() -> byGdp.withProperty("p", id -> placeholder).mergedBy("p"))
                    .hasMessageContaining("placeholder");
        }
        assertThat(byGdp.withProperty("p", id -> "NA").mergedBy("p").ids()).containsExactly("NA");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'exceededTransferLimit':true | 'exceededTransferLimit':false",
                "'properties':{'exceededTransferLimit':true} | 'properties':{'exceededTransferLimit':false}",
                "'numberMatched':2 | 'numberMatched':1,'links':[{'rel':'next'}]",
                "'totalFeatures':2 | 'totalFeatures':'unknown'",
                "'links':[{'rel':'next'}] | 'links':[{'rel':'self'}]"
            })
    void partOfADownloadIsAnError(String partial, String whole) throws IOException {
        for (String layout : List.of("{SIGN,'features':[" + FEATURE + "]}", "{'features':[" + FEATURE + "],SIGN}")) {
            assertThatThrownBy(() -> Areas.read(file(layout.replace("SIGN", partial)), "id"))
                    .hasMessageContaining("only part of a download");
            assertThat(Areas.read(file(layout.replace("SIGN", whole)), "id").size())
                    .isEqualTo(1);
        }
    }

    @Test
    void namesArcGisDownloadsThatCannotBeUsed() {
        assertThatThrownBy(() -> Areas.read(resource("cases/exceeded.geojson"), "id"))
                .hasMessageContaining("exceededTransferLimit");
        assertThatThrownBy(
                        () -> Areas.read(file("{'features':[{'attributes':{'id':1},'geometry':{'rings':[]}}]}"), "id"))
                .hasMessageContaining("f=geojson");
    }

    @Test
    void longitudesBeyond180ComeRound() {
        assertThat(Areas.read(resource("cases/alaska-188.geojson"), "id")
                        .point("AK")
                        .kilometersTo(new GeoPoint(52.5, 171.6)))
                .isLessThan(0.001);
        Areas areas = Shapes.areas(
                        Shapes.box(178, 0, 183, 1),
                        Shapes.box(183, 0, 184, 1),
                        Shapes.box(-181, 5, -179, 6),
                        Shapes.box(359, 9, 1, 10))
                .placingWithin(0);
        assertThat(areas.ids().stream().map(id -> areas.geometry(id).getArea())).containsExactly(5.0, 1.0, 2.0, 2.0);
        assertThat(List.of(
                        Shapes.placed(areas, 0.5, 179),
                        Shapes.placed(areas, 0.5, -178),
                        Shapes.placed(areas, 0.5, -176.5),
                        Shapes.placed(areas, 5.5, 179.5),
                        Shapes.placed(areas, 9.5, -0.5)))
                .containsExactly("a", "a", "b", "c", "d");
        assertThat(areas.neighbors("a")).containsExactly("b");
    }
}
