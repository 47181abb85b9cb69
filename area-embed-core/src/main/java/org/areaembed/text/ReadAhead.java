package org.areaembed.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import org.apache.commons.io.function.IOSupplier;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.Workers;

/** One pass over some files: a thread walks them and their archives, others parse, and the caller's takes the rows in order. */
final class ReadAhead implements AutoCloseable {
    private static final int MOST_PARSERS = 8;

    /** A file in an archive is copied for another thread to parse if it is no larger than this. */
    private static final int LARGEST_COPY = 8 << 20;

    private static final int BATCHES_AHEAD = 16;

    private final ReadSettings settings;
    private final int threads = Math.min(MOST_PARSERS, Workers.available());
    private final Background parsers = new Background(threads);
    private final Background walker = new Background(1);

    /** An empty entry is the last. */
    private final BlockingQueue<Optional<RowQueue>> queues = new ArrayBlockingQueue<>(threads);

    ReadAhead(ReadSettings settings) {
        this.settings = settings;
    }

    void run(String source, List<PostInput> files, boolean isPart, Posts.Sink sink) {
        boolean isAlone =
                !isPart && files.size() == 1 && !Archives.isArchive(files.get(0).name());
        Future<?> walk = walker.start(() -> {
            try {
                files.forEach(file -> dispatch(file, isAlone));
            } finally {
                Workers.put(queues, Optional.empty());
            }
        });
        BadRows bad = new BadRows(sink, isAlone, isPart);
        for (Optional<RowQueue> next = Workers.waitFor(queues::take);
                next.isPresent();
                next = Workers.waitFor(queues::take)) {
            bad.pass(next.get());
        }
        Workers.await(walk);
        bad.refuseIfMostlyBad(source);
    }

    @Override
    public void close() {
        walker.close();
        parsers.close();
    }

    private void dispatch(PostInput file, boolean isAlone) {
        try {
            if (Archives.isArchive(file.name())) {
                Archives.forEachIn(file.name(), file.opener().open(), this::dispatchMember);
            } else {
                inBackground(task(file.name(), file.opener()::open, isAlone));
            }
        } catch (IOException e) {
            throw InputFile.failure(file.name(), e);
        }
    }

    private void dispatchMember(String name, InputStream content) throws IOException {
        byte[] start = content.readNBytes(LARGEST_COPY);
        if (start.length < LARGEST_COPY) {
            inBackground(task(name, () -> new ByteArrayInputStream(start), false));
        } else {
            task(name, () -> new SequenceInputStream(new ByteArrayInputStream(start), content), false)
                    .run();
        }
    }

    /** Takes the file's place in the order now, and returns the work that parses it. */
    private Runnable task(String name, IOSupplier<InputStream> content, boolean isAlone) {
        RowQueue rows = new RowQueue(name, isAlone ? 4 : BATCHES_AHEAD);
        Workers.put(queues, Optional.of(rows));
        return () -> rows.fillBy(() -> PostFile.parse(content, settings, isAlone, rows));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure travels with the rows.
    private void inBackground(Runnable task) {
        parsers.start(task);
    }
}
