package org.areaembed.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Projection;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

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
                Posts.of(List.of(Post.of("x").at(60, 0.1), Post.of("x").at(60, 0.3))));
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
        assertThat(colorsOf(image, 2)).containsAll(colorsOf(image, 1)).anyMatch(dot -> dot.getRed() > 200);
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
