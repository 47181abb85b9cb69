package org.areaembed.spark;

import java.util.function.LongUnaryOperator;
import org.apache.spark.api.java.JavaRDD;

/** Where a job's rows come from. */
interface PostSource {
    /** One job's rows, and the line that the report gives for each once the job has run. */
    record Scan(JavaRDD<Entry> entries, LongUnaryOperator reportedLine) {}

    Scan scan();
}
