package org.areaembed.settings;

import static java.util.Objects.requireNonNull;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.areaembed.Progress;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.jspecify.annotations.Nullable;

/**
 * The settings of work that may take long. Besides its own, each has a number of threads and a listener for its progress, and
 * both also apply to whatever it calls. What is not set here is taken from the surrounding {@link Pipeline}. The work stops with a
 * {@link java.util.concurrent.CancellationException} when its thread is interrupted.
 *
 * @param <S> the subclass itself
 */
public abstract class Computation<S extends Computation<S>> extends Settings<S> {
    int threads = Workers.INHERITED;

    @Nullable
    Progress progress;

    /** Starts with the threads and the listener of the surrounding pipeline. */
    protected Computation() {}

    /**
     * Limits the threads that work at once. The number never changes a result. By default all processors are used.
     *
     * @param threads the most threads, the calling one included
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public final S threads(int threads) {
        return with(copy -> copy.threads = Check.atLeast("threads", threads, 1));
    }

    /**
     * Reports how far the work has come. By default nothing is reported.
     *
     * @param listener such as {@link Progress#console()}
     * @return a copy with this setting
     */
    public final S progress(Progress listener) {
        return with(copy -> copy.progress = requireNonNull(listener, "The listener for progress is null"));
    }

    /**
     * Does work under these settings. A subclass wraps the body of its {@code fit} in this.
     *
     * @param work what to compute, on the calling thread
     * @param <T> the type of the result
     * @return the result of the work
     */
    protected final <T> T compute(Supplier<T> work) {
        return Workers.within(threads, progress, work);
    }

    /** {@return the most threads that may work at once, for a native library that starts its own} Call it inside {@link #compute}. */
    protected static int threadLimit() {
        return Workers.available();
    }

    /**
     * Runs numbered steps on the threads that are free, reports their progress, and waits for them all. Call it inside {@link #compute}.
     *
     * @param task the name that the listener hears
     * @param steps the number of steps
     * @param step takes a number from 0; what it does must not depend on the order of the steps
     */
    protected static void inParallel(String task, int steps, IntConsumer step) {
        Workers.runAll(task, steps, step);
    }

    /**
     * Tells the listener how far a task has come, and stops the work if its thread was interrupted. Call it inside {@link #compute}.
     *
     * @param task the name that the listener hears
     * @param done the steps made, which equal the total when the task ends
     * @param total all steps, or {@link Progress#UNKNOWN}
     */
    protected static void report(String task, long done, long total) {
        Workers.report(task, done, total);
    }
}
