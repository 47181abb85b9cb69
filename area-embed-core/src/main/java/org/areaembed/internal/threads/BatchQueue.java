package org.areaembed.internal.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries rows, in batches, from the thread that parses them to the thread that uses them. */
public final class BatchQueue<T> {
    private static final int BATCH_ROWS = 512;
    private static final int BATCH_CHARS = 1 << 18;

    private final ToIntFunction<T> charsOf;

    /** An empty batch is the last. */
    private final BlockingQueue<Map.Entry<List<T>, Integer>> batches = new LinkedBlockingQueue<>();

    private final int batchesAhead;
    private final Semaphore free;

    private List<T> batch = new ArrayList<>();
    private int batchChars;
    private volatile @Nullable Throwable failure;

    public BatchQueue(int batchesAhead, ToIntFunction<T> charsOf) {
        this.charsOf = charsOf;
        this.batchesAhead = batchesAhead;
        free = new Semaphore(batchesAhead);
    }

    /** Runs what fills the queue, and ends it, with that work's failure if there is one. */
    public void fillBy(Consumer<Consumer<T>> parsing) {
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

    /** The rows in order, as they arrive. After the last, it throws what the filling thread threw. */
    public Stream<T> rows() {
        return Stream.generate(this::take).takeWhile(rows -> !rows.isEmpty()).flatMap(List::stream);
    }

    private List<T> take() {
        Map.Entry<List<T>, Integer> next = Workers.waitFor(batches::take);
        free.release(next.getValue());
        Throwable thrown = failure;
        if (next.getKey().isEmpty() && thrown != null) {
            throw Workers.rethrown(thrown);
        }
        return next.getKey();
    }

    private void add(T row) {
        batchChars += charsOf.applyAsInt(row);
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
