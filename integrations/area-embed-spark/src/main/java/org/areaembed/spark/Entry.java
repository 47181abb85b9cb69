package org.areaembed.spark;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.jspecify.annotations.Nullable;

/**
 * A post on its way through a job, or some rows that were dropped for one reason.
 *
 * @param line a partition or a file, and a line within it, as one number that sorts in the order of the source
 */
record Entry(@Nullable Post post, String reason, long rows, long line) implements Serializable {
    private static final int LINE_BITS = 40;

    /** A sink that makes an entry of each row. */
    static Posts.Sink sink(Consumer<Entry> action) {
        return new Posts.Sink() {
            @Override
            public void accept(Post post, long line) {
                action.accept(new Entry(post, "", 1, line));
            }

            @Override
            public void drop(String reason, long line) {
                action.accept(new Entry(null, reason, 1, line));
            }
        };
    }

    void sendTo(Posts.Sink sink) {
        if (post != null) {
            sink.accept(post, line);
        } else {
            LongStream.range(0, rows).forEach(row -> sink.drop(reason, line));
        }
    }

    static long jobLine(int partition, long line) {
        return (long) partition << LINE_BITS | line;
    }

    static int partitionOf(long both) {
        return (int) (both >>> LINE_BITS);
    }

    static long lineOf(long both) {
        return both & ((1L << LINE_BITS) - 1);
    }
}
