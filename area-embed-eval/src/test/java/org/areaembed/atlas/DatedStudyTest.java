package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Studies of people who each write three posts in one year, while "film" replaces "filme". */
class DatedStudyTest {
    private static final Areas GRID = Areas.grid(new GeoPoint(46, 7), new GeoPoint(46.6, 7.9), 15);
    private static final int YEARS = 8;
    private static final Dating ANY_TIME = (east, random) -> random.nextInt(YEARS);
    private static final Dating EAST_LATER =
            (east, random) -> (int) Math.max(0, Math.min(YEARS - 1, YEARS * east + 5 * (random.nextDouble() - 0.5)));

    @TempDir
    Path folder;

    private interface Dating {
        int yearOf(double east, Rng random);
    }

    @Test
    void tellsOfAChangeEverywhereAndOfNothingRegional() {
        Findings findings = Atlas.of(GRID, Posts.of(posts(ANY_TIME, DatedStudyTest::everywhere)))
                .findings();

        assertThat(findings.summary().get(0)).startsWith("Apart from change over time, nothing was found");
        assertThat(findings.summary().get(1))
                .startsWith("Usage changed from 2011 to 2018. The choice between variants shifted in “film")
                .contains("2 became commoner or rarer: ")
                .doesNotContain("So many");
        assertThat(findings.summary().get(2))
                .containsPattern("“film” went from 1?\\d% \\(2011\\) to [89]\\d% \\(2018\\)")
                .contains("not shown to depend on place")
                .doesNotContain("fell", "spread");
        assertThat(findings.limits())
                .anyMatch(limit -> limit.contains("need not mean the same"))
                .noneMatch(limit -> limit.contains("differ in when") || limit.contains("season"));
    }

    @Test
    @Tag("slow")
    void takesNoChangeForADialectWhereSomeAreasWroteLater() {
        Atlas atlas = Atlas.of(GRID, Posts.of(posts(EAST_LATER, DatedStudyTest::everywhere)));

        assertThat(List.of(
                        atlas.findings(), atlas.pairs(Variants.of("film/filme")).findings()))
                .allSatisfy(findings -> {
                    assertThat(findings.contents.variables()).singleElement().satisfies(variable -> {
                        assertThat(variable.shares().placeMatters()).isTrue();
                        assertThat(variable.isRegional()).isFalse();
                        assertThat(variable.isoglosses()).isEmpty();
                        assertThat(variable.periods()).hasSize(YEARS);
                    });
                    assertThat(findings.regions()).isEmpty();
                    assertThat(findings.summary().get(0)).contains("nothing was found");
                    assertThat(findings.limits()).anyMatch(limit -> limit.contains("differ in when"));
                });
    }

    @Test
    @Tag("slow")
    void keepsAVariableRegionalIfItFollowsBothPlaceAndTime() {
        Findings findings = Atlas.of(
                        GRID, Posts.of(posts(EAST_LATER, (east, time) -> (east < 0.5 ? 0.02 : 0.53) + 0.45 * time)))
                .findings();

        assertThat(findings.contents.variables()).singleElement().satisfies(variable -> {
            assertThat(variable.isoglosses()).isNotEmpty();
            assertThat(variable.change()).contains("clearly rose").doesNotContain("not shown");
        });
    }

    @Test
    @Tag("slow")
    void speaksOnlyOfThePeriodsThatHavePosts() {
        Findings findings = Atlas.of(GRID, Posts.of(posts(ANY_TIME, DatedStudyTest::everywhere)))
                .periods(Periods.cutAt(LocalDate.of(2000, 1, 1), LocalDate.of(2015, 1, 1)))
                .findings();

        assertThat(findings.summary().get(1)).startsWith("Usage changed from 2000-01-01 to 2018-");
        assertThat(findings.method()).contains("of which 2 have posts");
        assertThat(findings.limits()).anyMatch(limit -> limit.startsWith("Only two periods have posts"));
    }

    @Test
    @Tag("slow")
    void suspectsTheCollectionIfManyWordsChange() {
        Rng random = new Rng(2, 0);
        List<Post> posts = posts(ANY_TIME, DatedStudyTest::everywhere).stream()
                .map(post -> post.date().orElseThrow().getYear() < 2015
                        ? post
                        : post.withText(post.text() + " " + word("news", random.nextInt(40))))
                .toList();

        assertThat(Atlas.of(GRID, Posts.of(posts)).findings().summary().get(1))
                .contains("most clearly", "how they were collected");
    }

    @Test
    @Tag("slow")
    void findsDatesThatBeginLateInTheFile() {
        List<Post> posts =
                new ArrayList<>(Collections.nCopies(2000, Post.of("hello").at(46.1, 7.1)));
        posts.addAll(posts(ANY_TIME, DatedStudyTest::everywhere));

        assertThat(Atlas.of(GRID, Posts.of(posts)).findings().method())
                .contains("steady change", "with a missing or stray date");
    }

    @Test
    void showsNoWordOfTwoPeopleWhoWriteInEveryPeriod() throws IOException {
        List<Post> posts = posts(ANY_TIME, DatedStudyTest::everywhere);
        for (int post = 0; post < 96; post++) {
            posts.add(Post.of("we saw the zorblatt last night " + word("on", post))
                    .by("loner" + post % 2)
                    .at(46.1, 7.1)
                    .on(LocalDate.of(2015, 1, 9).plusMonths(post / 2)));
        }
        Atlas atlas =
                Atlas.of(GRID, Posts.of(posts)).periods(Periods.quarters()).pairs(Variants.of("film/filme/zorblatt"));
        atlas.save(folder.resolve("atlas.html"));

        assertThat(Files.readString(folder.resolve("atlas.html")))
                .contains("film/filme")
                .doesNotContain("zorblatt", "loner");
        assertThat(atlas.findings().limits()).contains("1 supplied variant is left out for lack of users.");
    }

    /** The share of "film" depends on how far east and how late a person is, each from 0 to 1. */
    private static List<Post> posts(Dating dating, DoubleBinaryOperator share) {
        Rng random = new Rng(1, 0);
        List<Post> posts = new ArrayList<>();
        for (int person = 0; person < 1500; person++) {
            double east = random.nextDouble();
            double latitude = 46 + 0.6 * random.nextDouble();
            int year = dating.yearOf(east, random);
            for (int post = 0; post < 3; post++) {
                String form = random.nextDouble() < share.applyAsDouble(east, year / (YEARS - 1.0)) ? "film" : "filme";
                String filler = IntStream.generate(() -> random.nextInt(30))
                        .limit(3)
                        .mapToObj(phrase -> word(" a", phrase) + word(" mid", phrase) + word(" z", phrase))
                        .collect(Collectors.joining());
                posts.add(Post.of("we saw the " + form + " last night" + filler)
                        .by("person" + person)
                        .at(latitude, 7 + 0.9 * east)
                        .on(LocalDate.of(2011 + year, 1 + random.nextInt(12), 5)));
            }
        }
        return posts;
    }

    private static double everywhere(double east, double time) {
        return 0.1 + 0.8 * time;
    }

    private static String word(String start, int number) {
        return start + (char) ('a' + number % 26) + (char) ('a' + number / 26);
    }
}
