package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Habits;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Text;
import org.areaembed.regions.RegionControl;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.sample.Sample;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.survey.Survey;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest {
    private static final Areas GRID = Areas.grid(new GeoPoint(46, 7), new GeoPoint(46.6, 7.9), 10);
    private static final Sample SAMPLE = Sample.create().postCount(8000);
    private static final Areas DIALECTS = SAMPLE.areas().mergedBy("dialect");

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void findsThePlantedVariantsAndRegionsAndSaysSo() {
        Sample sample = Sample.create().postCount(25_000);
        Findings findings =
                Atlas.of(sample.areas(), sample.posts()).mostVariables(6).findings();
        Set<Set<String>> planted = sample.pairs().stream()
                .filter(pair -> pair.driver() != Sample.Driver.NOTHING)
                .map(pair -> Set.of(pair.first(), pair.second()))
                .collect(Collectors.toSet());
        assertThat(findings.contents.variables().subList(0, 6)).allSatisfy(variable -> {
            assertThat(planted).contains(Set.copyOf(variable.shares().names()));
            assertThat(variable.isoglosses())
                    .isNotEmpty()
                    .allMatch(line -> line.variants().equals(variable.shares().variants()));
            assertThat(variable.caption())
                    .contains("selected for being regional")
                    .doesNotContain("p <", "p =");
            String name = variable.shares().names().get(0);
            long led = Arrays.stream(variable.shares().leadProbability(name).toArray())
                    .filter(chance -> chance >= 0.95)
                    .count();
            assertThat(variable.caption()).contains("“" + name + "” clearly leads in " + led + " areas");
        });

        Regions regions = findings.regions().orElseThrow();
        assertThat(regions.count()).isEqualTo(3);
        assertThat(regions.agreementWith(sample.areas(), "dialect").vMeasure()).isGreaterThan(0.7);
        Contents.Division division = findings.contents.divisions().get(0);
        assertThat(division.regions()).allSatisfy(region -> {
            assertThat(region.stability()).isGreaterThan(0.8);
            assertThat(region.words()).hasSize(12);
        });
        assertThat(division.regions().stream()
                        .mapToLong(Contents.Region::people)
                        .sum())
                .isEqualTo(findings.corpus().people().count());
        assertThat(division.number()).contains("supports 3 regions");
        assertThat(division.control()).contains("19 shuffles", "place matters");
        assertThat(findings.summary().get(0)).contains("fall into 3 regions");
        assertThat(findings.limits()).anyMatch(limit -> limit.contains("only the best 6"));
        assertCitationsMatchReferences(findings);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    @Tag("slow")
    void findsNothingAmongPeopleWithHabitsWhoMoveAbout(long seed) {
        Findings findings =
                Atlas.of(GRID, Posts.of(Habits.posts(GRID, 500, seed))).findings();
        assertThat(findings.search().orElseThrow().pairsTried()).isPositive();
        assertShowsNothing(findings);
        assertThat(findings.summary().get(0)).contains("no regional variants and no dialect regions");
        assertCitationsMatchReferences(findings);
    }

    @Test
    @Tag("slow")
    void followsTheFormThatSpreadsAndNamesItsOrigin() {
        Sample sample = Sample.create();
        Findings findings =
                Atlas.of(sample.areas(), sample.posts()).mostVariables(1).findings();
        String form = sample.innovation().form();

        assertThat(findings.contents.changedWords().get(0).word()).isEqualTo(form);
        assertThat(findings.contents.variables().stream()
                        .filter(variable -> !variable.periods().isEmpty()))
                .singleElement()
                .satisfies(variable -> {
                    assertThat(variable.shares().names())
                            .containsExactlyInAnyOrder(form, sample.innovation().rival());
                    assertThat(variable.periods()).hasSize(8);
                    assertThat(variable.change())
                            .contains("the share of “" + form + "” went from", "clearly rose", "spread outward")
                            .doesNotContain("not shown to depend on place");
                    assertThat(findings.summary()).contains(variable.change());
                });
        assertCitationsMatchReferences(findings);
    }

    @Test
    @Tag("slow")
    void findsNoChangeWhereOnlyTheAmountOfTextShifts() {
        Sample sample = Sample.create().postCount(20_000).withoutDialects();
        Findings findings = Atlas.of(sample.areas(), sample.posts()).findings();

        assertShowsNothing(findings);
        assertThat(findings.limits()).anyMatch(limit -> limit.startsWith("No steady change from 2011 to 2018"));
    }

    @ParameterizedTest
    @CsvSource({
        "'', have no dates",
        "03/04/2015, ambiguous",
        "soon, could not be read",
        "2015-04-03, do not fill two periods"
    })
    void saysWhyItSoughtNoChange(String date, String reason) throws IOException {
        Path file = Files.write(
                folder.resolve("posts.csv"),
                Stream.concat(Stream.of("area,date,text"), GRID.ids().stream().map(id -> id + "," + date + ",hello"))
                        .toList());

        assertThat(Atlas.of(GRID, Posts.read(file)).findings().limits())
                .anyMatch(limit -> limit.startsWith("Change was not sought") && limit.contains(reason));
    }

    @Test
    void refusesPeriodsOfPostsWithoutDates() {
        assertThatThrownBy(() -> Atlas.of(GRID, Posts.of(Habits.posts(GRID, 30, 1)))
                        .periods(Periods.years())
                        .findings())
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("dateColumn");
    }

    @Test
    void saysWhyTooLittleDataShowsNothing() {
        String first = GRID.ids().get(0);
        Posts few = Posts.of(Habits.posts(GRID, 30, 1));
        Map.of(
                        Atlas.of(GRID, Posts.of(List.of(Post.of("hello").inArea(first)))), "no two areas to compare",
                        Atlas.of(GRID.where(first::equals), few.map(post -> post.inArea(first))),
                                "no two areas to compare",
                        Atlas.of(GRID, few.map(post -> post.by("one"))), "no two areas to compare",
                        Atlas.of(
                                        GRID,
                                        Posts.of(
                                                GRID.ids(),
                                                id -> Post.of("hi there").by(id).inArea(id))),
                                "too thin",
                        Atlas.of(GRID, Posts.of(GRID.ids(), id -> Post.of("!").inArea(id))), "too thin")
                .forEach((atlas, reason) -> {
                    assertShowsNothing(atlas.findings());
                    assertThat(atlas.findings().summary().get(0)).contains(reason);
                    atlas.save(folder.resolve("atlas.html"));
                });
    }

    @Test
    void refusesPostsThatLieElsewhereAndWritesNoFile() {
        Atlas atlas = Atlas.of(GRID, Posts.of(List.of(Post.of("hello").at(1, 1))));
        assertThatThrownBy(() -> atlas.save(folder.resolve("atlas.html")))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("No post lies inside any area");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesPostsThatCanBeReadOnlyOnce() {
        Iterator<Post> once = Habits.posts(GRID, 30, 1).iterator();
        assertThatThrownBy(() -> Atlas.of(GRID, Posts.of(() -> once)).findings())
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("only once");
    }

    @Test
    void warnsInTheSummaryIfAuthorsAreUnknown() {
        Findings findings = Atlas.of(
                        DIALECTS,
                        SAMPLE.posts().before(LocalDate.of(2012, 1, 1)).map(post -> post.by("")))
                .mostVariables(1)
                .findings();
        assertThat(findings.summary()).last().asString().contains("authors are unknown");
        assertThat(findings.method()).contains("each post was counted as a person");
    }

    @Test
    void testsTheUsersOwnPairsAndDrawsNoLineForThoseThatFail() {
        Sample.Pair even = SAMPLE.pairs().stream()
                .filter(pair -> pair.driver() == Sample.Driver.NOTHING)
                .findFirst()
                .orElseThrow();
        Findings findings = Atlas.of(DIALECTS, SAMPLE.posts())
                .mostVariables(1)
                .pairs(Variants.of(even.first() + "/" + even.second(), "soda/pop", "never/used"))
                .findings();
        List<Contents.Variable> shown = findings.contents.variables();
        assertThat(shown.get(0).shares().names()).containsExactly("soda", "pop");
        assertThat(shown.get(0).caption()).contains("depends on place (p < 0.001)");
        assertThat(shown.get(1).isRegional()).isFalse();
        assertThat(shown.get(1).isoglosses()).isEmpty();
        assertThat(shown.get(1).caption()).doesNotContain("leads");
        assertThat(findings.limits()).anyMatch(limit -> limit.contains("1 variable could not be mapped"));
    }

    @Test
    void givesNoPValueToFoundVariantsThatComeBackAsTheUsersOwn() {
        Atlas atlas = Atlas.of(DIALECTS, SAMPLE.posts()).mostVariables(1);
        Variants found = atlas.findings().search().orElseThrow().variants(2);
        assertThat(atlas.pairs(found).findings().contents.variables())
                .extracting(Contents.Variable::caption)
                .hasSizeGreaterThanOrEqualTo(2)
                .noneMatch(caption -> caption.contains("(p "));
    }

    @Test
    void mapsOnlyTheItemsOfASurveyThatDependOnPlace() throws IOException {
        Rng random = new Rng(1, 0);
        List<String> rows = new ArrayList<>(List.of("lat,lon,drink,coin1,coin2,coin3,coin4"));
        for (int person = 0; person < 400; person++) {
            double east = random.nextDouble();
            rows.add((46 + 0.6 * random.nextDouble()) + "," + (7 + 0.9 * east) + ","
                    + (random.nextDouble() < (east < 0.5 ? 0.9 : 0.1) ? "soda" : "pop")
                    + Stream.generate(() -> random.nextInt(2) == 0 ? ",heads" : ",tails")
                            .limit(4)
                            .collect(Collectors.joining()));
        }
        Survey survey = Survey.readRespondents(Files.write(folder.resolve("answers.csv"), rows));
        Findings findings = Atlas.of(Areas.grid(new GeoPoint(46, 7), new GeoPoint(46.6, 7.9), 20), survey)
                .findings();
        assertThat(findings.variables()).extracting(Shares::variants).containsExactly(survey.item("drink"));
        assertThat(findings.summary())
                .anyMatch(line -> line.startsWith("Of 5 items tested, 1 depends on place: “drink”."));
        assertThat(findings.toString() + findings.method())
                .contains("400 respondents")
                .doesNotContain("posts");
    }

    @Test
    void runsOnceReportsProgressAndCanBeInterrupted() {
        List<String> tasks = new ArrayList<>();
        Atlas atlas = Atlas.of(DIALECTS, SAMPLE.posts()).mostVariables(1);
        assertThatThrownBy(() -> atlas.progress((task, done, total) -> {
                            if (task.equals("Finding variants")) {
                                Thread.currentThread().interrupt();
                            }
                        })
                        .save(folder.resolve("atlas.html")))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder).isEmptyDirectory();

        Findings first = atlas.progress((task, done, total) -> tasks.add(task)).findings();
        assertThat(tasks).containsSubsequence("Reading posts", "Finding variants", "Estimating shares");
        assertThat(atlas.title("Another").findings().corpus()).isSameAs(first.corpus());
    }

    @Test
    @Tag("slow")
    void saysWhatWasNotCheckedOfResultsThatTheUserAdds() {
        Corpus corpus = SAMPLE.areas().collect(SAMPLE.posts());
        SpatialLsa embedder = SpatialLsa.create();
        AreaVectors vectors = embedder.fit(corpus);
        Regions regions = RegionFinder.create().repeats(2).fit(vectors, corpus);
        Atlas atlas = Atlas.of(SAMPLE.areas(), corpus, vectors);
        SocialAxis axis = SocialAxis.of(vectors, SAMPLE.areas().table().column("pct_students"));
        Findings findings =
                atlas.regions(regions).axis(axis).pairs(SAMPLE.variants()).findings();

        Contents.Division division = findings.contents.divisions().get(0);
        assertThat(division.number()).contains("not chosen by the data");
        assertThat(division.steadiness()).contains("not measured");
        assertThat(findings.limits())
                .contains(division.control())
                .anyMatch(limit -> limit.contains("colors of similarity are no test"));
        Contents.Axis described = findings.contents.axes().get(0);
        assertThat(described.meaning()).contains("pct_students", Text.decimal("R² is %.2f", axis.heldOutR2()));
        assertThat(described.pairs()).isNotEmpty().allMatch(pair -> pair.falseDiscoveryRate() <= 0.05);
        assertThat(described.pairsMeaning()).contains("one standard deviation");
        assertCitationsMatchReferences(findings);

        RegionControl control = regions.control(embedder);
        AreaValues stability = regions.stabilityInHalves(embedder);
        assertThat(atlas.regions(regions, stability, control).findings().limits())
                .anyMatch(limit -> limit.contains("2 shuffles") && limit.contains("does not show"));
        Regions others = RegionFinder.create().count(5).fit(vectors, corpus);
        assertThatThrownBy(() -> atlas.regions(others, stability, control))
                .hasMessageContaining("not that of these regions");
    }

    private static void assertShowsNothing(Findings findings) {
        assertThat(findings.summary().get(0)).startsWith("Nothing was found");
        assertThat(findings.vectors()).isEmpty();
        assertThat(findings.regions()).isEmpty();
        assertThat(findings.variables()).isEmpty();
        assertThat(findings.contents.layers()).isEmpty();
    }

    private static void assertCitationsMatchReferences(Findings findings) {
        assertThat(findings.references())
                .isNotEmpty()
                .containsExactlyElementsOf(Stream.of(Work.values())
                        .filter(work -> findings.method().contains(work.citation))
                        .map(work -> work.reference)
                        .toList());
    }
}
