package org.areaembed.spark;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.posts.Layout;
import org.areaembed.internal.posts.Layouts;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.areaembed.text.FilePosts;
import org.areaembed.text.Gazetteer;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.PostLayout;
import org.areaembed.text.Posts;

/**
 * Posts on a cluster, with the filters of {@link Posts}. Each returns a copy, and they apply in the order given.
 * Immutable.
 */
public final class SparkPosts extends Settings<SparkPosts> {
    /** Sets columns or an encoding, as in {@code files -> files.textColumn("body")}. */
    @FunctionalInterface
    public interface Reading extends Serializable {
        /**
         * {@return the files with the settings to read them by}
         *
         * @param files one task's files, on an executor
         */
        FilePosts apply(FilePosts files);
    }

    /** Changes a post, as in {@code post -> post.withText(post.text().strip())}. */
    @FunctionalInterface
    public interface Change extends UnaryOperator<Post>, Serializable {}

    /** Names a post's group, as in {@code post -> post.field("gender")}. */
    @FunctionalInterface
    public interface Grouping extends Function<Post, String>, Serializable {}

    final PostSource source;
    List<Step> steps = List.of();

    /** The caller's own, beside the steps. */
    final Reading reading;

    private SparkPosts(PostSource source, Reading reading) {
        this.source = source;
        this.reading = reading;
    }

    /**
     * Takes posts from a dataset. Its layout is recognized as a file's is, or else its columns are found by their usual names: {@code text},
     * with {@code lat} and {@code lon} or {@code area_id}, {@code author} and {@code date}. Filters see every column as text, and a struct's
     * fields as in {@code user.lang}, but no arrays, maps or binary columns.
     *
     * @param table a row for each post
     * @return the posts
     * @throws org.areaembed.AreaEmbedException if it lacks a column that posts need
     */
    public static SparkPosts of(Dataset<Row> table) {
        return new SparkPosts(new TableSource(table, knownLayouts()), files -> files);
    }

    /**
     * Takes posts from a dataset with a layout of your choice.
     *
     * @param table a row for each post
     * @param layout what its columns mean
     * @return the posts
     * @throws org.areaembed.AreaEmbedException if it lacks a column that posts need
     */
    public static SparkPosts of(Dataset<Row> table, PostLayout layout) {
        Layouts layouts = knownLayouts().forcing(Insides.convert(layout, Layout.class));
        return new SparkPosts(new TableSource(table, layouts), files -> files);
    }

    /**
     * Takes posts from any files that {@link Posts#read(String)} reads, such as Twitter's archives.
     *
     * @param spark the session
     * @param pattern a file, a folder or a Hadoop glob
     * @return the posts
     * @throws IllegalArgumentException if the pattern has **
     * @throws org.areaembed.AreaEmbedException if no file matches
     */
    public static SparkPosts read(SparkSession spark, String pattern) {
        return read(spark, pattern, files -> files);
    }

    /**
     * Takes posts from files with other column names, a layout of your own or another encoding.
     *
     * @param spark the session
     * @param pattern a file, a folder or a Hadoop glob
     * @param reading the settings for each file
     * @return the posts
     * @throws IllegalArgumentException if the pattern has **, or the settings are not serializable
     * @throws org.areaembed.AreaEmbedException if no file matches
     */
    public static SparkPosts read(SparkSession spark, String pattern, Reading reading) {
        Portability.requireSerializable("The way of reading", reading);
        return new SparkPosts(new FileSource(spark.sparkContext(), pattern, reading), reading);
    }

    /**
     * Drops the posts that a filter does not keep. Each task gets its own copy of the filter.
     *
     * @param reason what the report calls the dropped posts
     * @param filter serializable, and in a jar that the executors have
     * @return a copy with this step
     * @throws IllegalArgumentException if the filter is not serializable, or has state beyond one author's posts
     */
    public SparkPosts filter(String reason, PostFilter filter) {
        Portability.requireDistributable(reason, filter);
        return then(posts -> posts.filter(reason, filter));
    }

    /**
     * Changes each post, as {@link Posts#map} does.
     *
     * @param change without state, serializable, and in a jar that the executors have
     * @return a copy with this step
     * @throws IllegalArgumentException if the change is not serializable
     */
    public SparkPosts map(Change change) {
        Portability.requireSerializable("The change", change);
        return then(posts -> posts.map(change));
    }

    /**
     * Drops posts as {@link Posts#withoutHashtags()} does.
     *
     * @return a copy with this step
     */
    public SparkPosts withoutHashtags() {
        return then(Posts::withoutHashtags);
    }

    /**
     * Drops posts as {@link Posts#withoutRetweets()} does.
     *
     * @return a copy with this step
     */
    public SparkPosts withoutRetweets() {
        return then(Posts::withoutRetweets);
    }

    /**
     * Drops posts as {@link Posts#withoutDuplicates()} does, across all partitions. It shuffles the posts that the
     * filters before it kept.
     *
     * @return a copy with this step
     */
    public SparkPosts withoutDuplicates() {
        return then(Posts::withoutDuplicates);
    }

    /**
     * Keeps each author's first posts in the order of the source, which for a dataset only {@code orderBy} fixes. It
     * shares one shuffle with {@link #withoutDuplicates}.
     *
     * @param count the most posts of one author
     * @return a copy with this step
     * @throws IllegalArgumentException if the count is under 1
     */
    public SparkPosts atMostPerAuthor(int count) {
        Check.atLeast("posts", count, 1);
        return then(posts -> posts.atMostPerAuthor(count));
    }

    /**
     * Keeps the posts that {@link Posts#before} keeps.
     *
     * @param date the first day that is left out
     * @return a copy with this step
     */
    public SparkPosts before(LocalDate date) {
        return then(posts -> posts.before(date));
    }

    /**
     * Keeps the posts that {@link Posts#since} keeps.
     *
     * @param date the first day that is kept
     * @return a copy with this step
     */
    public SparkPosts since(LocalDate date) {
        return then(posts -> posts.since(date));
    }

    /**
     * Looks up cities as {@link Posts#locatingCities} does.
     *
     * @param gazetteer sent to every task
     * @return a copy with this step
     */
    public SparkPosts locatingCities(Gazetteer gazetteer) {
        return then(posts -> posts.locatingCities(gazetteer));
    }

    /**
     * Puts posts at the centers of their places, as {@link Posts#centeringPlaces()} does.
     *
     * @return a copy with this step
     */
    public SparkPosts centeringPlaces() {
        return then(Posts::centeringPlaces);
    }

    /**
     * Spreads posts over their places, as {@link Posts#spreadingPlaces()} does.
     *
     * @return a copy with this step
     */
    public SparkPosts spreadingPlaces() {
        return then(Posts::spreadingPlaces);
    }

    @Override
    public String toString() {
        return source + (steps.isEmpty() ? "" : ", through " + Text.count(steps.size(), "step"));
    }

    static Layouts knownLayouts() {
        return new Layouts(PostLayout.known().stream()
                .map(known -> Insides.convert(known, Layout.class))
                .toList());
    }

    private SparkPosts then(Step step) {
        List<Step> more = Stream.concat(steps.stream(), Stream.of(step)).toList();
        return with(copy -> copy.steps = more);
    }

    /** A filter or a way of locating posts, as the library's own {@code Posts} applies it. */
    @FunctionalInterface
    interface Step extends Serializable {
        Posts apply(Posts posts);

        default boolean hasState() {
            return apply(Posts.of(List.of())).filters().values().stream().anyMatch(PostFilter::hasState);
        }
    }
}
