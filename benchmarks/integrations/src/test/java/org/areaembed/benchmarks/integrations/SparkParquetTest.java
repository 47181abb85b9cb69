package org.areaembed.benchmarks.integrations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Here, since no other module has Spark and the formats on one class path. */
@Tag("slow")
class SparkParquetTest {
    @Test
    void theLibraryReadsWhatSparkWrites(@TempDir Path folder) throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", false)
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate()) {
            Dataset<Row> posts = spark.range(0, 2, 1, 2)
                    .selectExpr(
                            "concat('soda ', id) as text",
                            "concat('New York/', id) as town",
                            "named_struct('tags', array(id, 7)) as about",
                            "timestamp'2015-03-01 12:30:00' as time");
            for (String codec : List.of("snappy", "gzip", "zstd", "lz4", "lz4_raw")) {
                Path table = folder.resolve(codec);
                spark.conf().set("spark.sql.parquet.writeLegacyFormat", codec.equals("gzip"));
                posts.write().option("compression", codec).partitionBy("town").parquet(table.toString());

                List<String> read = new ArrayList<>();
                Posts.read(table)
                        .forEach(post -> read.add(String.join(
                                "|", post.text(), post.field("town"), post.field("about.tags.0"), post.field("time"))));

                assertThat(read)
                        .as(codec)
                        .containsExactly(
                                "soda 0|New York/0|0|2015-03-01T12:30:00Z", "soda 1|New York/1|1|2015-03-01T12:30:00Z");
            }
        }
    }
}
