package org.areaembed.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.areaembed.Progress;
import org.areaembed.internal.threads.Workers;
import org.areaembed.settings.Pipeline;
import org.areaembed.text.Posts;

/** Lets Spark pull rows from a source that pushes them, by scanning it on a thread that ends with the task. */
final class ScannedEntries {
    private static final int BATCH = 256;

    /** An empty batch is the last. */
    private final BlockingQueue<List<Entry>> batches = new ArrayBlockingQueue<>(4);

    /** The files are by their numbers in the whole source. */
    Iterator<Entry> of(SortedMap<Integer, String> files, Function<String, Posts> read) {
        // The task's own thread waits for this one, so no limit on threads may take it away.
        Pipeline alone = Pipeline.create().threads(1).progress(Progress.silent());
        FutureTask<?> scan = new FutureTask<>(() -> alone.run(() -> fill(files, read)), this);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> scan.cancel(true));
        Thread scanner = new Thread(scan, "area-embed");
        scanner.setDaemon(true);
        scanner.start();
        return Stream.generate(() -> next(scan))
                .takeWhile(batch -> !batch.isEmpty())
                .flatMap(List::stream)
                .iterator();
    }

    private List<Entry> next(Future<?> scan) {
        List<Entry> batch = Workers.waitFor(batches::take);
        if (batch.isEmpty()) {
            Workers.await(scan);
        }
        return batch;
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
