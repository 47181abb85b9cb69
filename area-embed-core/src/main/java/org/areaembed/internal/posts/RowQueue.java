package org.areaembed.internal.posts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** Carries one file's rows, in batches, from the thread that parses it to the thread that uses them. */
final class RowQueue {
    private static final int BATCH_ROWS = 512;
    private static final int BATCH_CHARS = 1 << 18;

    final String name;

    /** An empty batch is the last. */
    private final BlockingQueue<Map.Entry<List<Row>, Integer>> batches = new LinkedBlockingQueue<>();

    private final int batchesAhead;
    private final Semaphore free;

    private List<Row> batch = new ArrayList<>();
    private int batchChars;
    private volatile @Nullable Throwable failure;

    RowQueue(String name, int batchesAhead) {
        this.name = name;
        this.batchesAhead = batchesAhead;
        free = new Semaphore(batchesAhead);
    }

    /** Runs what fills the queue, and ends it, with that work's failure if there is one. */
    void fillBy(Consumer<Consumer<Row>> parsing) {
        try {
            parsing.accept(this::add);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        if (!batch.isEmpty()) {
            handOver();
        }
        handOver();
    }

    void drain(Consumer<Row> action) {
        for (List<Row> rows = take(); !rows.isEmpty(); rows = take()) {
            rows.forEach(action);
        }
        Throwable thrown = failure;
        if (thrown != null) {
            throw Workers.rethrown(thrown);
        }
    }

    private List<Row> take() {
        Map.Entry<List<Row>, Integer> next = Workers.waitFor(batches::take);
        free.release(next.getValue());
        return next.getKey();
    }

    private void add(Row row) {
        ParsedPost post = row.post();
        batchChars += post == null ? 0 : post.fields().chars();
        batch.add(row);
        if (batch.size() == BATCH_ROWS || batchChars >= BATCH_CHARS) {
            handOver();
        }
    }

    private void handOver() {
        // A batch of huge records takes the room of several, so that the queue holds only so much text.
        int room = Math.min(batchesAhead, 1 + batchChars / (2 * BATCH_CHARS));
        Workers.waitFor(() -> {
            free.acquire(room);
            return room;
        });
        batches.add(Map.entry(batch, room));
        batch = new ArrayList<>(BATCH_ROWS);
        batchChars = 0;
    }
}
