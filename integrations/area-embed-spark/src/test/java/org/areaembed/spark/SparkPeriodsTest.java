package org.areaembed.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.areaembed.corpus.Corpora;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.text.Periods;
import org.areaembed.text.PostLayout;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** No field is static, since the executors load this class for its lambdas. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(Cluster.class)
class SparkPeriodsTest {
    private final Sample sample = Sample.create().postCount(2000);
    private final Areas areas = sample.areas().mergedBy("dialect");
    private final SparkAreas onSpark = SparkAreas.of(Cluster.SPARK, areas);
    private final LocalDate cut = LocalDate.of(2015, 1, 1);
    private Path file;

    @BeforeAll
    void savePosts(@TempDir Path folder) {
        file = folder.resolve("posts.csv");
        sample.save(file, folder.resolve("areas.geojson"));
    }

    private static void assertSame(Corpora found, Corpora expected) {
        assertThat(found).hasToString(expected.toString());
        assertThat(found.list()).isEqualTo(expected.list());
        assertThat(found.provenance()).isEqualTo(expected.provenance());
        assertThat(found.whole()).isEqualTo(expected.whole());
    }

    private Dataset<Row> table() {
        return Cluster.SPARK.read().option("header", true).csv(file.toString()).repartition(3);
    }

    @Test
    void periodsAndGroupsAreThoseOfOneMachine() {
        assertSame(
                onSpark.collect(
                        SparkPosts.read(Cluster.SPARK, file.toString())
                                .atMostPerAuthor(2)
                                .before(cut),
                        Periods.automatic()),
                areas.collect(Posts.read(file).atMostPerAuthor(2).before(cut), Periods.automatic()));
        SparkPosts.Grouping byOpening =
                post -> post.text().startsWith("o") ? "" : post.text().substring(0, 1);
        assertSame(
                onSpark.collectBy(SparkPosts.of(table()).since(cut), byOpening),
                areas.collectBy(Posts.read(file).since(cut), byOpening));
    }

    @Test
    void aTimestampsDateDoesNotDependOnTheSessionsZone() {
        String zone = Cluster.SPARK.conf().get("spark.sql.session.timeZone");
        Cluster.SPARK.conf().set("spark.sql.session.timeZone", "America/Chicago");
        try {
            Dataset<Row> newYear = table().withColumn("date", functions.expr("timestamp'2015-01-01 02:00:00Z'"));
            assertThat(onSpark.collect(SparkPosts.of(newYear), Periods.years()).names())
                    .containsExactly("2015");
            PostLayout local = PostLayout.named("local").timeZone(ZoneId.of("America/Denver"));
            assertThat(onSpark.collect(SparkPosts.of(newYear, local), Periods.years())
                            .names())
                    .containsExactly("2014");
        } finally {
            Cluster.SPARK.conf().set("spark.sql.session.timeZone", zone);
        }
    }

    @Test
    void missingAndAmbiguousDatesAreRefused() {
        SparkPosts undated = SparkPosts.of(table().drop("date"));
        assertThatThrownBy(() -> onSpark.collect(undated.since(cut))).hasMessageContaining("No post has a date");
        SparkPosts ambiguous = SparkPosts.of(table().withColumn("date", functions.lit("03/04/2015")));
        assertThatThrownBy(() -> onSpark.collect(ambiguous, Periods.years())).hasMessageContaining("datePattern");
    }
}
