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
 * @param line see {@link JobLines}
 */
record Entry(@Nullable Post post, String reason, long rows, long line) implements Serializable {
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
}
