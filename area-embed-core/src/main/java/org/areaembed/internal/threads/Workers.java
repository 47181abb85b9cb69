package org.areaembed.internal.threads;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.areaembed.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Runs loops on the threads that the current call may use, and reports their progress to its listener. A failure or an interrupt reaches the caller as an
 * unchecked exception.
 */
public final class Workers {
    /** As a number of threads: no limit but that of the surrounding call. */
    public static final int INHERITED = Integer.MAX_VALUE;

    private Workers() {}

    /** Does work with at most so many threads, and with a listener unless it is to have that of the surrounding call. */
    public static <T> T within(int threads, @Nullable Progress listener, Supplier<T> work) {
        return new Scope(threads, listener).run(work);
    }

    /** For a call without settings of its own, so that its stages share one limit and its reports one listener. */
    public static <T> T within(Supplier<T> work) {
        return within(INHERITED, null, work);
    }

    /** The same for work that calls back into its caller, whose reports must still be heard. */
    public static void inOneCall(Runnable work) {
        Scope.current().run(() -> {
            work.run();
            return work;
        });
    }

    /** The most threads that may work at once. Fewer may be free. */
    public static int available() {
        return Scope.current().threads;
    }

    /** Says how far a task has come, and stops if the thread is interrupted. Until the task ends, the calls within it are silent. */
    public static void report(String task, long done, long total) {
        stopIfInterrupted();
        Scope.current().report(task, done, total);
    }

    /** Runs steps 0 to {@code count - 1} as a task that the listener hears of. */
    public static void runAll(String task, int count, IntConsumer step) {
        within(() -> {
            Scope scope = Scope.current();
            AtomicInteger done = new AtomicInteger();
            scope.report(task, 0, count);
            runAll(count, index -> {
                step.accept(index);
                int now = done.incrementAndGet();
                // The end is reported below, since the last step may be another thread's.
                if (now < count) {
                    scope.report(task, now, count);
                }
            });
            scope.report(task, count, count);
            return count;
        });
    }

    /** Runs steps 0 to {@code count - 1} and waits for them all. Their results must not depend on their order. */
    public static void runAll(int count, IntConsumer step) {
        AtomicInteger next = new AtomicInteger();
        Runnable share = () -> {
            try {
                for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                    stopIfInterrupted();
                    step.accept(index);
                }
            } finally {
                // After a failure, the other threads begin nothing new.
                next.set(count);
            }
        };
        stopIfInterrupted();
        within(INHERITED, Progress.silent(), () -> {
            Scope scope = Scope.current();
            int claimed = scope.claim(Math.max(0, Math.min(scope.threads, count) - 1));
            List<Future<?>> helpers = new ArrayList<>();
            try {
                while (helpers.size() < claimed) {
                    helpers.add(scope.pool.submit(() -> scope.assist(share)));
                }
                share.run();
                helpers.forEach(Workers::await);
                return count;
            } finally {
                helpers.forEach(helper -> helper.cancel(true));
                scope.release(claimed);
            }
        });
    }

    /** Does a chore and works out a result, at the same time if a thread is free. */
    public static <T> T beside(Runnable chore, Supplier<T> work) {
        AtomicReference<T> result = new AtomicReference<>();
        List<Runnable> both = List.of(() -> result.set(work.get()), chore);
        runAll(both.size(), task -> both.get(task).run());
        return requireNonNull(result.get());
    }

    /** Leaves the thread's interrupt flag set, so that callers further up see it too. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Stopped, because the thread was interrupted");
        }
    }

    public static <T> T await(Future<T> task) {
        return waitFor(task::get);
    }

    /** Something that blocks. */
    @FunctionalInterface
    public interface Wait<T> {
        T result() throws InterruptedException, ExecutionException;
    }

    public static <T> T waitFor(Wait<T> wait) {
        try {
            return wait.result();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Stopped, because the thread was interrupted");
        } catch (ExecutionException e) {
            throw rethrown(requireNonNull(e.getCause()));
        }
    }

    public static <T> void put(BlockingQueue<T> queue, T item) {
        waitFor(() -> {
            queue.put(item);
            return item;
        });
    }

    /** Another thread's failure, for this one to throw. */
    public static RuntimeException rethrown(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
