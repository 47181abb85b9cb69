package org.areaembed.text;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.io.FileLists;
import org.areaembed.internal.posts.PostFiles;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.tokens.TokenScanner;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.GeoPoint;

/**
 * A source of posts that is read anew, row by row, each time it is used, and is never held in memory. Each filter returns a new
 * source, and filters apply in the order given. The library's sources are immutable, and several threads may read one at once.
 * For a source of your own, use {@link #of(Iterable, Function)} or implement {@link #scan}.
 *
 * <pre>{@code
 * Posts cleaned = Posts.read(Path.of("posts.csv.gz")).withoutRetweets().withoutDuplicates().atMostPerAuthor(100);
 * Corpus counted = areas.collect(cleaned);
 * }</pre>
 */
public abstract class Posts {
    private static final Pattern RETWEET =
            Pattern.compile("(?i)(?<![\\p{L}\\p{N}])RT[:\\s]{0,3}[\"“]?(?:[@＠]\\w|<user>)");

    /** Receives each row of a source once, in order, on the thread that reads it. */
    public interface Sink {
        /**
         * Takes a post that passed every filter.
         *
         * @param post the post
         * @param line its line in its file, or its position in the iterable, from 1
         */
        void accept(Post post, long line);

        /**
         * Hears of a row that is left out. By default it does nothing.
         *
         * @param reason the heading under which a report counts the row; it must not quote the post
         * @param line the row's line or position, from 1
         */
        default void drop(String reason, long line) {}
    }

    /** What a derived source does with each post of the one before it. */
    private interface Step {
        void take(Post post, long line, Sink sink);
    }

    /** For a source of your own. */
    protected Posts() {}

    /**
     * Takes posts from CSV, JSON Lines or Twitter's JSON, which may be compressed with gzip or bzip2, and in zip or tar archives.
     * Nothing is parsed until the posts are used.
     *
     * @param fileOrFolder a file, or a folder with everything below it, in the order of the files' names
     * @return the source, which finds columns with the usual names and can be told others
     * @throws org.areaembed.AreaEmbedException if there is no such file, or the folder has none
     */
    public static FilePosts read(Path fileOrFolder) {
        return new FilePosts(
                PostFiles.of(fileOrFolder.toString(), FileLists.of(fileOrFolder), PostLayout.recognizingKnown()));
    }

    /**
     * Takes posts from the files that match a pattern, as {@link #read(Path)} does.
     *
     * @param glob such as {@code tweets/*.jsonl.gz}; two stars stand for any number of folders
     * @return the source
     * @throws org.areaembed.AreaEmbedException if the pattern is malformed, or no file matches it
     */
    public static FilePosts read(String glob) {
        return new FilePosts(PostFiles.of(glob, FileLists.matching(glob), PostLayout.recognizingKnown()));
    }

    /**
     * {@return a source of posts that you have made}
     *
     * @param posts must give the same posts each time; it is not copied
     */
    public static Posts of(Iterable<Post> posts) {
        return of(posts, Function.identity());
    }

    /**
     * {@return a source that makes a post of each of your own objects}
     *
     * @param items must give the same objects each time; it is not copied
     * @param toPost called anew for each object in each pass
     * @param <T> the type of the objects
     */
    public static <T> Posts of(Iterable<T> items, Function<? super T, Post> toPost) {
        return new Posts() {
            @Override
            public void scan(Sink sink) {
                long position = 0;
                for (T item : items) {
                    Workers.stopIfInterrupted();
                    sink.accept(toPost.apply(item), ++position);
                }
            }

            @Override
            public String toString() {
                return "Posts from an iterable";
            }
        };
    }

    /**
     * Reads every row, and tells the sink of each one, kept or dropped.
     *
     * @param sink what it throws ends the pass, and reaches the caller unchanged
     * @throws org.areaembed.AreaEmbedException if a file cannot be read, or more than half of the rows are bad
     */
    public abstract void scan(Sink sink);

    /** {@return the filters on this source, by the reason that the report gives for what they drop} */
    public Map<String, PostFilter> filters() {
        return Map.of();
    }

    /**
     * {@return the posts that a filter accepts}
     *
     * @param reason the heading under which the report counts the others, such as "too short"
     * @param filter true for a post that stays
     */
    public final Posts filter(String reason, PostFilter filter) {
        return derived("less: " + reason, Map.of(reason, filter), () -> {
            PostFilter pass = filter.forOnePass();
            return (post, line, sink) -> {
                if (pass.keeps(post)) {
                    sink.accept(post, line);
                } else {
                    sink.drop(reason, line);
                }
            };
        });
    }

    /**
     * Changes each post, as to clean its text or to take its area from a field.
     *
     * <pre>{@code
     * Posts unsigned = posts.map(post -> post.withText(post.text().replace("Sent from my phone", "")));
     * }</pre>
     *
     * @param change called anew for each post in each pass, from one thread; it must not return null
     * @return the source with the changed posts
     */
    public final Posts map(UnaryOperator<Post> change) {
        return derived(
                "changed",
                Map.of(),
                () -> (post, line, sink) -> sink.accept(
                        requireNonNull(
                                change.apply(post),
                                "map(change) needs a post for each post. Drop some with filter(reason, filter)."),
                        line));
    }

    /** {@return the posts without a hashtag, to which Rosenfeld and Hinrichs (2023) keep in order to thin out automatic posts} */
    public final Posts withoutHashtags() {
        return filter("has a hashtag", post -> !TokenScanner.hasHashtag(post.text()));
    }

    /** {@return the posts that nowhere have "RT" before a mention, and so do not carry another person's words} */
    public final Posts withoutRetweets() {
        return filter("retweet", post -> !RETWEET.matcher(post.text()).find());
    }

    /**
     * {@return the posts less any text that the same author posted before or, without an author, that came from the same point}
     * A pass keeps about 40 bytes for each text.
     */
    public final Posts withoutDuplicates() {
        return filter("duplicate", RepeatLimit.duplicates());
    }

    /**
     * {@return each author's first posts, and all posts without an author}
     *
     * @param posts how many of each author's posts stay
     * @throws IllegalArgumentException if the number is under 1
     */
    public final Posts atMostPerAuthor(int posts) {
        return filter(
                "over the cap of " + posts + " per author", RepeatLimit.perAuthor(Check.atLeast("posts", posts, 1)));
    }

    /**
     * {@return the posts from before a day} Those without a date are dropped and counted. Reading fails if no post has a date, or
     * most dates cannot be read.
     *
     * @param date the first day that is left out
     */
    public final Posts before(LocalDate date) {
        return new DateRange(this, requireNonNull(date, "The date is null."), true);
    }

    /**
     * {@return the posts from a day onward} Those without a date are dropped and counted. Reading fails if no post has a date, or
     * most dates cannot be read.
     *
     * @param date the first day that is kept
     */
    public final Posts since(LocalDate date) {
        return new DateRange(this, requireNonNull(date, "The date is null."), false);
    }

    /**
     * Gives a place to each post that has only a city's name. A post with an unknown or ambiguous name is dropped and counted.
     *
     * @param gazetteer the cities' points
     * @return the source with those places
     */
    public final Posts locatingCities(Gazetteer gazetteer) {
        return derived("with cities located", Map.of(), () -> (post, line, sink) -> {
            if (isLocated(post) || post.place().isPresent() || post.city().isEmpty()) {
                sink.accept(post, line);
                return;
            }
            List<GeoPoint> found = gazetteer.find(post.city().get());
            if (found.size() == 1) {
                sink.accept(post.within(gazetteer.placeAround(found.get(0))), line);
            } else {
                sink.drop(found.isEmpty() ? "unknown city" : "ambiguous city", line);
            }
        });
    }

    /**
     * Puts a post that has only a place at that place's center, as Rosenfeld and Hinrichs (2023) do. A whole city then piles into one
     * area. A state or a country is no city, and stays a place.
     *
     * @return the source with those points
     */
    public final Posts centeringPlaces() {
        return atPoints("with places at their centers", (post, place) -> place.center());
    }

    /**
     * Puts a post that has only a place at a random point of it, which the post's text and author decide. That blurs all differences
     * within the place. A state or a country stays a place.
     *
     * @return the source with those points
     */
    public final Posts spreadingPlaces() {
        return atPoints("spread over their places", (post, place) -> {
            Rng random = new Rng(Hashes.of(post.text()), Hashes.of(post.author().orElse("")));
            return place.at(random.nextDouble(), random.nextDouble());
        });
    }

    /**
     * Reads the source.
     *
     * @param action takes each post that passes the filters, in order, on the caller's thread
     */
    public final void forEach(Consumer<? super Post> action) {
        scan((post, line) -> action.accept(post));
    }

    /** {@return the number of posts that pass the filters, for which the whole source is read} */
    public final long count() {
        long[] count = {0};
        forEach(post -> count[0]++);
        return count[0];
    }

    /**
     * {@return the first posts that pass the filters} Reading stops there, so this is a quick look at a large file.
     *
     * @param count the most posts to return
     * @throws IllegalArgumentException if the number is under 1
     */
    public final List<Post> first(int count) {
        Check.atLeast("count", count, 1);
        List<Post> first = new ArrayList<>();
        // Only an exception ends a pass early.
        RuntimeException enough = new CancellationException();
        try {
            forEach(post -> {
                first.add(post);
                if (first.size() == count) {
                    throw enough;
                }
            });
        } catch (CancellationException e) {
            if (!e.equals(enough)) {
                throw e;
            }
        }
        return List.copyOf(first);
    }

    /**
     * {@return true if most of the first thousand posts have a date that can be read} Reading stops there.
     *
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, which dates alone never cause
     */
    public final boolean hasDates() {
        List<Post> some = first(1000);
        long dated =
                some.stream().filter(post -> post.stamp.read().date() != null).count();
        return 2 * dated > some.size();
    }

    /**
     * {@return a fixed random sample of twenty uses, as {@link Tokenizer#social()} finds them}
     *
     * @param word a word, a phrase, or a pattern such as {@code lijep*} or {@code needs *ed}
     * @throws IllegalArgumentException if the tokenizer drops it
     */
    public final Concordance concordance(String word) {
        return concordance(word, 20);
    }

    /**
     * {@return a fixed random sample of uses, as {@link Tokenizer#social()} finds them}
     *
     * @param word a word, a phrase, or a pattern such as {@code lijep*} or {@code needs *ed}
     * @param lines the most uses to show
     * @throws IllegalArgumentException if the number is under 1, or the tokenizer drops the word
     */
    public final Concordance concordance(String word, int lines) {
        return concordance(word, lines, Tokenizer.social());
    }

    /**
     * {@return a fixed random sample of uses, drawn with the seed 0}
     *
     * @param word a word, a phrase or a pattern
     * @param lines the most uses to show
     * @param tokenizer splits the posts
     * @throws IllegalArgumentException if the number is under 1, or the tokenizer drops the word
     */
    public final Concordance concordance(String word, int lines, Tokenizer tokenizer) {
        return concordance(word, lines, tokenizer, 0);
    }

    /**
     * {@return a random sample of uses}
     *
     * @param word a word, a phrase or a pattern
     * @param lines the most uses to show
     * @param tokenizer splits the posts
     * @param seed any number; another one draws another sample
     * @throws IllegalArgumentException if the number is under 1, or the tokenizer drops the word
     */
    public final Concordance concordance(String word, int lines, Tokenizer tokenizer, long seed) {
        return new Concordance(this, word, Check.atLeast("lines", lines, 1), tokenizer, seed);
    }

    private Posts atPoints(String description, BiFunction<Post, Place, GeoPoint> choose) {
        return derived(description, Map.of(), () -> (post, line, sink) -> {
            GeoPoint point = isLocated(post) || post.place().isEmpty() || post.remarks.isRegion()
                    ? null
                    : choose.apply(post, post.place().get());
            sink.accept(point == null ? post : post.at(point.latitude(), point.longitude()), line);
        });
    }

    private Posts derived(String description, Map<String, PostFilter> added, Supplier<Step> stepOfPass) {
        Posts source = this;
        return new Posts() {
            @Override
            public void scan(Sink sink) {
                Step step = stepOfPass.get();
                source.scan(new Sink() {
                    @Override
                    public void accept(Post post, long line) {
                        step.take(post, line, sink);
                    }

                    @Override
                    public void drop(String reason, long line) {
                        sink.drop(reason, line);
                    }
                });
            }

            @Override
            public Map<String, PostFilter> filters() {
                Map<String, PostFilter> all = new LinkedHashMap<>(source.filters());
                all.putAll(added);
                return all;
            }

            @Override
            public String toString() {
                return source + ", " + description;
            }
        };
    }

    private static boolean isLocated(Post post) {
        return post.location().isPresent() || post.areaId().isPresent();
    }
}
