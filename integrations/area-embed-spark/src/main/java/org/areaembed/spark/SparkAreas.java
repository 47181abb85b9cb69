package org.areaembed.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Division;
import org.areaembed.internal.counting.LabelledRecording;
import org.areaembed.internal.placing.Locator;
import org.areaembed.settings.Computation;
import org.areaembed.spark.SparkPosts.Step;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Areas that every executor has, and indexes once. It needs a classic session, not Spark Connect. The settings
 * {@code threads} and {@code progress} apply to the counting that is left for the driver. Immutable and safe to
 * share between threads.
 *
 * <pre>{@code
 * var spark = org.apache.spark.sql.SparkSession.builder().getOrCreate();
 * Corpus counted = SparkAreas.of(spark, areas).collect(SparkPosts.read(spark, "posts/").withoutRetweets());
 * }</pre>
 */
public final class SparkAreas extends Computation<SparkAreas> {
    /** One huge file is one partition, and could pass spark.driver.maxResultSize. */
    private static final int MOST_PARTS_FETCHED = 8;

    private interface Labelling<K> extends Function<Post, K>, Serializable {}

    private final SparkSession spark;
    private final JavaSparkContext context;
    private final Locator locator;
    private final Broadcast<SharedAreas> shared;

    private SparkAreas(SparkSession spark, SharedAreas areas) {
        this.spark = spark;
        this.context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        this.locator = areas.locator();
        this.shared = context.broadcast(areas);
    }

    /**
     * Broadcasts some areas.
     *
     * @param spark the session
     * @param areas the boundaries, with their rules for placing
     * @return the areas on the cluster
     * @throws org.areaembed.AreaEmbedException if they take over 2 GB
     */
    public static SparkAreas of(SparkSession spark, Areas areas) {
        return new SparkAreas(spark, new SharedAreas(areas));
    }

    /**
     * Counts words with {@link Tokenizer#social()}.
     *
     * @param posts the posts on the cluster
     * @return the corpus, on the driver
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or no post lies in
     *     an area
     */
    public Corpus collect(SparkPosts posts) {
        return collect(posts, Tokenizer.social());
    }

    /**
     * Makes the corpus that {@link Areas#collect(Posts, Tokenizer)} makes of the same posts in the same order. The
     * order matters only to filters with state.
     *
     * @param posts the posts on the cluster
     * @param tokenizer serializable, and in a jar that the executors have
     * @return the corpus, on the driver
     * @throws IllegalArgumentException if the tokenizer is not serializable
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or no post lies in
     *     an area
     */
    public Corpus collect(SparkPosts posts, Tokenizer tokenizer) {
        return count(posts, tokenizer, post -> "", recorded -> Insides.convert(recorded.all(), Corpus.class));
    }

    /**
     * Counts a corpus for each period in one pass, with {@link Tokenizer#social()}.
     *
     * @param posts the posts on the cluster
     * @param periods such as {@link Periods#years()}
     * @return the corpora, on the driver
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or one machine would refuse the posts
     */
    public Corpora collect(SparkPosts posts, Periods periods) {
        return collect(posts, periods, Tokenizer.social());
    }

    /**
     * Makes the corpora that {@link Areas#collect(Posts, Periods, Tokenizer)} makes of the same posts, in one pass.
     *
     * @param posts the posts on the cluster
     * @param periods such as {@link Periods#years()}
     * @param tokenizer serializable, and in a jar that the executors have
     * @return the corpora, on the driver
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or one machine would refuse the posts
     */
    public Corpora collect(SparkPosts posts, Periods periods, Tokenizer tokenizer) {
        return count(
                posts,
                tokenizer,
                Division::dayOf,
                recorded -> Insides.convert(Division.byPeriod(recorded, periods), Corpora.class));
    }

    /**
     * Counts a corpus for each group in one pass, with {@link Tokenizer#social()}.
     *
     * @param posts the posts on the cluster
     * @param groupOf gives the name of a post's group; a blank one leaves the post out
     * @return the corpora, on the driver
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or one machine would refuse the posts
     */
    public Corpora collectBy(SparkPosts posts, SparkPosts.Grouping groupOf) {
        return collectBy(posts, groupOf, Tokenizer.social());
    }

    /**
     * Counts a corpus for each group in one pass.
     *
     * @param posts the posts on the cluster
     * @param groupOf without state, serializable, and in a jar that the executors have
     * @param tokenizer serializable, and in a jar that the executors have
     * @return the corpora, on the driver
     * @throws org.areaembed.AreaEmbedException if the executors cannot run the code, the job fails, or one machine would refuse the posts
     */
    public Corpora collectBy(SparkPosts posts, SparkPosts.Grouping groupOf, Tokenizer tokenizer) {
        Portability.requireSerializable("The grouping", groupOf);
        return count(
                posts,
                tokenizer,
                post -> Division.groupNamed(groupOf.apply(post)),
                recorded -> Insides.convert(Division.byGroup(recorded), Corpora.class));
    }

    /**
     * {@return a column with the id of the area at each point, or null where there is none}
     *
     * @param latitude decimal degrees north
     * @param longitude decimal degrees east
     */
    public Column areaOf(Column latitude, Column longitude) {
        Broadcast<SharedAreas> areas = shared;
        UDF2<Double, Double, @Nullable String> place =
                (north, east) -> idAt(areas.value().locator(), north, east);
        return functions
                .udf(place, DataTypes.StringType)
                .apply(latitude.try_cast(DataTypes.DoubleType), longitude.try_cast(DataTypes.DoubleType));
    }

    /**
     * {@return a row for each area with a vector} The columns are area_id, vector (an array of floats), the posts
     * behind it, borrowed and thin.
     *
     * @param vectors learned over these areas
     * @throws IllegalArgumentException if they are over other areas
     */
    public Dataset<Row> toDataset(AreaVectors vectors) {
        if (!vectors.graph().hasSameAreas(locator.graph())) {
            throw new IllegalArgumentException(
                    "The vectors (" + vectors.graph() + ") are not over these areas (" + locator.graph() + ")");
        }
        StructType schema = new StructType()
                .add("area_id", DataTypes.StringType, false)
                .add("vector", DataTypes.createArrayType(DataTypes.FloatType, false), false)
                .add("posts", DataTypes.LongType, false)
                .add("borrowed", DataTypes.BooleanType, false)
                .add("thin", DataTypes.BooleanType, false);
        Function<String, Row> rowOf = id -> RowFactory.create(
                id, vectors.vector(id), (long) vectors.evidence(id), vectors.isBorrowed(id), vectors.isThin(id));
        return spark.createDataFrame(vectors.ids().stream().map(rowOf).toList(), schema);
    }

    @Override
    public String toString() {
        return locator.graph() + ", on Spark";
    }

    private <K, R> R count(
            SparkPosts posts, Tokenizer tokenizer, Labelling<K> labelOf, Function<LabelledRecording<K>, R> tally) {
        return compute(() -> Jobs.run(context.sc(), () -> tally.apply(record(posts, tokenizer, labelOf))));
    }

    private <K> LabelledRecording<K> record(SparkPosts posts, Tokenizer tokenizer, Labelling<K> labelOf) {
        Portability.requireOnExecutors(context, tokenizer, List.of(posts.steps, posts.reading, labelOf));
        PostSource.Scan scan = posts.source.scan();
        JavaRDD<Entry> entries =
                scan.entries().getNumPartitions() == 0 ? context.parallelize(List.of(), 1) : scan.entries();
        List<Step> early =
                posts.steps.stream().takeWhile(step -> !step.hasState()).toList();
        boolean shuffles = early.size() < posts.steps.size();
        List<Step> late = posts.steps.stream().skip(shuffles ? early.size() : 0).toList();
        // A local, so that the tasks do not take this object with them.
        Broadcast<SharedAreas> areas = shared;
        JavaRDD<byte[]> parts = (shuffles ? AuthorShuffle.of(entries, early) : entries)
                .mapPartitions(rows -> new PartitionPass<>(
                        rows, late, new PartRecording<>(areas.value().locator(), tokenizer, labelOf)))
                .persist(StorageLevel.DISK_ONLY());
        try {
            // Made in parallel, and then fetched a partition at a time.
            List<Integer> held = parts.map(part -> TaskContext.getPartitionId()).collect();
            int[] sizes = new int[parts.getNumPartitions()];
            held.forEach(partition -> sizes[partition]++);
            boolean fits = Arrays.stream(sizes).allMatch(size -> size <= MOST_PARTS_FETCHED);
            Iterator<byte[]> fetched = (fits ? parts : parts.repartition(held.size())).toLocalIterator();
            LabelledRecording<K> recorded = PartRecording.join(fetched, locator, tokenizer, scan.reportedLine());
            posts.source.requireMostlyRead(recorded.all().account());
            return recorded;
        } finally {
            parts.unpersist(false);
        }
    }

    private static @Nullable String idAt(Locator locator, @Nullable Double north, @Nullable Double east) {
        return north == null || east == null || !GeoPoint.isValid(north, east)
                ? null
                : locator.locate(new GeoPoint(north, east))
                        .map(match -> locator.graph().ids().get(match.area()))
                        .orElse(null);
    }
}
