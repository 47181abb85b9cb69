package org.areaembed.internal.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.areaembed.Progress;

/** Threads for a stage that runs beside its caller, such as parsing ahead. If the user's limit leaves none, the caller does the tasks. */
public final class Background implements AutoCloseable {
    private final Scope scope = Scope.current();
    private final int threads;
    private final ExecutorService pool;

    /** Stages mostly wait for each other, so without a limit from the user they take nothing from the loops. */
    public Background(int wanted) {
        threads = scope.isLimited ? scope.claim(wanted) : wanted;
        pool = Scope.newPool(Math.max(1, threads));
        scope.stages.addAndGet(threads);
    }

    /** Whether a core is left beside the caller and the stages that run already. */
    public static boolean hasIdleCore() {
        Scope scope = Scope.current();
        return 1 + scope.stages.get() < scope.threads;
    }

    /** For a caller that only waits for what the task hands it, so that no limit may take this one thread away. */
    public static Future<?> forWaitingCaller(Runnable task) {
        ExecutorService pool = Scope.newPool(1);
        Future<?> started = submit(pool, asSupplier(task));
        pool.shutdown();
        return started;
    }

    /** As many as were wanted, or fewer, or none. */
    public int threads() {
        return threads;
    }

    /** With one thread or none, tasks run in the order given. */
    public <T> Future<T> start(Supplier<T> task) {
        return threads == 0 ? CompletableFuture.completedFuture(task.get()) : submit(pool, task);
    }

    public Future<?> start(Runnable task) {
        return start(asSupplier(task));
    }

    /** Stops the tasks and gives the threads back. */
    @Override
    public void close() {
        if (!pool.isShutdown()) {
            scope.stages.addAndGet(-threads);
            scope.release(scope.isLimited ? threads : 0);
        }
        pool.shutdownNow();
    }

    private static <T> Future<T> submit(ExecutorService pool, Supplier<T> task) {
        return pool.submit(() -> Workers.within(1, Progress.silent(), task));
    }

    private static Supplier<Runnable> asSupplier(Runnable task) {
        return () -> {
            task.run();
            return task;
        };
    }
}
