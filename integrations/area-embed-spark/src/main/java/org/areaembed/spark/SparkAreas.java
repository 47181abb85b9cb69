package org.areaembed.spark;

import java.util.List;
import java.util.stream.Collectors;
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
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.CorpusPart;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.placing.Locator;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Areas that every executor has, and indexes once. It needs a classic session, not Spark Connect. Immutable and safe to share between
 * threads.
 */
public final class SparkAreas {
    /** One huge file is one partition, and could pass spark.driver.maxResultSize. */
    private static final int MOST_PARTS_FETCHED = 8;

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

    public static SparkAreas of(SparkSession spark, Areas areas) {
        return new SparkAreas(spark, new SharedAreas(areas));
    }

    /** Counts words with the default tokenizer. */
    public Corpus collect(SparkPosts posts) {
        return collect(posts, Tokenizer.social());
    }

    /** The corpus that {@link Areas#collect(Posts, Tokenizer)} makes of the same posts in the same order. The order matters only to filters with state. */
    public Corpus collect(SparkPosts posts, Tokenizer tokenizer) {
        return Jobs.run(context.sc(), () -> {
            Portability.requireOnExecutors(context, tokenizer, List.of(posts.steps, posts.reading));
            PostSource.Scan scan = posts.source.scan();
            JavaRDD<Entry> entries = scan.entries();
            if (entries.getNumPartitions() == 0) {
                entries = context.parallelize(List.of(), 1);
            }
            List<Step> early =
                    posts.steps.stream().takeWhile(step -> !step.hasState()).toList();
            List<Step> steps = posts.steps;
            if (early.size() < steps.size()) {
                entries = AuthorShuffle.of(entries, early);
                steps = List.copyOf(steps.subList(early.size(), steps.size()));
            }
            JavaRDD<byte[]> parts =
                    PartRecording.of(entries, steps, shared, tokenizer).persist(StorageLevel.DISK_ONLY());
            try {
                // Made in parallel, and then fetched a partition at a time.
                List<Integer> held =
                        parts.map(part -> TaskContext.getPartitionId()).collect();
                boolean fits = held.stream()
                        .collect(Collectors.groupingBy(partition -> partition, Collectors.counting()))
                        .values()
                        .stream()
                        .allMatch(count -> count <= MOST_PARTS_FETCHED);
                Recording recording = CorpusPart.assemble(
                        (fits ? parts : parts.repartition(held.size())).toLocalIterator(),
                        locator,
                        tokenizer,
                        scan.reportedLine());
                Corpus corpus = Insides.convert(recording, Corpus.class);
                posts.source.requireMostlyRead(corpus.report());
                return corpus;
            } finally {
                parts.unpersist(false);
            }
        });
    }

    /** A column with the id of the area at each point, or null where there is none. */
    public Column areaOf(Column latitude, Column longitude) {
        Broadcast<SharedAreas> areas = shared;
        UDF2<Double, Double, @Nullable String> place =
                (north, east) -> idAt(areas.value().locator(), north, east);
        return functions
                .udf(place, DataTypes.StringType)
                .apply(latitude.try_cast(DataTypes.DoubleType), longitude.try_cast(DataTypes.DoubleType));
    }

    /** A row for each area with a vector: "area_id", "vector" as an array of floats, the "posts" behind it, and whether it is "borrowed" or "thin". */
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
        return spark.createDataFrame(
                vectors.ids().stream()
                        .map(id -> RowFactory.create(
                                id,
                                vectors.vector(id),
                                (long) vectors.evidence(id),
                                vectors.isBorrowed(id),
                                vectors.isThin(id)))
                        .toList(),
                schema);
    }

    @Override
    public String toString() {
        return locator.graph() + ", on Spark";
    }

    private static @Nullable String idAt(Locator locator, @Nullable Double north, @Nullable Double east) {
        return north == null || east == null || !GeoPoint.isValid(north, east)
                ? null
                : locator.locate(new GeoPoint(north, east))
                        .map(match -> locator.graph().ids().get(match.area()))
                        .orElse(null);
    }
}
