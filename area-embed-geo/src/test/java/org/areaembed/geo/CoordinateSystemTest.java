package org.areaembed.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.coordinates.CoordinateSystem;
import org.areaembed.internal.coordinates.EpsgCodes;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

class CoordinateSystemTest {
    @TempDir
    Path folder;

    static Stream<Named<JsonNode>> cases() throws IOException {
        return new ObjectMapper()
                .readTree(Path.of(System.getProperty("areaembed.reference"), "crs.json")
                        .toFile())
                .get("cases")
                .valueStream()
                .map(each -> Named.of(each.get("code").asText(), each));
    }

    private Path file(String json) throws IOException {
        return Files.writeString(folder.resolve("areas.json"), json.replace('\'', '"'));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithProjHoweverTheSystemIsNamed(JsonNode expected) {
        Coordinate point =
                new Coordinate(expected.get("x").asDouble(), expected.get("y").asDouble());
        for (String name : List.of(
                expected.get("esri").asText(),
                expected.get("gdal").asText(),
                "urn:ogc:def:crs:EPSG::" + expected.get("code"))) {
            Coordinate degrees = new CoordinateSystem(name, List.of()).toDegrees(point);
            assertThat(1000
                            * new GeoPoint(degrees.y, degrees.x)
                                    .kilometersTo(new GeoPoint(
                                            expected.get("latitude").asDouble(),
                                            expected.get("longitude").asDouble())))
                    .as(expected.get("code") + " " + name)
                    .isLessThan(expected.get("meters").asDouble());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{CRS,FEATURES}", "{FEATURES,CRS}"})
    void anOldStyleCrsCountsWhereverItStands(String layout) throws IOException {
        String json = layout.replace("CRS", "'crs':{'type':'name','properties':{'name':'EPSG:32631'}}")
                .replace(
                        "FEATURES",
                        "'features':[{'id':1,'geometry':{'type':'Polygon','coordinates':[[[499999,-1],[500001,-1],[500001,1],[499999,1]]]}}]");
        assertThat(Areas.read(file(json), "id").point("1").kilometersTo(new GeoPoint(0, 3)))
                .isLessThan(1e-6);
        assertThatThrownBy(() -> Areas.read(file(json.replace("32631", "99999")), "id"))
                .hasMessageContainingAll("EPSG:99999", "coordinateSystem(");
    }

    @ParameterizedTest
    @CsvSource({"54009.shp, Mollweide", "32662.shp, Plate_Carree", "9311.geojson, NAD27_US_National_Atlas_Equal_Area"})
    void whatWasNotCheckedIsRefusedByName(String file, String name) {
        assertThatThrownBy(() -> Areas.read(Fixtures.resource("cases/" + file), "id"))
                .hasMessageContainingAll(name, "not supported", "EPSG:4326");
    }

    @Test
    void theLatitudesOfASphereAreTakenAsTheyAre() {
        Path file = Fixtures.resource("cases/sphere.shp");
        assertThatThrownBy(() -> Areas.read(file, "id")).hasMessageContaining("datumShift(0, 0, 0)");
        Areas areas = Areas.reader().datumShift(0, 0, 0).read(file, "id");
        assertThat(areas.point(areas.ids().get(0)).latitude()).isBetween(41.8998, 41.9002);
        assertThatThrownBy(() -> Areas.reader().datumShift(1, 2, 3).read(file, "id"))
                .hasMessageContaining("sphere");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "32633 | PARAMETER[\"Scale_Factor | PARAMETER[\"Azimuth\",3],PARAMETER[\"Scale_Factor | not supported in this form",
                "32633 | 0.9996 | -1 | not supported in this form",
                "32633 | 6378137.0,298.257223563 | 6378388.0,297.0 | is not known",
                "2154 | PARAMETER[\"False_Easting | PARAMETER[\"Scale_Factor\",0.999],PARAMETER[\"False_Easting | not supported in this form",
                "3857 | Meridian\",0.0 | Meridian\",150 | usual Web Mercator"
            })
    void aKnownSystemInAnUncheckedFormIsRefused(String code, String usual, String odd, String refusal) {
        assertThatThrownBy(() -> new CoordinateSystem(EpsgCodes.textOf(code).replace(usual, odd), List.of()))
                .hasMessageContaining(refusal);
    }

    @Test
    void aShiftHoldsOnlyWhereItWasChecked() {
        assertThatThrownBy(() -> new CoordinateSystem("EPSG:5520", List.of()))
                .hasMessageContainingAll("Gauss_Zone_1", "datumShift(");
        assertThatThrownBy(() -> new CoordinateSystem("EPSG:4312", List.of()).toDegrees(new Coordinate(20.5, 44.8)))
                .hasMessageContainingAll("D_MGI", "does not hold", "datumShift(");
    }

    @Test
    void topoJsonSharesItsArcs() throws IOException {
        String json =
                "{'type':'Topology','objects':{'two':{'type':'GeometryCollection','geometries':[{'type':'Polygon','id':'01','arcs':[[0,1]]},"
                        + "{'type':'MultiPolygon','id':'02','properties':{'name':'east'},'arcs':[[[2,-1]]]},{'type':null,'id':'03'}]},'all':{'type':'Polygon','id':'x','arcs':[[1,2]]}},"
                        + "'arcs':[[[2,0],[0,2]],[[2,2],[-2,0],[0,-2],[2,0]],[[2,0],[4,0],[0,2],[-4,0]]],'transform':{'scale':[0.5,0.5],'translate':[10,20]}}";
        assertThatThrownBy(() -> Areas.read(file(json), "id")).hasMessageContaining("several layers: two, all");
        Areas areas = Areas.reader().layer("two").read(file(json), "id");
        assertThat(areas.geometry("02").equalsTopo(new GeometryFactory().toGeometry(new Envelope(11, 13, 20, 21))))
                .isTrue();
        assertThat(areas.rook().neighbors("01")).containsExactly("02");
        assertThat(areas.withoutGeometry()).containsExactly("03");
        assertThatThrownBy(() -> Areas.reader().layer("two").read(file(json.replace("2,-1", "2,-9")), "id"))
                .hasMessageContaining("arc's number");
    }
}
