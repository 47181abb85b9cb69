package org.areaembed.spark;

import java.util.function.LongUnaryOperator;
import org.apache.spark.api.java.JavaRDD;
import org.areaembed.internal.placing.RowAccount;

/** Where a job's rows come from. */
interface PostSource {
    /** One job's rows, and the line that the report gives for each once the job has run. */
    record Scan(JavaRDD<Entry> entries, LongUnaryOperator reportedLine) {}

    Scan scan();

    /** Refuses a source that was mostly misread, unless its reader has seen to that. */
    default void requireMostlyRead(RowAccount account) {}
}
