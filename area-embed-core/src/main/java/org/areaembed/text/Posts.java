package org.areaembed.text;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.io.FileLists;
import org.areaembed.internal.posts.PostFiles;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;

/**
 * A source of posts that is read anew, row by row, each time it is used, and is never held in memory. Each filter
 * returns a new source; filters apply in the order given.
 */
public abstract class Posts {
    private static final Pattern RETWEET = Pattern.compile("(?i)(?<![\\p{L}\\p{N}])RT[:\\s]{0,3}[\"“]?[@＠]\\w");

    /** Receives each row once, in order, with its line in the file or its position in the iterable, from 1. */
    public interface Sink {
        void accept(Post post, long line);

        default void drop(String reason, long line) {}
    }

    protected Posts() {}

    /**
     * A file of CSV, JSON Lines or Twitter's JSON, plain, packed or in an archive; or a folder of them. Columns of the usual
     * names are found; the result can set others.
     */
    public static FilePosts read(Path fileOrFolder) {
        return new FilePosts(PostFiles.of(fileOrFolder.toString(), FileLists.of(fileOrFolder)));
    }

    /** The files that match a pattern such as {@code tweets/*.jsonl.gz}, in the order of their names. */
    public static FilePosts read(String glob) {
        return new FilePosts(PostFiles.of(glob, FileLists.matching(glob)));
    }

    /** Any iterable that gives the same posts each time. */
    public static Posts of(Iterable<Post> posts) {
        return of(posts, Function.identity());
    }

    /** Any iterable of the caller's own objects, with a way to make a post of each. */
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

    /** Reads every row, and tells the sink of each one, kept or dropped. */
    public abstract void scan(Sink sink);

    /** The filters on this source, by the reason that the report gives for what they drop. */
    public Map<String, PostFilter> filters() {
        return Map.of();
    }

    /** Keeps the posts that the filter accepts. The report lists the others under {@code reason}. */
    public final Posts filter(String reason, PostFilter filter) {
        return new FilteredPosts(this, reason, filter);
    }

    /** Drops posts with a hashtag, as Rosenfeld and Hinrichs do to thin out automatic posts. */
    public final Posts withoutHashtags() {
        return filter("has a hashtag", post -> !TokenScanner.hasHashtag(Spelling.clean(post.text())));
    }

    /** Drops posts with "RT" before a mention, anywhere in the text, since they carry another person's words. */
    public final Posts withoutRetweets() {
        return filter("retweet", post -> !RETWEET.matcher(post.text()).find());
    }

    /** Drops a text that the same author has posted before or, without an author, that came from the same point. */
    public final Posts withoutDuplicates() {
        return filter("duplicate", RepeatLimit.duplicates());
    }

    /** Keeps each author's first posts. Posts without an author are all kept. */
    public final Posts atMostPerAuthor(int posts) {
        return filter(
                "over the cap of " + posts + " per author", RepeatLimit.perAuthor(Check.atLeast("posts", posts, 1)));
    }

    /** Gives a place to each post that has only a city's name. An unknown or ambiguous name is dropped and counted. */
    public final Posts locatingCities(Gazetteer gazetteer) {
        return RelocatedPosts.byCity(this, gazetteer);
    }

    /** Puts a post that has only a place at that place's center, as Rosenfeld and Hinrichs do. A whole city then piles into one area. */
    public final Posts centeringPlaces() {
        return RelocatedPosts.toPoints(this, "with places at their centers", (post, place) -> place.center());
    }

    /** Puts such a post at a random point of its place, which its text and author decide. That blurs all differences within the place. */
    public final Posts spreadingPlaces() {
        return RelocatedPosts.toPoints(this, "spread over their places", (post, place) -> {
            Rng random = new Rng(Hashes.of(post.text()), Hashes.of(post.author().orElse("")));
            return place.at(random.nextDouble(), random.nextDouble());
        });
    }

    public final void forEach(Consumer<? super Post> action) {
        scan((post, line) -> action.accept(post));
    }

    /** Reads the source, and counts the posts that pass its filters. */
    public final long count() {
        long[] count = {0};
        forEach(post -> count[0]++);
        return count[0];
    }

    /** Shows twenty uses of a word or phrase, drawn evenly from all of them. */
    public final Concordance concordance(String word) {
        return concordance(word, 20, Tokenizer.social().phrases(word));
    }

    /** Shows up to so many uses of a word, as the given tokenizer finds it. */
    public final Concordance concordance(String word, int lines, Tokenizer tokenizer) {
        return Concordance.find(this, word, Check.atLeast("lines", lines, 1), tokenizer);
    }
}
