package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.Baselines;
import org.areaembed.geo.Areas;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

@Tag("slow")
class PageInputTest {
    @RegisterExtension
    static final Page PAGE = new Page();

    @TempDir
    static Path folder;

    private static Path atlas;

    /** A mainland of 12 by 6 squares in two states, with a U-shaped area around another, and a distant landmass. */
    @BeforeAll
    static void writeAtlas() {
        Map<String, Geometry> shapes = new LinkedHashMap<>();
        IntStream.range(0, 72).forEach(cell -> shapes.put("m" + cell, box(Math.floorDiv(cell, 6), cell % 6, 1, 1)));
        shapes.put("core", box(13, 1, 1, 5));
        shapes.put("cup", box(12, 0, 3, 6).difference(shapes.get("core")));
        shapes.put("far", box(-60, 30, 7, 5));
        Map<String, String> names = Map.ofEntries(
                Map.entry("m1", "Washington"),
                Map.entry("m50", "Washington"),
                Map.entry("m2", "Biel/Bienne"),
                Map.entry("m3", "St. Louis"),
                Map.entry("m4", "Zürich"),
                Map.entry("m5", "Sainte-Croix"),
                Map.entry("m6", "Tromsø"),
                Map.entry("m7", "Нови Сад"),
                Map.entry("m8", "Buchs (SG)"),
                Map.entry("m9", "Buchs (AG)"),
                Map.entry("m10", "Genève"),
                Map.entry("m11", "Łódź"),
                Map.entry("m12", "Θεσσαλονίκη"),
                Map.entry("m13", "Århus"),
                Map.entry("m14", "東京都"),
                Map.entry("cup", "Cup"));
        Areas areas = Areas.of(shapes)
                .withProperty("name", id -> names.getOrDefault(id, "Plain"))
                .withProperty("name:de", id -> id.equals("m10") ? "Genf" : "")
                .withProperty(
                        "state",
                        id -> id.equals("far")
                                ? "Farland"
                                : shapes.get(id).getCentroid().getX() < 6 ? "Oregon" : "New York");
        List<Post> posts = new ArrayList<>();
        for (String id : areas.ids()) {
            Point inside = shapes.get(id).getInteriorPoint();
            IntStream.range(0, 3)
                    .forEach(author -> posts.add(Post.of("soda pop " + id + "x" + author)
                            .by(id + author)
                            .at(inside.getY(), inside.getX())));
        }
        Corpus corpus = areas.collect(Posts.of(posts));
        atlas = folder.resolve("atlas.html");
        Atlas.of(areas, corpus, Baselines.random(3, 1).fit(corpus)).save(atlas);
    }

    private static Geometry box(double west, double south, double width, double height) {
        return new GeometryFactory().toGeometry(new Envelope(west, west + width, south, south + height));
    }

    @Test
    void findsAnAreaByItsStateItsOtherNamesAndOtherSpellings() {
        PAGE.open(atlas, "");
        Map<String, List<String>> typed = Map.ofEntries(
                Map.entry("m1", List.of("Washington, Oregon", "washington or", "Washington County, OR")),
                Map.entry("m50", List.of("Washington NY")),
                Map.entry("m2", List.of("Bienne", "Biel")),
                Map.entry("m3", List.of("St Louis", "Saint Louis")),
                Map.entry("m4", List.of("Zuerich", "zurich")),
                Map.entry("m5", List.of("Ste Croix")),
                Map.entry("m6", List.of("Tromsoe")),
                Map.entry("m7", List.of("Novi Sad")),
                Map.entry("m8", List.of("Buchs SG", "Buchs, St. Gallen")),
                Map.entry("m10", List.of("Genf")),
                Map.entry("m11", List.of("Lodz")),
                Map.entry("m12", List.of("Thessaloniki")),
                Map.entry("m13", List.of("Aarhus")),
                Map.entry("m14", List.of("東京")));
        typed.forEach((id, texts) -> texts.forEach(text -> {
            PAGE.run("location.hash = ''");
            PAGE.search("#place", text);
            assertThat((String) PAGE.run("return location.hash")).as(text).contains("area=" + id + "&");
        }));
    }

    @Test
    void namesakesAndNearMissesAreListedInSight() {
        PAGE.open(atlas, "");
        PAGE.resize(390, 844);
        PAGE.search("#place", "Geneva");
        assertThat(PAGE.text("#place-results")).contains("Did you mean", "Genève, Oregon");
        PAGE.search("#place", "Washington");
        assertThat(PAGE.texts("#place-list span")).containsExactly("Washington, New York", "Washington, Oregon");
        assertThat(PAGE.isInSight("#place-results")).isTrue();
        PAGE.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER);
        assertThat(PAGE.text("#details h2")).isEqualTo("Washington, Oregon");
        assertThat(List.of("#details h2", "#map", "#legend")).allMatch(PAGE::isInSight);
    }

    @Test
    void afterFindTheRingIsOnTheAreaAndAResizeKeepsIt() {
        PAGE.open(atlas, "");
        PAGE.search("#place", "Cup");
        PAGE.press(Keys.ESCAPE, Keys.ENTER);
        assertThat(PAGE.text("#details h2")).startsWith("Cup");
        PAGE.press("+", "+");
        String address = PAGE.address();
        PAGE.resize(900, 600);
        PAGE.settle();
        PAGE.press(Keys.ESCAPE, Keys.ENTER);
        assertThat(PAGE.address()).isEqualTo(address);
    }

    @Test
    void theScaleBarFollowsAnInset() {
        PAGE.open(atlas, "");
        assertThat(PAGE.text("#scale")).endsWith("on the mainland");
        PAGE.search("#place", "far");
        PAGE.settle();
        assertThat(PAGE.text("#scale")).endsWith("km in Farland");
        double kilometers = Double.parseDouble(PAGE.text("#scale").replaceAll("\\D", ""));
        Number barsTall = (Number) PAGE.run("""
                const { top, bottom } = app.data.shapes[app.data.areaOfId.get("far")];
                return (app.map.transform.k * (bottom - top)) / document.querySelector("#scale div").getBoundingClientRect().width;
                """);
        assertThat(kilometers * barsTall.doubleValue())
                .as("five degrees of latitude")
                .isCloseTo(556, within(25.0));
    }

    @Test
    void worksByKeyboard() {
        PAGE.open(atlas, "#page=layer&name=Posts");
        int whole = PAGE.picture();
        for (int tabs = 0; tabs < 30 && !PAGE.browser.switchTo().activeElement().equals(PAGE.element("#map")); tabs++) {
            PAGE.press(Keys.TAB);
        }
        PAGE.press("+", Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_LEFT);
        assertThat(PAGE.picture()).isNotEqualTo(whole);
        assertThat(PAGE.text("#tooltip")).contains("3 posts by 3 authors");
        PAGE.press(Keys.ENTER);
        assertThat(PAGE.text("#reading")).isEqualTo("Posts: 3");
        PAGE.press(Keys.ESCAPE, Keys.HOME);
        assertThat(PAGE.picture()).isEqualTo(whole);
    }

    @Test
    void theKeyboardSkipsToTheMapAndReturnsThereFromAClosedArea() {
        PAGE.open(atlas, "#area=m1");
        PAGE.element("#tabs a:last-child").sendKeys(Keys.TAB);
        assertThat(PAGE.isInSight("#skip")).isTrue();
        PAGE.press(Keys.ENTER);
        assertThat(PAGE.run("return document.activeElement.id")).isEqualTo("map");
        PAGE.element(".close").sendKeys(Keys.ENTER);
        assertThat(PAGE.run("return document.activeElement.id")).isEqualTo("map");
        assertThat(PAGE.address()).doesNotContain("area=");
    }

    @Test
    void aPhoneOnItsSideKeepsTheMapLarge() {
        PAGE.open(atlas, "#page=layer&name=Posts&area=m1");
        PAGE.resize(844, 390);
        PAGE.settle();
        assertThat(List.of("#place", "#reading", "#map", "#legend")).allMatch(PAGE::isInSight);
        assertThat(PAGE.element("#map").getRect().height).isGreaterThan(280);
    }

    @Test
    void worksByTouchOnAPhone() {
        PAGE.open(atlas, "#page=layer&name=Posts");
        PAGE.resize(390, 844);
        PAGE.settle();
        assertThat(PAGE.run("return document.documentElement.scrollWidth")).isEqualTo(390L);
        Rectangle map = PAGE.element("#map").getRect();
        int x = map.x + map.width / 2;
        int y = map.y + map.height / 3;
        touch("touchStart", y, x);
        touch("touchEnd", y);
        PAGE.settle();
        assertThat(PAGE.text("#reading")).isEqualTo("Posts: 3");
        assertThat(PAGE.text("#map-name")).isEqualTo("Posts");
        assertThat(List.of("#reading", "#map", "#legend")).allMatch(PAGE::isInSight);

        touch("touchStart", y, x - 30, x + 30);
        touch("touchMove", y, x - 60, x + 60);
        touch("touchMove", y, x - 90, x + 90);
        touch("touchEnd", y);
        String pinched = PAGE.address();
        assertThat(pinched).endsWith("_3");
        touch("touchStart", y, x);
        touch("touchMove", y, x + 40);
        touch("touchMove", y, x + 80);
        touch("touchEnd", y);
        assertThat(PAGE.address()).endsWith("_3").isNotEqualTo(pinched);
    }

    private static void touch(String type, int y, int... xs) {
        List<Map<String, Integer>> fingers = IntStream.range(0, xs.length)
                .mapToObj(finger -> Map.of("id", finger, "x", xs[finger], "y", y))
                .toList();
        PAGE.browser.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }
}
