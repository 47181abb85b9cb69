package org.areaembed.internal.counting;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.areaembed.internal.threads.Workers;

/** Work on each area in turn, shared among threads that each have their own room to count in. */
interface AreaPass {
    /** Each thread holds arrays as long as the vocabulary. */
    int MOST_THREADS = 8;

    void visit(int area);

    /** Returns the passes that the threads used, for what they gathered. */
    static <T extends AreaPass> List<T> overAll(int areas, Supplier<T> newPass) {
        List<T> passes = Stream.generate(newPass)
                .limit(Math.min(MOST_THREADS, Workers.available()))
                .toList();
        AtomicInteger next = new AtomicInteger();
        Workers.runAll(passes.size(), thread -> {
            for (int area = next.getAndIncrement(); area < areas; area = next.getAndIncrement()) {
                Workers.stopIfInterrupted();
                passes.get(thread).visit(area);
            }
        });
        return passes;
    }
}
