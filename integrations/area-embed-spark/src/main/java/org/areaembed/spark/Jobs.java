package org.areaembed.spark;

import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.threads.Workers;

/** Gives Spark's jobs the library's manners: they stop with their thread, and fail with the cause and not with its wrappers. */
final class Jobs {
    private Jobs() {}

    static <T> T run(SparkContext spark, Supplier<T> jobs) {
        String tag = "area-embed-" + UUID.randomUUID();
        spark.addJobTag(tag);
        try {
            return jobs.get();
        } catch (AreaEmbedException | IllegalArgumentException e) {
            throw e;
        } catch (Exception e) {
            // Scala throws checked exceptions without declaring them.
            stopIfInterrupted(e);
            throw ExceptionUtils.getThrowableList(e).stream()
                    .filter(AreaEmbedException.class::isInstance)
                    .findFirst()
                    .map(cause -> new AreaEmbedException(String.valueOf(cause.getMessage()), e))
                    .orElseGet(() -> new AreaEmbedException("The Spark job failed: " + rootOf(e), e));
        } finally {
            spark.removeJobTag(tag);
            spark.cancelJobsWithTag(tag);
        }
    }

    static void stopIfInterrupted(Exception failure) {
        if (failure instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        Workers.stopIfInterrupted();
    }

    static String rootOf(Throwable failure) {
        return ExceptionUtils.getRootCauseMessage(failure).lines().findFirst().orElse("");
    }
}
