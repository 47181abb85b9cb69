package org.areaembed.atlas;

import static org.areaembed.atlas.IslandAtlas.AREAS;
import static org.areaembed.atlas.IslandAtlas.BUSIEST;
import static org.areaembed.atlas.IslandAtlas.CORPUS;
import static org.areaembed.atlas.IslandAtlas.DRINK;
import static org.areaembed.atlas.IslandAtlas.NASTY;
import static org.areaembed.atlas.IslandAtlas.NASTY_VARIANT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.result.Interval;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Tag("slow")
class PageSharingTest {
    @RegisterExtension
    static final Page PAGE = new Page();

    @TempDir
    static Path folder;

    private static Path atlas;

    @BeforeAll
    static void writeAtlas() throws IOException {
        atlas = IslandAtlas.saveIn(folder);
    }

    @Test
    void reloadBackAndALinkKeepTheView() {
        PAGE.open(atlas, "#page=variables");
        PAGE.click(".card");
        PAGE.click("#maps [value=high]");
        PAGE.click("#variant :last-child");
        PAGE.search("#place", BUSIEST);
        PAGE.press("+", Keys.ARROW_LEFT);
        String address = PAGE.address();
        assertThat(address).doesNotContain("<", ">").contains("map=high", "area=" + BUSIEST, "at=");

        PAGE.browser.navigate().refresh();
        PAGE.awaitReady();
        assertThat(PAGE.address()).isEqualTo(address);
        assertThat(PAGE.text("#map-subtitle")).startsWith("The upper bound").endsWith(NASTY_VARIANT);
        assertThat(PAGE.text("#details h2")).endsWith("(" + BUSIEST + ")");
        int picture = PAGE.picture();

        PAGE.follow("Summary");
        assertThat(PAGE.picture()).isNotEqualTo(picture);
        PAGE.browser.navigate().back();
        assertThat(PAGE.picture()).isEqualTo(picture);
        PAGE.browser.navigate().back();
        assertThat(PAGE.address()).doesNotContain("area=", "at=");

        PAGE.open(atlas, address);
        assertThat(PAGE.picture()).isEqualTo(picture);
    }

    @Test
    void anAddressThatTheAtlasLacksShowsTheSummaryAndStaysText() {
        PAGE.open(atlas, "#page=variable&name=" + URLEncoder.encode(NASTY, StandardCharsets.UTF_8));
        assertThat(PAGE.text("#message")).contains(NASTY);
        for (String address :
                List.of("page=constructor", "page=similar&name=x", "page=word&name=/", "page=layer&name=%E0%")) {
            PAGE.open(atlas, "#" + address);
            assertThat(PAGE.text("#message")).as(address).contains("shows the summary");
        }
        PAGE.open(atlas, "#page=variable");
        int plain = PAGE.picture();
        PAGE.open(atlas, "#page=variable&map=toString&variant=x&period=y&area=z&at=1_NaN_Infinity");
        assertThat(PAGE.picture()).isEqualTo(plain);
    }

    @Test
    void theTableHasTheEstimatesAndNoCountOfOneOrTwoPeople() throws Exception {
        PAGE.open(atlas, "#page=variable");
        List<Map<String, String>> rows = rowsOf(PAGE.download("#download-table", folder));
        assertThat(rows).extracting(row -> row.get("id")).containsExactlyInAnyOrderElementsOf(AREAS.ids());
        assertThat(AREAS.ids())
                .anyMatch(id -> DRINK.people(id, "soda") == 1)
                .anyMatch(id -> DRINK.people(id, "soda") == 2);
        for (Map<String, String> row : rows) {
            String id = row.get("id");
            assertThat(row.get("name")).isEqualTo("'" + NASTY);
            assertThat(row.get("leading variant")).isIn("soda", "'" + NASTY_VARIANT, "");
            for (String variant : DRINK.names()) {
                long people = Math.round(DRINK.people(id, variant));
                assertThat(row.get("people using " + variant)).isEqualTo(people < 3 ? "" : String.valueOf(people));
                if (DRINK.has(id)) {
                    Interval share = DRINK.interval(id, variant);
                    assertThat(Stream.of("share", "low", "high")
                                    .mapToDouble(part -> Double.parseDouble(row.get(part + " of " + variant)))
                                    .toArray())
                            .containsExactly(new double[] {share.estimate(), share.low(), share.high()}, within(0.001));
                }
            }
        }
    }

    @Test
    void theTableOfAPeriodNamesIt() throws Exception {
        PAGE.open(atlas, "#page=variable&name=film/movie&period=late");
        assertThat(rowsOf(PAGE.download("#download-table", folder)))
                .hasSize(AREAS.size())
                .allSatisfy(
                        row -> assertThat(row).containsEntry("period", "late").containsKey("posts in all periods"));
    }

    @Test
    void theTableOfAWordLeavesOutAreasOfOneOrTwoAuthors() throws Exception {
        PAGE.open(atlas, "#page=word&name=pop");
        assertThat(CORPUS.ids()).anyMatch(id -> CORPUS.hasFewAuthors(id) && CORPUS.count(id, "pop") > 0);
        assertThat(rowsOf(PAGE.download("#download-table", folder)))
                .hasSize(AREAS.size())
                .allSatisfy(row -> {
                    String id = row.get("id");
                    assertThat(row.get("uses"))
                            .isEqualTo(
                                    CORPUS.hasFewAuthors(id) || CORPUS.postCount(id) == 0
                                            ? ""
                                            : String.valueOf(CORPUS.count(id, "pop")));
                });
        assertThat(PAGE.run("return d3.sum(app.data.counts.of('pop'))"))
                .isEqualTo(CORPUS.ids().stream()
                        .filter(id -> !CORPUS.hasFewAuthors(id))
                        .mapToLong(id -> CORPUS.count(id, "pop"))
                        .sum());
    }

    @Test
    void theImageHasTheMapAndItsRamp() throws Exception {
        PAGE.open(atlas, "#page=word&name=soda/pop");
        Path file = PAGE.download("#download-image", folder);
        assertThat(file).hasFileName("The-share-of-soda-in-soda-pop.png");
        BufferedImage image = ImageIO.read(file.toFile());
        int blue = Palette.DIVERGING.at(0).getRGB();
        int rust = Palette.DIVERGING.at(1).getRGB();
        List<List<Integer>> rows = IntStream.range(0, image.getHeight())
                .mapToObj(y -> IntStream.of(image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth()))
                        .distinct()
                        .boxed()
                        .toList())
                .toList();
        assertThat(rows.subList(0, rows.size() / 2))
                .as("the map")
                .anyMatch(row -> row.contains(blue) || row.contains(rust));
        assertThat(rows.subList(3 * rows.size() / 4, rows.size()))
                .as("the ramp")
                .anyMatch(row -> row.size() > 200 && row.contains(blue) && row.contains(rust));
    }

    @Test
    void printsTheFigureInItsOwnShapeAboveTheText() {
        PAGE.open(atlas, "#page=variable&map=share");
        String pdf = new String(
                Base64.getDecoder().decode((String) PAGE.browser
                        .executeCdpCommand("Page.printToPDF", Map.of())
                        .get("data")),
                StandardCharsets.ISO_8859_1);
        assertThat(pdf).contains("/Subtype /Image").containsPattern("/Type /Pages\\s+/Count 1\\b");
        PAGE.browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        try {
            assertThat(PAGE.element("#stage").isDisplayed()).isFalse();
            assertThat(
                            (Double)
                                    PAGE.run(
                                            "const c = document.querySelector('#figure canvas'); return 0.5 + c.clientWidth / c.clientHeight - c.width / c.height + 1e-9"))
                    .isCloseTo(0.5, within(0.01));
        } finally {
            PAGE.browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        }
    }

    @Test
    void holdsNoHandleAuthorLinkOrPrivateWord() {
        PAGE.open(atlas, "");
        assertThat(atlas)
                .content(StandardCharsets.UTF_8)
                .contains("\"soda\"")
                .doesNotContain("somehandle", "secretauthor", "example.org", "privateword", "<img src=x");
    }

    private static List<Map<String, String>> rowsOf(Path file) throws IOException {
        String text = Files.readString(file);
        assertThat(text).startsWith("\ufeffid,");
        try (MappingIterator<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(text.substring(1))) {
            return rows.readAll();
        }
    }
}
