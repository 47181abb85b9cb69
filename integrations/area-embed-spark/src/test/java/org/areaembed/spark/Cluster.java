package org.areaembed.spark;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Two executors in JVMs of their own, on loopback. The build lays out the jars that they start from. */
final class Cluster implements BeforeAllCallback {
    static final SparkSession SPARK = SparkSession.builder()
            .master("local-cluster[2,1,1024]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            // It cannot copy the library's records, so this is the harder case.
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            // Reading files needs a thread of its own, even under this limit.
            .config("spark.executor.extraJavaOptions", "-Dareaembed.threads=1")
            .config("spark.sql.shuffle.partitions", "2")
            .config("spark.locality.wait", "0")
            .getOrCreate();

    /** Stops the session after the last test. Left to the JVM's exit, the cluster keeps trying to replace its executors. */
    @Override
    public void beforeAll(ExtensionContext context) {
        context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(Cluster.class, SPARK);
    }

    static Dataset<Row> csv(Path file) {
        return SPARK.read()
                .option("header", true)
                .option("multiLine", true)
                .option("escape", "\"")
                .csv(file.toString());
    }

    /** The posts in their order, in so many partitions. */
    static Dataset<Row> table(List<Row> rows, int partitions) {
        return SPARK.createDataFrame(
                JavaSparkContext.fromSparkContext(SPARK.sparkContext()).parallelize(rows, partitions),
                StructType.fromDDL("lat double, lon double, author string, text string"));
    }

    static Row row(Post post) {
        return RowFactory.create(
                post.location().map(GeoPoint::latitude).orElse(null),
                post.location().map(GeoPoint::longitude).orElse(null),
                post.author().orElse(null),
                post.text());
    }
}
