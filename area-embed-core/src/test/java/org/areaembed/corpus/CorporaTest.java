package org.areaembed.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.areaembed.AreaEmbedException;
import org.areaembed.Fixtures;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorporaTest {
    private static final LocalDate START = LocalDate.of(2014, 11, 20);
    private static final List<String> WORDS = List.of("soda", "pop", "needs", "washed", "to", "be", "RT @ann:", "cold");

    @Property(tries = 15, seed = "22")
    void eachPeriodEqualsItsOwnCount(@ForAll long seed, @ForAll boolean countsPhrases) {
        Tokenizer tokenizer = countsPhrases
                ? Variants.of(List.of(VariantSet.of("needs washed", "to be"))).tokenizer()
                : Tokenizer.social();
        Posts posts = Posts.of(randomPosts(seed)).atMostPerAuthor(12);
        Corpora months = place(posts).collect(Periods.months(), tokenizer);
        for (String month : months.names()) {
            Corpus alone = place(posts.since(months.start(month).orElseThrow())
                            .before(months.end(month).orElseThrow()))
                    .collectShard(tokenizer);
            assertThat(months.get(month)).isEqualTo(alone);
            assertThat(months.get(month).fingerprint()).isEqualTo(alone.fingerprint());
            assertThat(months.get(month).report().kept()).isEqualTo(alone.postCount());
            assertThat(months.get(month).report().concentration())
                    .isEqualTo(alone.report().concentration());
        }
        Corpus all = place(posts).collect(tokenizer);
        assertThat(months.whole()).isEqualTo(all);
        assertThat(months.whole().report()).hasToString(all.report().toString());
        assertThat(Corpus.mergeAll(months.list()))
                .isEqualTo(place(posts.since(START)).collect(tokenizer));
    }

    @Test
    void eachGroupEqualsItsOwnCount(@TempDir Path folder) {
        Posts posts = Posts.of(randomPosts(1));
        Corpora groups = place(posts).collectBy(post -> post.field("age"));
        assertThat(groups.names()).containsExactly("old", "young");
        assertThat(groups.start("old")).isEmpty();
        Posts old = posts.filter("other", post -> post.field("age").equals("old"));
        assertThat(groups.get("old")).isEqualTo(place(old).collect());
        long unknown =
                posts.filter("known", post -> post.field("age").isBlank()).count();
        assertThat(groups.leftOut()).isEqualTo(Map.of("no group", unknown));
        groups.get("old").saveForMerging(folder.resolve("old.corpus"));
        assertThat(Corpus.load(folder.resolve("old.corpus"))).isEqualTo(groups.get("old"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> groups.get("olde"))
                .withMessageContaining("\"old\"");
        assertThatThrownBy(() -> place(posts).collectBy(post -> "")).hasMessageContaining("No post has a group");
    }

    @Test
    void periodsFollowTheCalendarAndKeepEmptyOnes() {
        PlacedPosts posts = place(on("2014-12-29", "2015-01-04", "2015-01-12"));
        assertThat(posts.collect(Periods.years()).names()).containsExactly("2014", "2015");
        assertThat(posts.collect(Periods.quarters()).names()).containsExactly("2014-Q4", "2015-Q1");
        assertThat(posts.collect(Periods.days()).size()).isEqualTo(15);
        Corpora weeks = posts.collect(Periods.weeks());
        assertThat(weeks.names()).containsExactly("2015-W01", "2015-W02", "2015-W03");
        assertThat(weeks.toTable().numbers("posts")).containsExactly(2, 0, 1);
        assertThat(weeks.end("2015-W01")).contains(LocalDate.of(2015, 1, 5));
        assertThat(weeks.middle("2015-W03")).contains(LocalDate.of(2015, 1, 12));
        Corpora cut = posts.collect(Periods.cutAt(LocalDate.of(2015, 1, 4), LocalDate.of(2016, 1, 1)));
        assertThat(cut.names()).containsExactly("before 2015-01-04", "2015-01-04 to 2015-12-31", "since 2016-01-01");
        assertThat(cut.toTable().numbers("posts")).containsExactly(1, 2, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> Periods.cutAt(START, START));
    }

    @Property(tries = 60, seed = "22")
    void automaticPeriodsAreFourToTwelve(
            @ForAll @IntRange(max = 800) int offset, @ForAll @IntRange(min = 16, max = 160) int size) {
        LocalDate first = START.plusDays(offset);
        LocalDate last = first.plusDays((long) Math.pow(2, size / 10.0));
        assertThat(place(on(first.toString(), last.toString()))
                        .collect(Periods.automatic())
                        .size())
                .isBetween(4, 12);
    }

    @Test
    void aStrayDateMakesNoPeriodsButIsReported() {
        Stream<String> usual =
                IntStream.range(0, 60).mapToObj(day -> START.plusDays(day).toString());
        PlacedPosts posts =
                place(on(Stream.concat(usual, Stream.of("1970-01-01")).toArray(String[]::new)));
        Corpora months = posts.collect(Periods.months());
        assertThat(months.names()).containsExactly("2014-11", "2014-12", "2015-01");
        assertThat(months.toString()).endsWith("Left out, stray date (1970-01-01): 1 post");
        assertThat(months.whole().postCount()).isEqualTo(61);
        assertThat(posts.collect(Periods.years().keepingStrayDates()).size()).isEqualTo(46);
        assertThat(posts.collect(Periods.cutAt(START)).list().get(0).postCount())
                .isEqualTo(1);
        assertThatThrownBy(() -> posts.collect(Periods.days().keepingStrayDates()))
                .hasMessageContaining("1970-01-01 to 2015-01-18");
    }

    @Test
    void postsWithoutDatesAreNeverQuietlyLost() {
        Posts undated = Posts.of(List.of(Fixtures.post(0, "ann", "soda")));
        assertThat(undated.hasDates()).isFalse();
        for (Runnable use : List.<Runnable>of(
                undated.before(START)::count,
                undated.since(START)::count,
                () -> place(undated).collect(Periods.years()))) {
            assertThatThrownBy(use::run)
                    .isInstanceOf(AreaEmbedException.class)
                    .hasMessageContaining("No post has a date");
        }
        Posts most = Posts.of(randomPosts(2));
        long without = most.filter("dated", post -> post.date().isEmpty()).count();
        assertThat(most.hasDates()).isTrue();
        assertThat(place(most).collect(Periods.years()).leftOut()).isEqualTo(Map.of("no date", without));
        assertThat(place(most.since(START)).collect().report().dropped())
                .extracting(drop -> drop.reason() + " " + drop.rows())
                .containsExactly("no date " + without);
    }

    @Test
    void aRangeWithoutPostsIsNotBlamedOnTheAreas() {
        assertThatThrownBy(() -> place(on("2015-01-01").before(START)).collect())
                .hasMessage("No post is left to place (1 row read; dated 2014-11-20 or later: 1).");
    }

    @Test
    void corporaCountedApartTakeDates() {
        Corpus old = place(on("2015-01-01")).collect();
        Corpus recent = place(Posts.of(randomPosts(3))).collect();
        Corpora both = Corpora.of(Map.of("Wenker", old, "Jodel", recent));
        assertThat(both.names()).containsExactly("Jodel", "Wenker");
        Corpora dated = both.dated("Jodel", LocalDate.of(2017, 1, 1), LocalDate.of(2018, 1, 1))
                .dated("Wenker", LocalDate.of(1933, 1, 1), LocalDate.of(1935, 1, 1));
        assertThat(dated.list()).containsExactly(old, recent);
        assertThat(dated.middle("Wenker")).contains(LocalDate.of(1934, 1, 1));
        assertThat(dated.whole()).isEqualTo(old.merge(recent));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Corpora.of(Map.of("a", old, "b", Fixtures.corpusWithPosts(1))))
                .withMessageContaining("other areas");
    }

    @Test
    void numbersInTheNamesOfGroupsGoByTheirSize() {
        List<String> names = List.of("0.25", "0.5", "5-9", "07", "7", "10-14", "100", "band 2", "band 10");
        Corpora groups = place(
                        Posts.of(names, name -> Fixtures.post(0, "ann", "soda").with("age", name)))
                .collectBy(post -> post.field("age"));
        assertThat(groups.names()).isEqualTo(names);
        assertThat(Corpora.of(Map.of("10", groups.get("7"), "9", groups.get("07")))
                        .names())
                .containsExactly("9", "10");
    }

    @Test
    void selectedGroupsTakeTheOrderGivenAndPeriodsKeepTheirs() {
        Corpora groups = place(Posts.of(randomPosts(1))).collectBy(post -> post.field("age"));
        assertThat(groups.select("young", "old").list()).containsExactly(groups.get("young"), groups.get("old"));
        assertThat(groups.select("young", "old").leftOut()).isEqualTo(groups.leftOut());

        Corpora years = place(on("2013-01-01", "2014-01-01", "2014-02-01", "2015-01-01"))
                .collect(Periods.years());
        Corpora outer = years.select("2015", "2013");
        assertThat(outer.names()).containsExactly("2013", "2015");
        assertThat(outer.middle("2015")).isEqualTo(years.middle("2015"));
        assertThat(outer.toString()).startsWith("Corpora of 2 periods").endsWith("Left out, not selected: 2 posts");
        assertThat(outer.whole()).isEqualTo(years.whole());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> years.select("2013", "2013"))
                .withMessageContaining("twice");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> outer.select("2014"))
                .withMessageContaining("2013");
        assertThatIllegalArgumentException().isThrownBy(years::select);
    }

    @Test
    void aSplitKeepsPostsLongerThanABlock() {
        String huge = IntStream.range(0, 70_000).mapToObj(word -> "w" + word).collect(Collectors.joining(" "));
        List<Post> posts = new ArrayList<>(randomPosts(4));
        posts.add(40, Fixtures.post(1, "bob", huge).with("age", "old"));
        Posts old = Posts.of(posts).filter("other", post -> post.field("age").equals("old"));
        assertThat(place(Posts.of(posts)).collectBy(post -> post.field("age")).get("old"))
                .isEqualTo(place(old).collect());
    }

    private static PlacedPosts place(Posts posts) {
        return Fixtures.place(Fixtures.chain(4), posts);
    }

    private static Posts on(String... dates) {
        return Posts.of(List.of(dates), date -> Fixtures.post(0, "ann", "soda").on(LocalDate.parse(date)));
    }

    /** With copies, retweets, words of one post, and posts that lack an author or a date. */
    private static List<Post> randomPosts(long seed) {
        Random random = new Random(seed);
        List<Post> posts = new ArrayList<>();
        for (int number = 0; number < 150; number++) {
            List<String> words = random.ints(1 + random.nextInt(8), 0, WORDS.size())
                    .mapToObj(WORDS::get)
                    .toList();
            String text = number % 9 == 0 ? "one and the same long text once more" : String.join(" ", words);
            Post post = Fixtures.post(
                            random.nextInt(4),
                            number % 7 == 0 ? "" : "author" + random.nextInt(12),
                            text + (number % 5 == 1 ? " rare" + (char) ('a' + number % 26) : ""))
                    .with("age", List.of("young", "old", " ").get(random.nextInt(3)));
            posts.add(number % 10 == 0 ? post : post.on(START.plusDays(random.nextInt(120))));
        }
        return posts;
    }
}
