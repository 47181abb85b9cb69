package org.areaembed.geo;

import static org.areaembed.geo.Fixtures.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.areaembed.AreaEmbedException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The module's tests run in a heap of 256 MB. */
@Tag("slow")
class BoundaryLimitsTest {
    private static final String PLACEMARK = "<kml><Placemark><name>a</name>";
    private static final String RING = "<Polygon><outerBoundaryIs><LinearRing><coordinates>";
    private static final String POLYGON = RING + "0,0 1,0 1,1</coordinates></LinearRing></outerBoundaryIs></Polygon>";
    private static final String GEOMETRY = "{'id':1,'geometry':{'type':'MultiPolygon','coordinates':[";
    private static final String MEMORY = "Give Java more with -Xmx";

    @TempDir
    Path folder;

    /** A start, a piece that repeats with a new number for each #, and the refusal. */
    static Stream<Arguments> oversized() {
        return Stream.of(
                arguments(PLACEMARK + RING, "0,0 ", MEMORY),
                arguments(PLACEMARK + "<MultiGeometry>", POLYGON, MEMORY),
                arguments(PLACEMARK + "<description><![CDATA[", "я", MEMORY),
                arguments("<kml><!--", "x", MEMORY),
                arguments("<kml a='", "x", MEMORY),
                arguments("<kml>", "<Folder>", "nested"),
                arguments("<kml>", "<a#/>", "different names"),
                arguments("<kml>", "<SimpleField name='#'/>", MEMORY),
                arguments("<kml>", "<Placemark><name>#</name>" + POLYGON + "</Placemark>", MEMORY),
                arguments("<kml>", "<Placemark/>", MEMORY),
                arguments(PLACEMARK, "<SimpleData name='#'/>", "properties"),
                arguments(PLACEMARK, "<SimpleData name='#'>" + "я".repeat(500_000) + "</SimpleData>", MEMORY),
                arguments(GEOMETRY + "[[", "[0,0],", MEMORY),
                arguments(GEOMETRY, "[[[0,0]]],", MEMORY),
                arguments("{'geometry':{'geometries':[", "null,", MEMORY),
                arguments("{'properties':{'a':[", "{},", MEMORY),
                arguments("{'properties':{'a':[", "1.5,", MEMORY),
                arguments("{'properties':{'a':[", "[],", MEMORY),
                arguments("{'properties':{'a':'", "я", "overlong"),
                arguments("{'properties':{", "'#':1,", "properties"),
                arguments("{'arcs':[[", "[1,1],", MEMORY),
                arguments("{", " ", MEMORY),
                arguments("", "{'id':#,'geometry':{'type':'Polygon','coordinates':[[[0,0],[1,0],[1,1]]]}}\n", MEMORY),
                arguments("", "{'id':#,'geometry':null,'properties':{'" + "n".repeat(60) + "#':1}}\n", MEMORY));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("oversized")
    void anOversizedFileIsRefused(String start, String piece, String refusal) throws IOException {
        Path zip = folder.resolve("large.zip");
        try (ZipOutputStream entries = new ZipOutputStream(Files.newOutputStream(zip));
                Writer out = new OutputStreamWriter(entries, StandardCharsets.UTF_8)) {
            entries.setLevel(1);
            entries.putNextEntry(new ZipEntry(start.startsWith("<") ? "doc.kml" : "areas.geojsonl"));
            out.write(start.replace('\'', '"'));
            String block = piece.replace('\'', '"').repeat(piece.contains("#") ? 1 : 1000);
            for (int number = 0; number < 80_000_000 / (block.length() + 8); number++) {
                out.write(block.replace("#", String.valueOf(number)));
            }
        }
        assertThatThrownBy(() -> Areas.read(zip, start.startsWith("<") ? "name" : "id"))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining(refusal);
    }

    @Test
    void theLargestShapeThatIsLetThroughCanBeConvertedAndRepaired() throws IOException {
        Path file = folder.resolve("large.geojsonl");
        int points = 450_000;
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int id = 0; id < 4; id++) {
                out.write("{\"id\":" + id + ",\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[0,500000]");
                for (int point = 0; point < points; point++) {
                    double angle = 2 * Math.PI * point / points;
                    out.write(",[" + (float) (1e5 * Math.cos(angle)) + "," + (float) (1e5 * Math.sin(angle)) + "]");
                }
                out.write("]]}}\n");
            }
        }
        assertThat(Areas.reader().coordinateSystem("EPSG:3857").read(file, "id").repaired())
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"towns-libkml.kml", "towns.kmz", "towns.geojsons", "towns.shp.zip"})
    void aDamagedFileGivesAResultOrAClearError(String name) throws IOException {
        byte[] whole = Files.readAllBytes(resource("gdal/" + name));
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 500; trial++) {
            byte[] damaged = Arrays.copyOf(whole, trial % 5 == 0 ? random.nextInt(1, whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] =
                    trial % 2 == 0 ? (byte) random.nextInt() : whole[random.nextInt(whole.length)];
            try {
                assertThat(Areas.read(Files.write(folder.resolve(name), damaged), "code")
                                .size())
                        .isPositive();
            } catch (AreaEmbedException e) {
                assertThat(e).hasMessageContaining(name);
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 499);
    }
}
