package org.areaembed.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SortedMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.Workers;
import org.areaembed.text.Posts;

/** Lets Spark pull rows from a source that pushes them, by scanning it on a thread that ends with the task. */
final class ScannedEntries implements Iterator<Entry> {
    private static final int BATCH = 256;

    /** An empty batch is the last. */
    private final BlockingQueue<List<Entry>> batches = new ArrayBlockingQueue<>(4);

    private final Future<?> scan;
    private Iterator<Entry> current = Collections.emptyIterator();
    private boolean hasEnded;

    /** The files are by their numbers in the whole source. */
    ScannedEntries(SortedMap<Integer, String> files, Function<String, Posts> read) {
        Background scanner = new Background(1);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> scanner.close());
        scan = scanner.start(() -> fill(files, read));
    }

    @Override
    public boolean hasNext() {
        if (!current.hasNext() && !hasEnded) {
            current = Workers.waitFor(batches::take).iterator();
            hasEnded = !current.hasNext();
            if (hasEnded) {
                Workers.await(scan);
            }
        }
        return current.hasNext();
    }

    @Override
    public Entry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return current.next();
    }

    private void fill(SortedMap<Integer, String> files, Function<String, Posts> read) {
        List<Entry> batch = new ArrayList<>();
        try {
            files.forEach((number, name) -> read.apply(name).scan(Entry.sink(entry -> {
                if (batch.size() == BATCH) {
                    Workers.put(batches, List.copyOf(batch));
                    batch.clear();
                }
                batch.add(new Entry(entry.post(), entry.reason(), 1, JobLines.of(number, entry.line())));
            })));
            if (!batch.isEmpty()) {
                Workers.put(batches, batch);
            }
        } finally {
            Workers.put(batches, List.of());
        }
    }
}
