package org.areaembed.internal.threads;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.areaembed.Progress;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The threads and the listener of one call to the library. A call within it shares its threads, so nested loops never multiply them. */
final class Scope {
    private static final ThreadLocal<@Nullable Scope> CURRENT = new ThreadLocal<>();
    private static final String THREADS_PROPERTY = "areaembed.threads";

    final int threads;
    /** Whether the user chose a number of threads, here or further out. */
    final boolean isLimited;

    final ExecutorService pool;

    private final @Nullable Scope outer;
    /** The threads that may yet join the calling one; absent if all are the outer scope's. */
    private final @Nullable Semaphore spare;

    private final Progress progress;
    private final Thread starter = Thread.currentThread();
    private boolean isInTask;

    /** The threads of all the stages that run beside the outermost call. */
    final AtomicInteger stages;

    Scope(int asked, @Nullable Progress listener) {
        outer = CURRENT.get();
        if (outer == null) {
            int ceiling = ceiling();
            isLimited = asked != Workers.INHERITED || ceiling < Integer.MAX_VALUE;
            threads =
                    isLimited ? Math.min(asked, ceiling) : Runtime.getRuntime().availableProcessors();
        } else {
            isLimited = asked != Workers.INHERITED || outer.isLimited;
            threads = Math.min(asked, outer.threads);
        }
        spare = outer == null || threads < outer.threads ? new Semaphore(threads - 1) : null;
        stages = outer == null ? new AtomicInteger() : outer.stages;
        pool = outer == null ? newPool(Math.max(1, threads - 1)) : outer.pool;
        progress = listener == null ? inheritedListener() : listener;
    }

    /** Outside any call, a scope with the defaults. */
    static Scope current() {
        Scope current = CURRENT.get();
        return current == null ? new Scope(Workers.INHERITED, null) : current;
    }

    static ExecutorService newPool(int threads) {
        return Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "area-embed");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Does the work of the call, and ends its threads. */
    <T> T run(Supplier<T> work) {
        if (equals(CURRENT.get())) {
            return work.get();
        }
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.set(outer);
            if (outer == null) {
                pool.shutdownNow();
            }
        }
    }

    /** Does a share of the work on one of the pool's threads. */
    void assist(Runnable share) {
        CURRENT.set(this);
        share.run();
    }

    /** Takes as many of the wanted threads as are free, without waiting. */
    int claim(int wanted) {
        int own = spare == null ? wanted : 0;
        while (own < wanted && requireNonNull(spare).tryAcquire()) {
            own++;
        }
        int granted = outer == null ? own : outer.claim(own);
        if (spare != null) {
            spare.release(own - granted);
        }
        return granted;
    }

    void release(int claimed) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (scope.spare != null) {
                scope.spare.release(claimed);
            }
        }
    }

    void report(String task, long done, long total) {
        if (isStarter()) {
            isInTask = done != total;
            progress.update(task, done, total);
        }
    }

    private boolean isStarter() {
        return starter.equals(Thread.currentThread());
    }

    /** The steps of a task that is being reported stay silent, so that 19 trainings are one bar and not twenty. */
    private Progress inheritedListener() {
        if (outer == null) {
            return Boolean.getBoolean("areaembed.progress") ? Progress.console() : Progress.silent();
        }
        return outer.isStarter() && !outer.isInTask ? outer.progress : Progress.silent();
    }

    private static int ceiling() {
        String value = System.getProperty(THREADS_PROPERTY);
        if (value != null && !value.strip().matches("[1-9]\\d{0,5}")) {
            throw new IllegalArgumentException("The system property " + THREADS_PROPERTY
                    + " must be a whole number of at least 1, but is " + Text.quote(value));
        }
        return value == null ? Integer.MAX_VALUE : Integer.parseInt(value.strip());
    }
}
