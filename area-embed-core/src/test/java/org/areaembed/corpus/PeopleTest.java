package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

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
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.areaembed.Fixtures;
import org.areaembed.embed.VariantPreference;
import org.areaembed.result.Table;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.spatial.Moran;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        assertThat(VariantUses.byPeople(VariantSet.of("soda", "pop"), corpus)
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "come get free pop at zorblatts NUMBER",
                "hey NAME come and get your free pop at zorblatts today",
                "come and get your free pop NAME at zorblatts before it closes",
                "come and get your free pop at zorblatts today NAME NAME"
            })
    void aTextCountsOnceThoughANameOrNumberDiffers(String pattern) {
        List<Post> posts = townsfolk();
        for (int copy = 0; copy < 200; copy++) {
            posts.add(post(
                    1,
                    "bot" + copy,
                    pattern.replace("NUMBER", String.valueOf(copy)).replace("NAME", nameOf(copy % 70))));
        }
        Corpus corpus = Fixtures.corpus(2, posts);
        assertThat(corpus.people().count()).isEqualTo(61);
        assertThat(corpus.listableWords()).containsExactly("pop", "soda", "the");
        assertThat(corpus.report().concentration().numbers("most_posts_of_text"))
                .containsExactly(200);
        assertThat(corpus.report().toString()).contains("Results count 61 of them as people");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatIsRetweetedCountsForNobodyButTheCommentDoes(boolean isSigned) {
        List<Post> posts = townsfolk();
        posts.add(post(0, "jane", "home at Marrowgate"));
        IntStream.range(0, 10)
                .forEach(fan -> posts.add(post(
                        1,
                        isSigned ? "fan" + fan : "",
                        (fan < 4 ? "soda " : "") + "RT @jane: home at Marrowgate " + nameOf(fan))));
        Corpus corpus = Fixtures.corpus(2, posts);
        assertThat(corpus.postCount()).isEqualTo(71);
        assertThat(corpus.counts("marrowgate")).containsExactly(1, 10);
        assertThat(corpus.listableWords()).containsExactly("pop", "soda", "the");
        assertThat(corpus.people().weights("soda")).containsExactly(15, 19);
        assertThat(corpus.ids()).allMatch(corpus.rate("marrowgate")::isThin);
        Table seen = corpus.report().concentration();
        assertThat(seen.numbers("retweets")).containsExactly(10);
        assertThat(seen.numbers("posts_without_author")).containsExactly(isSigned ? 0 : 10);
    }

    @Test
    void aSharedGreetingAndSignatureMakeNoCopies() {
        List<Post> posts = IntStream.range(0, 50)
                .mapToObj(who -> post(
                        0,
                        "p" + who,
                        "good morning to all "
                                + IntStream.range(0, 6)
                                        .mapToObj(word -> nameOf(6 * who + word))
                                        .collect(Collectors.joining(" "))
                                + " sent from my phone"))
                .toList();
        assertThat(Fixtures.corpus(1, posts).people().count()).isEqualTo(50);
    }

    @Test
    void sentencesThatPeopleWereAskedToSayAreTheirOwn() {
        Posts sheets = Posts.of(IntStream.range(0, 30)
                .mapToObj(who -> post(who % 2, "p" + who, SLOGAN).with("speaker", "s" + who))
                .toList());
        assertThat(Fixtures.place(Fixtures.chain(2), sheets)
                        .keepingCopies()
                        .collect()
                        .people()
                        .weights("soda"))
                .containsExactly(15, 15);
        assertThat(Corpus.groupedBy("speaker", sheets, Tokenizer.words())
                        .people()
                        .count())
                .isEqualTo(30);
        assertThat(Corpus.groupedBy("speaker", sheets, Tokenizer.social())
                        .people()
                        .count())
                .isOne();
    }

    @Test
    void oneSpeakersUtterancesAreOnePerson() {
        Posts utterances = Posts.of(IntStream.range(0, 12)
                .mapToObj(turn -> Post.of(turn < 4 ? "yes secret" : "yes").with("Speaker_ID", "s" + turn / 4))
                .toList());
        assertThat(Corpus.groupedBy("Speaker_ID", utterances, Tokenizer.words()).listableWords())
                .containsExactly("yes");
    }

    @Test
    void twoUnsignedPostsAreFewAuthors() {
        Corpus corpus = Fixtures.corpusWithPosts(0, 2, 3);
        assertThat(corpus.ids()).filteredOn(corpus::hasFewAuthors).containsExactly("1");
    }

    private static String nameOf(int number) {
        return "n" + (char) ('a' + number / 26) + "e" + (char) ('a' + number % 26);
    }

    @Test
    void theReportNamesWhatItSawWithoutIds() {
        List<Post> posts = townsfolk();
        IntStream.range(0, 25).forEach(area -> posts.add(post(area, "rover", "the soda")));
        posts.addAll(Collections.nCopies(30, post(1, "", "a b c d e f")));
        CorpusReport report = Fixtures.corpus(25, posts).report();
        assertThat(report.concentration().columnNames().stream()
                        .mapToDouble(name -> report.concentration().numbers(name)[0])
                        .toArray())
                .containsExactly(61, 30, 50 / 350.0, 50 / 350.0, 1, 25, 1, 29, 30, 0, 1, 61, 61);
        assertThat(report.toString())
                .contains("14.3% of the text", "up to 30 times", "up to 61 at one point")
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
                    ? (random.nextBoolean()
                                    ? SLOGAN + " " + nameOf(random.nextInt(30))
                                    : nameOf(random.nextInt(30)) + " " + SLOGAN)
                            + " " + random.nextInt(3)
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

    @ParameterizedTest
    @ValueSource(ints = {12, 900})
    void aHalfIsAsIfACoinWereTossedForEachPerson(int count) {
        List<Post> posts = IntStream.range(0, count)
                .mapToObj(person -> Post.of(person % 3 == 0 ? "all some" : "all")
                        .by("p" + person)
                        .inArea("0"))
                .toList();
        People people = Fixtures.corpus(2, posts).people();
        SummaryStatistics users = new SummaryStatistics();
        for (long seed = 0; seed < 600; seed++) {
            People half = people.halved(seed).people();
            assertThat(half.users("all")[0]).isEqualTo((double) half.count("0"));
            users.addValue(half.users("some")[0]);
        }
        assertThat(users.getMean()).isCloseTo(count / 6.0, withinPercentage(6));
        assertThat(users.getVariance()).isCloseTo(count / 12.0, withinPercentage(20));
        assertThat(people.halved(1)).isEqualTo(people.halved(1));
    }
}
