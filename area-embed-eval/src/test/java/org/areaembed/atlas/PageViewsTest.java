package org.areaembed.atlas;

import static org.areaembed.atlas.IslandAtlas.AREAS;
import static org.areaembed.atlas.IslandAtlas.BUSIEST;
import static org.areaembed.atlas.IslandAtlas.CORPUS;
import static org.areaembed.atlas.IslandAtlas.DRINK;
import static org.areaembed.atlas.IslandAtlas.NASTY;
import static org.areaembed.atlas.IslandAtlas.NASTY_VARIANT;
import static org.areaembed.atlas.IslandAtlas.REGIONS;
import static org.areaembed.atlas.IslandAtlas.VECTORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.embed.Baselines;
import org.areaembed.geo.Areas;
import org.areaembed.internal.wording.Text;
import org.areaembed.sample.Sample;
import org.areaembed.shares.ShareModel;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.survey.Survey;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

@Tag("slow")
class PageViewsTest {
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
    void opensOnTheSummaryWhoseStatementsLeadToTheirMaps() {
        PAGE.open(atlas, "");
        assertThat(PAGE.text("h1")).isEqualTo(NASTY);
        assertThat(PAGE.texts("#tabs a"))
                .containsExactly("Summary", "Variables", "Regions", "Axes", "Change", "All maps", "Method");
        assertThat(PAGE.text("#panel")).contains("What was found", "too thin to say", NASTY);
        PAGE.follow("Where the data is");
        assertThat(PAGE.text("#map-name")).isEqualTo("Posts");
        PAGE.follow("Method");
        assertThat(PAGE.text("#method")).contains("area-embed");
        assertThat(PAGE.text("#comparison")).contains(NASTY, "geography only");
        assertThat(PAGE.text("#panel")).contains("PvDbow(dimensions=24", CORPUS.fingerprint());
    }

    @Test
    void everyLayerHasItsOwnPictureAndStaysWhenAnAreaIsChosen() {
        PAGE.open(atlas, "#page=layer&area=" + BUSIEST);
        Map<String, String> readings = new HashMap<>();
        Set<Integer> pictures = new HashSet<>();
        List<String> layers = PAGE.texts("#panel .chips:first-of-type a");
        assertThat(layers).hasSize(7);
        for (int layer = 0; layer < layers.size(); layer++) {
            PAGE.click("#panel .chips:first-of-type a:nth-child(" + (layer + 1) + ")");
            assertThat(layers.get(layer)).startsWith(PAGE.text("#map-name"));
            assertThat(pictures.add(PAGE.picture())).as(layers.get(layer)).isTrue();
            assertThat(PAGE.isInSight("#legend")).isTrue();
            readings.put(layers.get(layer), String.join("", PAGE.texts("#reading strong")));
        }
        assertThat(readings).containsEntry("Posts", Text.whole(CORPUS.postCount(BUSIEST)));
        assertThat(readings.get("Regions")).endsWith(", stability 0.75");
        assertThat(readings.get("Topic model")).startsWith("component ");
        assertThat(readings.values()).anyMatch(reading -> reading.startsWith("false discovery rate"));

        PAGE.click(".close");
        new Actions(PAGE.browser)
                .moveToElement(PAGE.element("#map"), 30, 0)
                .click()
                .perform();
        assertThat(PAGE.text("#details h2")).startsWith(NASTY);
        assertThat(PAGE.text("#map-name")).isEqualTo("Posts");
    }

    @Test
    void aVariableShowsItsLeadIsoglossIntervalAndEvidence() {
        PAGE.open(atlas, "#page=variables");
        PAGE.element("#filter").sendKeys("SODA");
        assertThat(PAGE.texts(".card")).hasSize(1);
        PAGE.click(".card");
        PAGE.search("#place", BUSIEST);
        assertThat(PAGE.text("#reading")).startsWith(DRINK.dominant(BUSIEST) + " leads");
        assertThat(PAGE.text("#details table")).contains("90% interval", NASTY_VARIANT);
        PAGE.click("#zoom-all");
        assertThat(PAGE.text("#legend")).contains("Isogloss", "soda", NASTY_VARIANT);
        Set<Integer> pictures = new HashSet<>(List.of(PAGE.picture()));
        PAGE.click("#isogloss");
        assertThat(pictures.add(PAGE.picture())).isTrue();
        assertThat(PAGE.text("#legend")).doesNotContain("Isogloss");
        for (String map : List.of("evidence", "low", "high", "share")) {
            PAGE.click("#maps [value=" + map + "]");
            assertThat(pictures.add(PAGE.picture())).as(map).isTrue();
        }
        assertThat(PAGE.texts(".ramp span")).containsExactly("only " + NASTY_VARIANT, "50%", "only soda");
    }

    @Test
    void aVariableWhosePlaceDoesNotMatterIsOneColor() {
        PAGE.open(atlas, "#page=variable&name=sneakers/trainers&map=share");
        assertThat(PAGE.texts("#maps button")).containsExactly("Leading variant", "Raw evidence");
        assertThat(PAGE.text("#legend")).contains("No sign that place matters").doesNotContain("Isogloss");
        assertThat(
                        PAGE.run(
                                "const { colors, textures } = app.map.layer; return new Set(colors.filter((_, area) => textures[area] !== NO_DATA)).size"))
                .isEqualTo(1L);
    }

    @Test
    void theSliderStepsThroughThePeriods() {
        PAGE.open(atlas, "#page=change");
        assertThat(PAGE.text("#panel")).contains("It rose.", NASTY + " fell");
        PAGE.click(".card");
        assertThat(PAGE.text("#map-name")).isEqualTo("film/movie, early");
        int early = PAGE.picture();
        PAGE.element("#period").sendKeys(Keys.ARROW_RIGHT);
        assertThat(PAGE.text("#map-name")).isEqualTo("film/movie, late");
        assertThat(PAGE.picture()).isNotEqualTo(early);
        assertThat(PAGE.address()).contains("period=late");
        PAGE.press(Keys.HOME);
        assertThat(PAGE.text("#period-label")).isEqualTo("All periods");
    }

    @Test
    void aVariableThatIsRegionalOnlyByPeriodOpensOnAPeriod() {
        PAGE.open(atlas, "#page=variables");
        assertThat(PAGE.texts(".gallery:last-of-type .card")).hasSize(1);
        assertThat(PAGE.texts(".gallery .card:nth-child(3) .dot")).hasSize(2);
        PAGE.click(".gallery .card:nth-child(3)");
        assertThat(PAGE.text("#map-name")).matches("film/movie, (early|late)");
        PAGE.click("#maps [value=share]");
        assertThat(PAGE.text("#map-subtitle")).isEqualTo("The estimated share of film");
        Rectangle slider = PAGE.element("#period").getRect();
        PAGE.element("#period").sendKeys(Keys.HOME);
        assertThat(PAGE.element("#period").getRect()).isEqualTo(slider);
        PAGE.open(atlas, PAGE.address());
        assertThat(PAGE.text("#map-subtitle")).isEqualTo("No sign that place matters with all periods pooled");
        assertThat(PAGE.element("#maps [value=share]").isEnabled()).isFalse();
    }

    @Test
    void aPhoneShowsEveryTabAndTheSliderAboveTheMap() {
        PAGE.open(atlas, "#page=variable&name=film/movie&map=share&area=" + BUSIEST);
        PAGE.resize(390, 844);
        PAGE.settle();
        assertThat(List.of("#tabs a:first-child", "#tabs a:nth-child(7)", "#period", "#map", "#legend", "#reading"))
                .allMatch(PAGE::isInSight);
    }

    @Test
    void anAreaShowsItsShareInEachPeriod() {
        PAGE.open(atlas, "#page=variable&name=film/movie&map=share&area=" + BUSIEST);
        List<String> course = PAGE.texts("#course td:last-child");
        assertThat(course).hasSize(2).doesNotHaveDuplicates();
        for (int period = 0; period < course.size(); period++) {
            PAGE.click("#panel tbody tr:nth-child(" + (period + 2) + ") button");
            assertThat(PAGE.run("return reading.textContent")).isEqualTo("film " + course.get(period));
        }
        assertThat(PAGE.text("#details")).contains("words in all periods");
    }

    @Test
    void regionsAndAxesShowTheirFindings() {
        Contents.Division division = Atlas.of(AREAS, CORPUS, VECTORS)
                .regions(REGIONS)
                .findings()
                .contents
                .divisions()
                .get(0);
        PAGE.open(atlas, "#page=regions");
        assertThat(PAGE.texts(".region")).hasSize(REGIONS.count());
        assertThat(PAGE.text(".region"))
                .contains("stability 0.75")
                .contains(division.regions().get(0).words());
        assertThat(PAGE.text("#panel")).contains(division.number(), division.control(), "How stable");
        assertThat(PAGE.text("#legend")).contains("Region 0: ");
        PAGE.follow("Axes");
        assertThat(PAGE.text("#panel")).contains("R²", NASTY, "+0.50", "+0.25 to +0.75", "< 0.001");
        PAGE.follow("soda/pop");
        assertThat(PAGE.text("#map-name")).isEqualTo("The share of soda in soda/pop");
    }

    @Test
    void similarAreasComeWithTheirEvidenceAndTheirMapIsAChoice() {
        PAGE.open(atlas, "#area=" + BUSIEST);
        assertThat(PAGE.text("#details"))
                .contains(VECTORS.characteristicWords(BUSIEST, CORPUS, 3).names());
        List<String> expected = VECTORS.mostSimilar(BUSIEST, 5).names();
        List<String> listed = PAGE.texts("#similar button").stream()
                .map(name -> name.replaceAll(".*\\((\\d+)\\)$", "$1"))
                .toList();
        for (int rank = 0; rank < expected.size(); rank++) {
            assertThat(VECTORS.isThin(listed.get(rank))).isFalse();
            assertThat(VECTORS.similarity(BUSIEST, listed.get(rank)))
                    .isCloseTo(VECTORS.similarity(BUSIEST, expected.get(rank)), within(0.025));
        }
        assertThat(PAGE.text("#similar tbody tr")).endsWith(Text.count(CORPUS.postCount(listed.get(0)), "post"));
        PAGE.click("#map-similarity");
        PAGE.click("#similar button");
        assertThat(PAGE.text("#map-name")).startsWith("Similarity to").endsWith("(" + BUSIEST + ")");
        assertThat(Double.parseDouble(PAGE.text("#reading strong")))
                .isCloseTo(VECTORS.similarity(BUSIEST, listed.get(0)), within(0.025));
    }

    @Test
    void wordsAndPairsAreMappedFromTheirCounts() {
        PAGE.open(atlas, "#area=" + BUSIEST);
        PAGE.search("#word", "POP");
        assertThat(PAGE.text("#reading")).endsWith("(" + Text.count(CORPUS.count(BUSIEST, "pop"), "use") + ")");
        PAGE.search("#word", "soda/pop");
        assertThat(PAGE.texts(".ramp span")).containsExactly("only pop", "50%", "only soda");
        assertThat(PAGE.text("#legend")).contains("Has posts, but neither form");
        int ofWords = PAGE.picture();
        PAGE.follow("sod*/pop|zzz");
        assertThat(PAGE.picture()).isEqualTo(ofWords);

        PAGE.search("#word", "the/bubbler");
        assertThat(PAGE.texts(".ramp span"))
                .startsWith("only the")
                .last()
                .asString()
                .matches(".*\\d% bubbler");

        PAGE.search("#word", "soda/bubler");
        assertThat(PAGE.text("#word-results")).contains("“bubler” is not among", "soda/bubbler");
        PAGE.search("#word", NASTY.replace('/', ' '));
        assertThat(PAGE.text("#word-results")).contains("<img", "is not among");
    }

    @Test
    void aSurveysGapIsNoDataAndNotAZero() throws IOException {
        Path table = Files.writeString(
                folder.resolve("sites.csv"),
                "site,lat,lon,drink,snack\na,0,0,pop,sub\nb,0,1,soda,sub\nc,1,0,,hoagie\nd,1,1,soda,hoagie\n");
        Areas sites = Areas.aroundSites(table);
        Corpus answers = sites.collect(Survey.read(table));
        Atlas.of(sites, answers, Baselines.random(3, 1).fit(answers)).save(folder.resolve("survey.html"));
        PAGE.open(folder.resolve("survey.html"), "#page=word&name=drink%3Dpop");
        assertThat(
                        PAGE.run(
                                "return Array.from(app.map.layer.columns[0][1], (value, area) => app.data.ids[area] + ' ' + value).sort()"))
                .isEqualTo(List.of("a 1", "b 0", "c NaN", "d 0"));
        PAGE.search("#word", "hoagie");
        assertThat(PAGE.text("#word-results")).contains("snack=hoagie").doesNotContain("is not among");
    }

    @Test
    void aSurveysItemIsNamedBrieflyAndFoundByAnAnswer() throws IOException {
        List<String> rare = List.of("tonic", "fizzy drink", "soft drink", "cold drink", "lemonade");
        StringBuilder rows = new StringBuilder("lat,lon,drink\n" + "46.1,7.1,soda\n46.1,7.9,pop\n".repeat(60));
        rare.forEach(answer -> rows.append(("46.1,7.1," + answer + "\n").repeat(4)));
        Areas squares = Areas.grid(new GeoPoint(46, 7), new GeoPoint(46.2, 8), 20);
        Survey survey = Survey.readRespondents(Files.writeString(folder.resolve("answers.csv"), rows));
        Corpus answers = squares.collect(survey);
        Atlas.of(squares, survey).save(folder.resolve("items.html"));
        PAGE.open(folder.resolve("items.html"), "#page=variables");
        assertThat(PAGE.text(".card")).startsWith("drink").contains("soda", "pop", "and 3 more");
        PAGE.search("#word", "Tonic");
        assertThat(PAGE.text("#map-name")).startsWith("drink: ").endsWith("/…");
        PAGE.follow("soda");
        PAGE.search("#place", Collections.max(answers.ids(), Comparator.comparingLong(answers::postCount)));
        assertThat(PAGE.text("#reading")).isEqualTo("drink=soda: 75% (60 of 80 answers)");
    }

    @Test
    void postsWithoutAuthorsAreNotCalledPeople() {
        List<Post> posts = new ArrayList<>();
        IslandAtlas.SAMPLE.postCount(3000).posts().forEach(post -> {
            GeoPoint point = post.location().orElseThrow();
            posts.add(Post.of(post.text()).at(point.latitude(), point.longitude()));
        });
        Areas areas = IslandAtlas.SAMPLE.areas();
        Corpus corpus = areas.collect(Posts.of(posts));
        Atlas.of(areas, corpus, Baselines.random(3, 1).fit(corpus))
                .shares(ShareModel.create().fit(VariantSet.of("soda", "pop"), corpus))
                .save(folder.resolve("anonymous.html"));
        PAGE.open(folder.resolve("anonymous.html"), "#page=variable&map=evidence");
        PAGE.search("#place", "area " + BUSIEST);
        assertThat(PAGE.text("#details h2")).isEqualTo("Area " + BUSIEST);
        assertThat(PAGE.text("#stage") + PAGE.text("#details table"))
                .contains("posts using", "Posts")
                .doesNotContainIgnoringCase("people");
    }

    @Test
    void aNullSampleHasNoRegionsAndNoIsoglosses() {
        Sample sample = Sample.create().postCount(4000).withoutDialects();
        Atlas.of(sample.areas(), sample.posts()).save(folder.resolve("null.html"));
        PAGE.open(folder.resolve("null.html"), "");
        assertThat(PAGE.texts("#tabs a")).containsExactly("Summary", "All maps", "Method");
        assertThat(PAGE.text("#map-name")).isEqualTo("Posts");
        PAGE.follow("All maps");
        assertThat(PAGE.texts("#panel .chips a")).containsExactly("Posts");
    }
}
