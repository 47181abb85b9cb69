package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.Fixtures;
import org.areaembed.embed.VariantPreference;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.spatial.Moran;
import org.areaembed.text.Post;
import org.junit.jupiter.api.Test;

class PeopleTest {
    private static final String SLOGAN = "please vote for the soda party on the first of may";

    /** Thirty people in each of two areas say "soda" or "pop" once. */
    private static List<Post> townsfolk() {
        return new ArrayList<>(IntStream.range(0, 60)
                .mapToObj(who -> post(who % 2, "p" + who, who % 4 < 2 ? "the soda" : "the pop"))
                .toList());
    }

    @Test
    void aPersonStandsOnceWhereTheyPostMostAndWithBoundedWeight() {
        List<Post> posts = townsfolk();
        for (int post = 0; post < 900; post++) {
            posts.add(post(post % 3 == 0 ? 0 : 2, "loud", "soda soda secret"));
        }
        Corpus corpus = Fixtures.corpus(3, posts);
        People people = corpus.people();
        assertThat(corpus.counts("soda")).containsExactly(615, 15, 1200);
        assertThat(corpus.ids()).map(people::count).containsExactly(30L, 30L, 1L);
        // Twice the usual two tokens, of which two thirds are "soda".
        assertThat(people.weights("soda")).containsExactly(new double[] {15, 15, 8 / 3.0}, within(0.01));
        assertThat(people.weights("secret")).containsOnly(0);
        assertThat(corpus.row("0").weightedTokens()).isCloseTo(60 + 8 / 9.0, within(0.01));
        assertThat(people.basis()).isEqualTo("counting 61 people");
        assertThat(GetisOrd.create().test(corpus.rate("secret")).toString()).contains("0 hot", "Too few people");
        assertThat(corpus.rate("soda").isThin("2")).isTrue();
        assertThat(VariantUses.of(VariantSet.of("soda", "pop"), corpus)
                        .byPeople()
                        .share(0)
                        .evidence("2"))
                .hasValue(1);
    }

    @Test
    void nobodysUsesOfOneWordOutweighThreeOthers() {
        List<Post> posts = new ArrayList<>();
        IntStream.range(0, 20).forEach(who -> posts.add(post(0, "p" + who, "soda" + " the".repeat(30 + who))));
        posts.add(post(1, "keen", "soda ".repeat(40)));
        Corpus corpus = Fixtures.corpus(2, posts);
        assertThat(corpus.people().weights("soda")).containsExactly(20, 3);
        assertThat(corpus.row("1").weightedTokens()).isCloseTo(3, within(1e-3));
    }

    @Test
    void aTextCountsOnceHoweverItsCopiesAreDressed() {
        List<Post> posts = townsfolk();
        for (int copy = 0; copy < 200; copy++) {
            posts.add(post(
                    1,
                    copy % 2 == 0 ? "" : "bot" + copy,
                    "@friend" + copy + " " + SLOGAN + "! #tag" + copy + " " + copy + " https://x.org/" + copy));
        }
        Corpus corpus = Fixtures.corpus(2, posts);
        assertThat(corpus.count("party")).isEqualTo(200);
        assertThat(corpus.people().count()).isEqualTo(61);
        assertThat(corpus.listableWords()).containsExactly("pop", "soda", "the");
    }

    @Test
    void theReportNamesWhatItSawWithoutIds() {
        List<Post> posts = townsfolk();
        IntStream.range(0, 25).forEach(area -> posts.add(post(area, "rover", "the soda")));
        posts.addAll(Collections.nCopies(30, post(1, "", "a b c d e f")));
        CorpusReport report = Fixtures.corpus(25, posts).report();
        assertThat(report.concentration())
                .hasValue(new Concentration(61, 30, 50 / 350.0, 50 / 350.0, 1, 25, 1, 29, 30, 1, 61, 61));
        assertThat(report.toString())
                .contains("14.3% of the text", "posted 30 times", "largest pile has 61")
                .doesNotContain("rover");
    }

    @Test
    void withoutAuthorsAPostStandsForAPersonAndResultsSaySo() {
        Corpus corpus = Fixtures.corpus(
                9,
                IntStream.range(0, 90)
                        .mapToObj(post -> post(post % 9, "", post % 9 < 4 ? "the soda" : "the pop"))
                        .toList());
        assertThat(corpus.people().count()).isEqualTo(90);
        assertThat(List.of(
                        corpus.report(),
                        corpus.characteristicWords("0", 1),
                        GetisOrd.create().test(corpus.rate("soda")),
                        Moran.create().test(corpus.rate("soda")).orElseThrow(),
                        VariantPreference.of(Variants.of("soda/pop")).select(corpus)))
                .allSatisfy(result -> assertThat(result.toString()).contains("each post stands for a person"));
    }

    @Property(seed = "7", tries = 40)
    void anyOrderAndAnySplitGiveTheSamePeopleWhoseWeightsMatchTheRawRows(@ForAll long seed) {
        Random random = new Random(seed);
        List<Post> posts = new ArrayList<>();
        for (int count = 20 + random.nextInt(400); count > 0; count--) {
            String text = random.nextInt(5) == 0
                    ? SLOGAN + " " + random.nextInt(3)
                    : random.ints(1 + random.nextInt(12), 1, 60)
                            .mapToObj(word -> "w" + 60 / word)
                            .collect(Collectors.joining(" "));
            posts.add(post(random.nextInt(4), random.nextInt(9) == 0 ? "" : "a" + 90 / (1 + random.nextInt(90)), text));
        }
        Corpus whole = Fixtures.corpus(4, posts).without("w1");
        Collections.shuffle(posts, random);
        Corpus merged = Fixtures.corpus(4, posts.subList(9, posts.size()))
                .without("w1")
                .merge(Fixtures.corpus(4, posts.subList(0, 9)).without("w1"));
        assertThat(merged).isEqualTo(whole);
        assertThat(merged.report().concentration()).isEqualTo(whole.report().concentration());
        assertThat(whole.ids().stream()
                        .map(whole::row)
                        .mapToDouble(AreaCounts::weightedTokens)
                        .sum())
                .isCloseTo(
                        whole.ids().stream()
                                .map(whole.people()::row)
                                .mapToDouble(AreaCounts::weightedTokens)
                                .sum(),
                        within(0.01));
    }

    @Test
    void resamplingVariesWhoIsHeardAboutTheSameMean() {
        People people = Fixtures.corpus(2, townsfolk()).people();
        IntSummaryStatistics heard = LongStream.range(0, 400)
                .mapToInt(seed -> (int) people.resampled(seed).postCount("0"))
                .summaryStatistics();
        assertThat(heard.getAverage()).isCloseTo(30, within(1.0));
        assertThat(heard.getMax() - heard.getMin()).isGreaterThan(20);
        assertThat(people.resampled(1)).isEqualTo(people.resampled(1));
    }
}
