package org.areaembed.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.util.LongAccumulator;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.PostLayout;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No field is static, since the executors load this class for its lambdas. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(Cluster.class)
class SparkAreasTest {
    private final Sample sample = Sample.create().postCount(3000);
    private final Areas areas = sample.areas().mergedBy("dialect").grid(15);
    private final SparkAreas onSpark = SparkAreas.of(Cluster.SPARK, areas);
    private final List<Post> all = messyPosts();
    private final List<Row> rows = all.stream().map(Cluster::row).toList();

    private static final class SeesEverything implements PostFilter {
        @Override
        public boolean keeps(Post post) {
            return true;
        }

        @Override
        public boolean hasState() {
            return true;
        }
    }

    @TempDir
    Path folder;

    /** With duplicates far apart, posts without authors, and more rows than a report keeps the lines of or a shuffle sends at once. */
    private List<Post> messyPosts() {
        List<Post> posts = new ArrayList<>();
        sample.posts().forEach(posts::add);
        List.copyOf(posts.subList(0, 600))
                .forEach(post -> posts.addAll(
                        List.of(post, post.by(""), post.by(""), post.at(50, 50), Post.of(post.text()), Post.of(" "))));
        IntStream.range(0, 15_000).forEach(post -> posts.add(Post.of("RT @a " + post)));
        Collections.shuffle(posts, new Random(1));
        return posts;
    }

    private static void assertSame(Corpus found, Corpus expected) {
        assertThat(found).isEqualTo(expected);
        assertThat(found.fingerprint()).isEqualTo(expected.fingerprint());
        assertThat(found.report().dropped()).isEqualTo(expected.report().dropped());
        assertThat(found.report().toString()).isEqualTo(expected.report().toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 11})
    void theCorpusAndItsReportAreThoseOfOneMachine(int partitions) {
        SparkPosts posts = SparkPosts.of(Cluster.table(rows, partitions));
        assertSame(onSpark.collect(posts), areas.collect(Posts.of(all)));
        assertSame(
                onSpark.collect(posts.withoutRetweets()
                        .withoutDuplicates()
                        .filter("short", post -> post.text().length() > 70)
                        .atMostPerAuthor(3)),
                areas.collect(Posts.of(all)
                        .withoutRetweets()
                        .withoutDuplicates()
                        .filter("short", post -> post.text().length() > 70)
                        .atMostPerAuthor(3)));
    }

    @Test
    void patternsAreCountedAsOnOneMachine() {
        Tokenizer tokenizer = Variants.of("cold so*/cold pop", "parked ... there/parked ... yonder")
                .tokenizer();
        Corpus found = onSpark.collect(SparkPosts.of(Cluster.table(rows, 3)), tokenizer);
        assertSame(found, areas.collect(Posts.of(all), tokenizer));
        assertThat(found.count("parked ... yonder")).isPositive().isEqualTo(found.count("yonder"));
    }

    @Test
    void layoutsAreReadAsOnOneMachine() throws IOException {
        GeoPoint at = sample.posts().first(1).get(0).location().orElseThrow();
        String point = at.longitude() + "," + at.latitude();
        Path tweets = folder.resolve("tweets.jsonl");
        Files.writeString(tweets, """
                {"id_str":"1","text":"cut…","truncated":true,"user":{"id_str":"7"},"coordinates":{"type":"Point","coordinates":[%s]}}
                """.formatted(point));
        Files.writeString(folder.resolve("data_1.json"), """
                [{"id":"2","author_id":"8","text":"soda","geo":{"place_id":"p"}}]""");
        Files.writeString(folder.resolve("users_1.json"), """
                {"places":[{"id":"p","geo":{"bbox":[%s,%s]}}]}""".formatted(point, point));
        Files.writeString(folder.resolve("query"), "soda has:geo");
        Corpus found = onSpark.collect(
                SparkPosts.read(Cluster.SPARK, folder.toString()).map(post -> post.withText("so " + post.text())));
        assertSame(found, areas.collect(Posts.read(folder).map(post -> post.withText("so " + post.text()))));
        assertThat(found.report().layouts()).containsOnlyKeys("Twitter API v1.1", "academictwitteR");

        Dataset<Row> nested = Cluster.SPARK.read().json(tweets.toString());
        assertSame(onSpark.collect(SparkPosts.of(nested)), areas.collect(Posts.read(tweets)));
        PostLayout own =
                PostLayout.named("own").text("id_str").author("user.id_str").point("coordinates");
        assertSame(
                onSpark.collect(SparkPosts.of(nested, own)),
                areas.collect(Posts.read(tweets).layout(own)));
    }

    @Test
    void orderByRestoresTheOrderThatACapNeeds() {
        Dataset<Row> scattered = Cluster.table(rows, 1)
                .withColumn("n", functions.monotonically_increasing_id())
                .repartition(4);
        LongAccumulator seen = Cluster.SPARK.sparkContext().longAccumulator();
        SparkPosts counted = SparkPosts.of(scattered.orderBy("n").coalesce(1)).filter("never", post -> {
            seen.add(1);
            return true;
        });
        assertSame(
                onSpark.collect(counted.atMostPerAuthor(1)),
                areas.collect(Posts.of(all).atMostPerAuthor(1)));
        assertThat(seen.value()).isEqualTo(all.size());
    }

    @Test
    void aTokenizersStepsRunOnTheExecutors() {
        Tokenizer stepped = Tokenizer.social()
                .mappingText("no o", text -> text.replace('o', 'u'))
                .mappingEachToken("short", token -> token.substring(0, Math.min(3, token.length())));
        assertSame(
                onSpark.collect(SparkPosts.of(Cluster.table(rows, 3)), stepped), areas.collect(Posts.of(all), stepped));
    }

    @Test
    void aTaskThatFailsInAnotherJvmAndIsRetriedChangesNothing() throws IOException {
        String marks = folder.toString();
        Function<String, PostFilter> failing = stage -> post -> failOnce(marks, stage, post);
        Tokenizer own = text -> List.of(text.toUpperCase(Locale.ROOT).split(" "));
        Corpus corpus = onSpark.collect(
                SparkPosts.of(Cluster.table(rows, 3))
                        .filter("never", failing.apply("early"))
                        .withoutRetweets()
                        .withoutDuplicates()
                        .filter("nor", failing.apply("late")),
                own);

        assertSame(corpus, areas.collect(Posts.of(all).withoutRetweets().withoutDuplicates(), own));
        try (Stream<Path> failures = Files.list(folder)) {
            assertThat(failures.map(file -> file.getFileName().toString()))
                    .hasSize(2)
                    .noneMatch(
                            name -> name.endsWith("-" + ProcessHandle.current().pid()));
        }
    }

    @Test
    void filesAndArchivesAreReadByTheLibrarysOwnReaders() throws IOException {
        List<String> tweets = all.stream()
                .filter(post -> post.location().isPresent())
                .limit(900)
                .map(post -> "{\"id_str\":\"1\",\"text\":\"" + post.text() + "\",\"user\":{\"id_str\":\""
                        + post.author().orElse("0") + "\"},\"coordinates\":{\"type\":\"Point\",\"coordinates\":["
                        + post.location().get().longitude() + ","
                        + post.location().get().latitude() + "]}}")
                .toList();
        Files.write(folder.resolve("a.jsonl"), tweets.subList(0, 300));
        Files.writeString(folder.resolve("b.jsonl"), "");
        Files.writeString(folder.resolve("_SUCCESS"), "done");
        Files.writeString(folder.resolve("c.jsonl"), "{\"delete\":{\"status\":{\"id\":1}}}\n");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(
                Files.createDirectory(folder.resolve("d e")).resolve("100%.zip")))) {
            zip.putNextEntry(new ZipEntry("day.json"));
            zip.write(String.join("\n", tweets.subList(200, 900)).getBytes(StandardCharsets.UTF_8));
        }
        assertSame(
                onSpark.collect(
                        SparkPosts.read(Cluster.SPARK, folder.toString()).atMostPerAuthor(1)),
                areas.collect(Posts.read(folder).atMostPerAuthor(1)));

        Files.writeString(folder.resolve("f.jsonl.gz"), "not packed");
        assertThatThrownBy(() -> onSpark.collect(SparkPosts.read(Cluster.SPARK, folder + "/*.gz")))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageMatching("Cannot read .*f.jsonl.gz.*");
    }

    @Test
    void areaIdsPlacePostsAndVectorsJoinBack() {
        Dataset<Row> placed = Cluster.table(rows, 2)
                .withColumn("area_id", onSpark.areaOf(functions.col("lat"), functions.col("lon")))
                .drop("lat", "lon");
        Corpus corpus = onSpark.collect(SparkPosts.of(placed));
        assertThat(corpus).isEqualTo(areas.collect(Posts.of(all)));

        AreaVectors vectors = PvDbow.create().dimensions(4).epochs(1).fit(corpus);
        List<Row> joined = placed.join(onSpark.toDataset(vectors), "area_id")
                .select("area_id", "vector", "posts")
                .collectAsList();
        assertThat(joined)
                .hasSize((int) corpus.postCount())
                .allMatch(row -> row.getLong(2) == corpus.postCount(row.getString(0))
                        && row.getList(1).get(3).equals(vectors.vector(row.getString(0))[3]));
    }

    @Test
    void codeThatCannotWorkOnExecutorsIsRefusedBeforeAnyPostIsRead() {
        SparkPosts unreadable =
                SparkPosts.of(Cluster.SPARK.sql("select string(raise_error('was read')) as text from range(1)"));
        Optional<String> held = Optional.of("a");
        Set<String> seen = new HashSet<>();
        long driver = ProcessHandle.current().pid();
        assertThatThrownBy(() -> onSpark.collect(unreadable, text -> List.of(held.get())))
                .hasMessageContainingAll("The tokenizer", "java.util.Optional");
        assertThatThrownBy(() -> onSpark.collect(
                        unreadable,
                        text -> List.of("" + (ProcessHandle.current().pid() == driver))))
                .hasMessageContaining("differently on the executors");
        assertThatThrownBy(() -> unreadable.filter("mine", post -> held.isPresent()))
                .hasMessageContainingAll("\"mine\"", "java.util.Optional");
        assertThatThrownBy(() -> unreadable.filter("seen", post -> seen.add(post.field("id"))))
                .hasMessageContaining("changes as it sees posts");
        assertThatThrownBy(() -> unreadable.filter("whole", new SeesEverything()))
                .hasMessageContaining("has state");
        assertThatThrownBy(() -> onSpark.collect(unreadable)).hasMessageContaining("was read");
    }

    @Test
    void mistakesGetTheMessagesOfOneMachine() {
        Dataset<Row> table = Cluster.table(rows, 2);
        assertThatThrownBy(() -> onSpark.collect(SparkPosts.of(table.toDF("lon", "lat", "author", "text"))))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("swapped");
        assertThatThrownBy(() -> onSpark.collect(SparkPosts.of(table.limit(0)))).hasMessageContaining("no rows");
        assertThatThrownBy(() -> SparkPosts.of(table.withColumnRenamed("text", "txt")))
                .hasMessageContainingAll("\"txt\"", "Rename");
        assertThatThrownBy(() -> SparkPosts.of(table.selectExpr("text", "struct(author) as user")))
                .hasMessageContaining("\"user\" is nested");
        assertThatThrownBy(() -> onSpark.collect(SparkPosts.of(table.where("lat is not null")
                        .selectExpr("text", "lon", "if(hash(text) % 9 = 0, lat, lat * 1e7) as lat"))))
                .hasMessageContainingAll("rows are bad", "out of range");
        Set<Character> seen = new HashSet<>();
        assertThatThrownBy(() -> onSpark.collect(SparkPosts.of(table.where("author is not null"))
                        .filter("sly", post -> seen.add(post.field("author").charAt(0)))))
                .hasMessageContaining("changes as it sees posts");
        assertThatThrownBy(() -> SparkPosts.read(Cluster.SPARK, folder + "/**/*.json"))
                .hasMessageContaining("one depth only");
        assertThatThrownBy(() -> SparkPosts.read(Cluster.SPARK, folder + "/*.json"))
                .hasMessageContaining("no file is there");
    }

    private static boolean failOnce(String folder, String stage, Post post) {
        TaskContext task = TaskContext.get();
        if (task != null
                && task.partitionId() == 1
                && task.attemptNumber() == 0
                && post.text().hashCode() % 200 == 0) {
            try {
                Files.createFile(
                        Path.of(folder, stage + "-" + ProcessHandle.current().pid()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            throw new IllegalStateException("A planned failure");
        }
        return true;
    }
}
