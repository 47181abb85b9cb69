package org.areaembed.benchmarks.integrations;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.SparkSession;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.spark.SparkAreas;
import org.areaembed.spark.SparkPosts;
import org.areaembed.text.Posts;

/** Counts a CSV file on one machine, or on two executors of one core each. */
public final class SparkCounting {
    private static final class Totals extends SparkListener {
        final AtomicLong shuffled = new AtomicLong();
        final AtomicLong busyMillis = new AtomicLong();

        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            shuffled.addAndGet(task.taskMetrics().shuffleWriteMetrics().bytesWritten());
            busyMillis.addAndGet(task.taskMetrics().executorRunTime());
        }
    }

    private SparkCounting() {}

    /** The posts, the boundaries, their id, the megabytes of a partition or 0 for no Spark, and whether to drop duplicates. */
    public static void main(String[] args) {
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        areas.graph();
        boolean isDistinct = Boolean.parseBoolean(args[4]);
        Corpus corpus = args[3].equals("0")
                ? alone(areas, Posts.read(Path.of(args[0])), isDistinct)
                : onSpark(areas, args[0], args[3], isDistinct);
        Stopwatch.report("posts", (double) corpus.report().rowsRead());
        Stopwatch.report("corpus", corpus.fingerprint().hashCode());
        Stopwatch.report(
                "vectors",
                Arrays.deepHashCode(
                        PvDbow.create().dimensions(8).epochs(1).fit(corpus).toArray()));
    }

    private static Corpus alone(Areas areas, Posts posts, boolean isDistinct) {
        Corpus corpus = Stopwatch.time("seconds", () -> areas.collect(isDistinct ? posts.withoutDuplicates() : posts));
        Stopwatch.report("live MB", Stopwatch.liveMegabytes());
        return corpus;
    }

    private static Corpus onSpark(Areas areas, String file, String megabytes, boolean isDistinct) {
        SparkSession spark = SparkSession.builder()
                .master("local-cluster[2,1,2048]")
                .config("spark.executor.memory", "2g")
                .config("spark.ui.enabled", "false")
                .config("spark.log.level", "ERROR")
                .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .config("spark.sql.files.maxPartitionBytes", megabytes + "m")
                .getOrCreate();
        Totals totals = new Totals();
        spark.sparkContext().addSparkListener(totals);
        try {
            SparkPosts posts = SparkPosts.of(
                    spark.read().option("header", true).option("escape", "\"").csv(file));
            Corpus corpus = Stopwatch.time(
                    "seconds",
                    () -> SparkAreas.of(spark, areas).collect(isDistinct ? posts.withoutDuplicates() : posts));
            Stopwatch.report("live MB", Stopwatch.liveMegabytes());
            return corpus;
        } finally {
            // Stopping delivers the last events.
            spark.stop();
            Stopwatch.report("shuffle MB", totals.shuffled.get() / 1e6);
            Stopwatch.report("task seconds", totals.busyMillis.get() / 1e3);
        }
    }
}
