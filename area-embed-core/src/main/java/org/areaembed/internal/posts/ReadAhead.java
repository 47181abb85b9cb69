package org.areaembed.internal.posts;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.BatchQueue;
import org.areaembed.internal.threads.Workers;

/**
 * One pass over some files: a thread walks them and their archives, others parse, and the caller's takes the rows in order. With
 * one thread to spare, that one walks and parses. With none, the caller does everything.
 */
final class ReadAhead implements AutoCloseable {
    private static final int MOST_PARSERS = 8;

    /** A file in an archive is copied for another thread to parse if it is no larger than this. */
    private static final int LARGEST_COPY = 8 << 20;

    private static final int BATCHES_AHEAD = 16;

    /** Carries what the sink threw past the parser, which would take it for a fault of the file. */
    private static final class SinkFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        SinkFailure(Exception cause) {
            super(cause);
        }
    }

    private record Parsing(String name, BatchQueue<Row> queue) {}

    private final PostFiles files;
    private final BadRows bad;
    private final int threads = Math.min(MOST_PARSERS, Workers.available());
    private final Background walker;
    private final Background parsers;

    /** An empty entry is the last. */
    private final BlockingQueue<Optional<Parsing>> queues = new ArrayBlockingQueue<>(threads);

    ReadAhead(PostFiles files, Consumer<Row> sink) {
        this.files = files;
        bad = new BadRows(files, sink);
        // Without a core of its own, a lone parser gains nothing, and its rows go cold on their way.
        walker = new Background(files.isAlone() && !Background.hasIdleCore() ? 0 : 1);
        parsers = new Background(files.isAlone() || walker.threads() == 0 ? 0 : threads);
    }

    void run() {
        if (walker.threads() > 0) {
            takeFromWalker();
        } else {
            try {
                walk();
            } catch (SinkFailure e) {
                throw ExceptionUtils.asRuntimeException(e.getCause());
            }
        }
        bad.finish();
    }

    @Override
    public void close() {
        walker.close();
        parsers.close();
    }

    private void takeFromWalker() {
        Future<?> walk = walker.start(() -> {
            try {
                walk();
            } finally {
                Workers.put(queues, Optional.empty());
            }
        });
        for (var next = Workers.waitFor(queues::take); next.isPresent(); next = Workers.waitFor(queues::take)) {
            bad.pass(next.get().name, next.get().queue.rows()::forEachOrdered);
        }
        Workers.await(walk);
    }

    private void walk() {
        files.walk(file -> parse(file, true), member -> {
            InputStream content = member.content().get();
            byte[] start = content.readNBytes(LARGEST_COPY);
            InputStream copy = new ByteArrayInputStream(start);
            boolean isWhole = start.length < LARGEST_COPY;
            InputStream whole = isWhole ? copy : new SequenceInputStream(copy, content);
            parse(new PostFile(member.name(), () -> whole, member.beside()), isWhole);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure travels with the rows.
    private void parse(PostFile file, boolean mayRunElsewhere) {
        if (walker.threads() == 0) {
            bad.pass(file.name(), rows -> file.parse(files, row -> handOver(row, rows)));
            return;
        }
        BatchQueue<Row> queue = new BatchQueue<>(files.isAlone() ? 4 : BATCHES_AHEAD, Row::chars);
        Workers.put(queues, Optional.of(new Parsing(file.name(), queue)));
        Runnable task = () -> queue.fillBy(rows -> file.parse(files, rows));
        if (mayRunElsewhere) {
            parsers.start(task);
        } else {
            task.run();
        }
    }

    private static void handOver(Row row, Consumer<Row> rows) {
        Workers.stopIfInterrupted();
        try {
            rows.accept(row);
        } catch (Exception e) {
            throw new SinkFailure(e);
        }
    }
}
