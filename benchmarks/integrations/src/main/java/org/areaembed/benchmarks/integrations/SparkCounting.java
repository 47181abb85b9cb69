package org.areaembed.benchmarks.integrations;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.SparkSession;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.spark.SparkAreas;
import org.areaembed.spark.SparkPosts;
import org.areaembed.text.Posts;

/** Counts a CSV file on two executors of one core each. Arguments: posts, boundaries, id property. */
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

    public static void main(String[] args) {
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        areas.graph();
        Corpus corpus = onSpark(areas, args[0]);
        if (!corpus.fingerprint()
                .equals(areas.collect(Posts.read(Path.of(args[0]))).fingerprint())) {
            throw new IllegalStateException("Spark counted differently.");
        }
    }

    private static Corpus onSpark(Areas areas, String file) {
        SparkSession spark = SparkSession.builder()
                .master("local-cluster[2,1,2048]")
                .config("spark.executor.memory", "2g")
                .config("spark.ui.enabled", "false")
                .config("spark.log.level", "ERROR")
                .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .getOrCreate();
        Totals totals = new Totals();
        spark.sparkContext().addSparkListener(totals);
        try {
            SparkPosts posts = SparkPosts.of(
                    spark.read().option("header", true).option("escape", "\"").csv(file));
            Corpus corpus =
                    Stopwatch.time("seconds", () -> SparkAreas.of(spark, areas).collect(posts));
            Stopwatch.report("seconds: Spark's driver, MB", Stopwatch.liveMegabytes());
            return corpus;
        } finally {
            // Stopping delivers the last events.
            spark.stop();
            Stopwatch.report("seconds: shuffled, MB", totals.shuffled.get() / 1e6);
            Stopwatch.report("seconds: in tasks, s", totals.busyMillis.get() / 1e3);
        }
    }
}
