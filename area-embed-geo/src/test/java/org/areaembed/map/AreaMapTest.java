package org.areaembed.map;

import static org.areaembed.map.Drawn.geoJsonProperties;
import static org.areaembed.map.Drawn.svgElements;
import static org.areaembed.map.Drawn.svgTexts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.projection.Projection;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.WKTReader;

class AreaMapTest {
    /** Four squares in a row at 60° north, each as wide on the ground as it is tall. */
    private static final Areas ROW = row(0);

    private static Areas row(double west) {
        Map<String, Geometry> shapes = new LinkedHashMap<>();
        for (int area = 0; area < 4; area++) {
            shapes.put(
                    "a" + area,
                    new GeometryFactory()
                            .toGeometry(new Envelope(west + 0.2 * area, west + 0.2 * (area + 1), 59.95, 60.05)));
        }
        return Areas.of(shapes);
    }

    private static AreaVectors vectors(float[] first, float[] second) {
        Corpus corpus = ROW.collect(
                Posts.of(Stream.of(Post.of("x").at(60, 0.1), Post.of("x").at(60, 0.3))
                        .flatMap(post -> Collections.nCopies(10, post).stream())
                        .toList()));
        return AreaVectors.of(corpus, "test", Map.of("a0", first, "a1", second, "a2", second));
    }

    /** The colors in a patch at the middle of a square. */
    private static Set<Color> colorsOf(BufferedImage image, int square) {
        return Arrays.stream(image.getRGB(40 + 380 * square + 170, 210, 40, 40, null, 0, 40))
                .mapToObj(Color::new)
                .collect(Collectors.toSet());
    }

    @Test
    void drawsOwnBorrowedAndMissingDataDifferently(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("map.png");
        AreaMap.of(ROW)
                .colors(vectors(new float[] {1, 0, 0}, new float[] {-1, 0, 0}))
                .save(file);
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("test; area-embed");
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(colorsOf(image, 0)).singleElement().matches(yellow -> yellow.getRed() > yellow.getBlue() + 80);
        assertThat(colorsOf(image, 1)).singleElement().matches(blue -> blue.getBlue() > blue.getRed() + 80);
        assertThat(colorsOf(image, 2)).containsAll(colorsOf(image, 1)).hasSizeGreaterThan(1);
        assertThat(colorsOf(image, 3))
                .hasSizeGreaterThan(1)
                .allMatch(gray -> gray.getRed() == gray.getBlue() && gray.getRed() > 190);
    }

    @Test
    void keepsSquaresSquareAndLeavesNoSeam() {
        BufferedImage image = AreaMap.of(ROW)
                .colors(vectors(new float[] {1}, new float[] {1}))
                .toImage();
        int fill = image.getRGB(200, 200);
        assertThat(IntStream.range(0, image.getHeight())
                        .filter(y -> image.getRGB(200, y) == fill)
                        .count())
                .isBetween(375L, 385L);
        assertThat(IntStream.range(400, 440)
                        .map(x -> new Color(image.getRGB(x, 200)).getRed())
                        .max())
                .hasValue(new Color(fill).getRed());
    }

    private static AreaValues values(String name, double... values) {
        return new AreaValues(name, ROW.graph(), values);
    }

    @Test
    void higherValuesAreDarkerAndThinOnesDotted() {
        BufferedImage image = AreaMap.of(ROW)
                .values(values("x", 1, 2, 3, 3).withEvidence(new double[] {9, 9, 9, 1}, "use", 5))
                .toImage();
        assertThat(IntStream.range(0, 3)
                        .map(square -> colorsOf(image, square).iterator().next().getGreen())
                        .boxed()
                        .toList())
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(colorsOf(image, 3)).containsAll(colorsOf(image, 2)).hasSizeGreaterThan(1);
    }

    @Test
    void panelsShareOneScaleAndGeoJsonCarriesIt(@TempDir Path folder) throws IOException {
        Areas named = ROW.withProperty("VALUE_1", id -> "mine");
        List<JsonNode> features = geoJsonProperties(
                AreaMap.of(named).values(values("low", 0, 1, 2, Double.NaN), values("high", 2, 4, 6, 8)), folder);
        assertThat(features.get(2).get("fill_1"))
                .isEqualTo(features.get(0).get("fill_2"))
                .isNotEqualTo(features.get(3).get("fill_2"));
        assertThat(features.get(1).get("map_value_1").asDouble()).isEqualTo(1);
        assertThat(features.get(1).get("VALUE_1").asText()).isEqualTo("mine");
        assertThat(features.get(3).get("support_1").asText()).isEqualTo("no_data");
        assertThat(features.get(3).has("map_value_1")).isFalse();
        Areas reread = Areas.read(folder.resolve("map.geojson"), "id");
        assertThat(reread.graph()).isEqualTo(ROW.graph());
        // JTS draws a box clockwise.
        assertThat(Orientation.isCCW(reread.geometry("a0").getCoordinates())).isTrue();
    }

    @Test
    void usersTextStaysTextInSvg(@TempDir Path folder) throws Exception {
        String nasty = "</text><script>&amp;\"=1+1";
        AreaMap map = AreaMap.of(ROW.withProperty("name", id -> nasty))
                .values(values(nasty + "\u0000", 1, 2, 3, 4))
                .title(nasty)
                .labels("name", "a1");
        assertThat(svgElements(map, "script", folder)).isEmpty();
        assertThat(svgTexts(map, folder))
                .filteredOn(text -> text.startsWith(nasty))
                .hasSize(4);
    }

    @Test
    void theScaleBarIsTrueAlsoAfterAZoom(@TempDir Path folder) throws Exception {
        AreaMap map = AreaMap.of(ROW).values(values("x", 1, 2, 3, 4));
        // Each square is 11.1 km wide, and a bar is at most a seventh of the width.
        assertThat(svgTexts(map, folder)).contains("5 km");
        assertThat(svgTexts(map.zoomTo(List.of("a1")), folder)).contains("2 km");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 7, -1e-12, 1e300})
    void equalOrMissingValuesStillGiveAMap(double value, @TempDir Path folder) throws Exception {
        assertThat(svgTexts(AreaMap.of(ROW).values(values("x", value, value, Double.NaN, value)), folder))
                .contains("No data (1 area)")
                .noneMatch(text -> text.contains("NaN"));
    }

    @Test
    void aDistantLandmassGetsANamedInsetOrIsCounted(@TempDir Path folder) throws Exception {
        Map<String, Geometry> shapes = new LinkedHashMap<>();
        ROW.ids().forEach(id -> shapes.put(id, ROW.geometry(id)));
        shapes.put("far", new GeometryFactory().toGeometry(new Envelope(-30, -29.9, 20, 20.1)));
        shapes.put("speck", new GeometryFactory().toGeometry(new Envelope(100, 100.001, 0, 0.001)));
        Areas areas = Areas.of(shapes).withProperty("state", id -> id.equals("far") ? "Faraway" : "Home");
        AreaMap map = AreaMap.of(areas)
                .values(new AreaValues("x", areas.graph(), new double[] {1, 2, 3, 4, Double.NaN, Double.NaN}));
        assertThat(svgTexts(map.label("Inside", 20.05, -29.95).label("Beyond", 20.05, -29), folder))
                .contains("5 km", "Inside")
                .doesNotContain("Beyond")
                .anyMatch(text -> text.startsWith("Faraway, scale"))
                .anyMatch(text -> text.contains("Not shown: 1 distant area"));
    }

    @Test
    void aPdfLooksLikeThePngKeepsItsTextAndHasTheSameBytesEachTime(@TempDir Path folder) throws IOException {
        String title = "Љубав (\\) Tj ∀";
        AreaMap map = AreaMap.of(ROW)
                .values(values("x", 1, 2, 3, Double.NaN))
                .title(title)
                .width(400);
        map.save(folder.resolve("one.pdf"));
        map.save(folder.resolve("two.pdf"));
        assertThat(folder.resolve("one.pdf")).hasSameBinaryContentAs(folder.resolve("two.pdf"));
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("one.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains(title, "No data (1 area)");
            assertThat(pdf.getDocumentInformation().getSubject()).startsWith("x; area-embed");
            BufferedImage page = new PDFRenderer(pdf).renderImage(0, 3);
            BufferedImage png = map.toImage();
            assertThat(List.of(60, 150, 250)).allMatch(x -> page.getRGB(x, 70) == png.getRGB(x, 70));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1500})
    void aColorBarHasNoSeams(int width) {
        BufferedImage image =
                AreaMap.of(ROW).values(values("x", 1, 2, 3, 4)).width(width).toImage();
        int y = 495 * width / 1600;
        // The scale darkens all the way, so any lighter pixel is a seam.
        List<Integer> greens = IntStream.range(70 * width / 1600, 780 * width / 1600)
                .mapToObj(x -> new Color(image.getRGB(x, y)).getGreen())
                .toList();
        assertThat(greens).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(Set.copyOf(greens)).hasSizeGreaterThan(100);
    }

    @Test
    void outlinesShowOnTheDarkestFill() {
        BufferedImage image =
                AreaMap.of(ROW).values(values("x", 1, 9, 9, 9)).outlines(ROW).toImage();
        assertThat(IntStream.range(790, 810)
                        .map(x -> new Color(image.getRGB(x, 200)).getGreen())
                        .max()
                        .orElseThrow())
                .isGreaterThan(new Color(image.getRGB(700, 200)).getGreen() + 60);
    }

    @Test
    void drawsOwnLinesWhereTheyLieAndRefusesOthers(@TempDir Path folder) throws Exception {
        WKTReader text = new WKTReader();
        AreaMap map = AreaMap.of(ROW);
        BufferedImage image =
                map.lines(text.read("LINESTRING (0.3 59, 0.3 61)"), "River").toImage();
        assertThat(colorsOf(image, 1)).contains(new Color(0xb2182b));
        assertThat(colorsOf(image, 2)).hasSize(1);
        assertThatThrownBy(() -> map.lines(text.read("POINT (0 60)"), "Town")).hasMessageContaining("label(");
        assertThatThrownBy(() -> map.lines(text.read("LINESTRING (2600000 1200000, 0 0)"), "Grid"))
                .hasMessageContaining("WGS 84");
        assertThatThrownBy(() -> map.lines(text.read("LINESTRING (59 0.3, 61 0.3)"), "Swapped")
                        .toImage())
                .hasMessageContaining("outside the map");
        for (String content : List.of("", "[]", "{", "{\"type\": \"LineString\", \"coordinates\": [[0, 60]]}")) {
            Path file = Files.writeString(folder.resolve("lines.geojson"), content);
            assertThatThrownBy(() -> map.lines(file, ""))
                    .isInstanceOf(AreaEmbedException.class)
                    .hasMessageContaining("lines.geojson");
        }
    }

    @Test
    void refusesWhatItCannotDraw() {
        AreaVectors fine = vectors(new float[3], new float[3]);
        assertThatThrownBy(() -> AreaMap.of(ROW).colors(vectors(new float[4], new float[4])))
                .hasMessageContaining("Pca");
        assertThatThrownBy(() -> AreaMap.of(row(5)).colors(fine)).hasMessageContaining("not made for these areas");
        assertThatThrownBy(() -> AreaMap.of(ROW).toImage()).hasMessageContaining("colors(");
        assertThatThrownBy(() -> AreaMap.of(ROW).colors(fine).save(Path.of("map.jpg")))
                .hasMessageContaining(".png");
    }

    @Property(seed = "8")
    void theProjectionInverts(
            @ForAll @IntRange(min = -20, max = 89) int latitude,
            @ForAll @IntRange(min = 100, max = 180) int longitude) {
        Projection projection = new Projection(new GeoPoint(50, -170));
        Coordinate flat = projection.project(latitude, longitude);
        assertThat(projection.unproject(flat.x, flat.y).kilometersTo(new GeoPoint(latitude, longitude)))
                .isLessThan(1e-6);
    }
}
