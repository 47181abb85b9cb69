package org.areaembed.internal.counting;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.Workers;
import org.areaembed.text.Post;

/** Tokenizes and records batches of posts on a thread of its own if one is free, in the order they are added. */
final class RecorderQueue implements AutoCloseable {
    private static final int BATCH_CHARS = 1 << 16;
    private static final int BATCHES_WAITING = 8;

    private record Placed(int area, Post post) {}

    private final PostRecorder recorder;
    private final Background worker = new Background(1);
    private final Deque<Future<?>> waiting = new ArrayDeque<>();
    private List<Placed> batch = new ArrayList<>();
    private long batchChars;

    RecorderQueue(PostRecorder recorder) {
        this.recorder = recorder;
    }

    void add(Post post, int area) {
        batch.add(new Placed(area, post));
        batchChars += post.text().length();
        if (batchChars >= BATCH_CHARS) {
            handOver();
        }
    }

    Ledger finish() {
        handOver();
        waiting.forEach(Workers::await);
        return new Ledger(List.of(recorder.finish()), true);
    }

    @Override
    public void close() {
        worker.close();
    }

    /** Returns a sum of no meaning, which keeps the compiler from dropping the first loop. */
    private long record(List<Placed> posts) {
        // The posts lie in another core's cache. A short loop fetches many at once, where the recorder would wait for
        // each.
        long fetched = 0;
        for (Placed placed : posts) {
            fetched += placed.post.text().charAt(0)
                    + placed.post.author().orElse(" ").charAt(0);
        }
        for (Placed placed : posts) {
            recorder.add(placed.area, placed.post);
        }
        return fetched;
    }

    private void handOver() {
        List<Placed> full = batch;
        boolean isHuge = batchChars > 16 * BATCH_CHARS;
        batch = new ArrayList<>();
        batchChars = 0;
        waiting.add(worker.start(() -> record(full)));
        // Behind a batch of huge posts, none may wait.
        while (waiting.size() > (isHuge ? 1 : BATCHES_WAITING)) {
            Workers.await(waiting.remove());
        }
    }
}
