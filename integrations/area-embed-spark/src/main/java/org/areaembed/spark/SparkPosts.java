package org.areaembed.spark;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.FilePosts;
import org.areaembed.text.Gazetteer;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;

/** Posts on a cluster, with the filters of {@link Posts}. Each returns a new source; they apply in the order given. Immutable. */
public final class SparkPosts {
    /** Sets columns or an encoding, as in {@code files -> files.textColumn("body")}. */
    @FunctionalInterface
    public interface Reading extends Serializable {
        FilePosts apply(FilePosts files);
    }

    final PostSource source;
    final List<Step> steps;

    /** The caller's own, beside the steps. */
    final Reading reading;

    private SparkPosts(PostSource source, Reading reading, List<Step> steps) {
        this.source = source;
        this.reading = reading;
        this.steps = steps;
    }

    /**
     * Columns are found by the same names as in a file: {@code text}, with {@code lat} and {@code lon} or {@code area_id}, and {@code
     * author}. Filters see every column as text, except nested and binary ones.
     */
    public static SparkPosts of(Dataset<Row> table) {
        return new SparkPosts(new TableSource(table), files -> files, List.of());
    }

    /** Any files that {@link Posts#read(String)} reads, such as Twitter's archives: a file, a folder or a Hadoop glob. */
    public static SparkPosts read(SparkSession spark, String pattern) {
        return read(spark, pattern, files -> files);
    }

    public static SparkPosts read(SparkSession spark, String pattern, Reading reading) {
        Portability.requireSerializable("The way of reading", reading);
        return new SparkPosts(new FileSource(spark.sparkContext(), pattern, reading), reading, List.of());
    }

    /** Each task gets its own copy of the filter. One that cannot work that way is refused here. */
    public SparkPosts filter(String reason, PostFilter filter) {
        Portability.requireDistributable(reason, filter);
        return then(posts -> posts.filter(reason, filter));
    }

    public SparkPosts withoutHashtags() {
        return then(Posts::withoutHashtags);
    }

    public SparkPosts withoutRetweets() {
        return then(Posts::withoutRetweets);
    }

    /** Across all partitions. It shuffles the posts that the filters before it kept. */
    public SparkPosts withoutDuplicates() {
        return then(Posts::withoutDuplicates);
    }

    /** Keeps each author's first posts in the order of the source, which for a dataset only {@code orderBy} fixes. It shares one shuffle with {@link #withoutDuplicates}. */
    public SparkPosts atMostPerAuthor(int count) {
        Check.atLeast("posts", count, 1);
        return then(posts -> posts.atMostPerAuthor(count));
    }

    public SparkPosts locatingCities(Gazetteer gazetteer) {
        return then(posts -> posts.locatingCities(gazetteer));
    }

    public SparkPosts centeringPlaces() {
        return then(Posts::centeringPlaces);
    }

    public SparkPosts spreadingPlaces() {
        return then(Posts::spreadingPlaces);
    }

    @Override
    public String toString() {
        return source + (steps.isEmpty() ? "" : ", through " + Text.count(steps.size(), "step"));
    }

    private SparkPosts then(Step step) {
        return new SparkPosts(
                source, reading, Stream.concat(steps.stream(), Stream.of(step)).toList());
    }
}
