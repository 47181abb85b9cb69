package org.areaembed.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;

/** A program for {@code spark-submit} that counts posts into a saved corpus. */
public final class CountPosts {
    private CountPosts() {}

    /**
     * Counts the posts, saves the corpus and prints its report.
     *
     * @param args the posts, the boundaries, the property that holds their ids, and the file to write
     * @throws IllegalArgumentException if there are not four, or the output's folder is not on the driver
     */
    public static void main(String[] args) {
        if (args.length != 4) {
            throw new IllegalArgumentException(
                    "Give four arguments: POSTS BOUNDARIES ID_PROPERTY OUTPUT.corpus. POSTS are files of CSV or JSON, or a .parquet folder.");
        }
        if (args[3].contains("://")
                || !Files.isDirectory(Path.of(args[3]).toAbsolutePath().resolveSibling("."))) {
            throw new IllegalArgumentException(
                    "The output must be in a folder that exists on the driver, but is " + args[3]);
        }
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        SparkSession spark = SparkSession.builder().appName("area-embed").getOrCreate();
        try {
            SparkPosts posts = args[0].matches(".*\\.parquet/?")
                    ? SparkPosts.of(spark.read().parquet(args[0]))
                    : SparkPosts.read(spark, args[0]);
            Corpus corpus = SparkAreas.of(spark, areas).collect(posts);
            corpus.save(Path.of(args[3]));
            System.out.println(corpus + "\n" + corpus.report());
        } finally {
            spark.stop();
        }
    }
}
