package org.areaembed.settings;

import java.util.function.Supplier;
import org.areaembed.internal.threads.Workers;

/**
 * Sets the threads and the progress listener for every call to the library within a block of code, from reading the boundaries to
 * saving the map. A method's own {@code threads(n)} can lower the limit, but cannot raise it.
 *
 * <pre>{@code
 * AreaVectors vectors = Pipeline.create().threads(2).progress(Progress.console()).get(() ->
 *         PvDbow.create().fit(areas.collect(posts)));
 * }</pre>
 *
 * <p>Two system properties do the same for a whole program or JShell session. {@code areaembed.threads} is the most threads that
 * one call may use, and {@code areaembed.progress=true} draws bars on standard error.
 */
public final class Pipeline extends Computation<Pipeline> {
    private Pipeline() {}

    /** {@return a pipeline with no settings of its own} */
    public static Pipeline create() {
        return new Pipeline();
    }

    /**
     * Runs a block under these settings.
     *
     * @param work the block, which runs on the calling thread
     */
    public void run(Runnable work) {
        get(() -> {
            work.run();
            return this;
        });
    }

    /**
     * Runs a block that has a result under these settings.
     *
     * @param work the block, which runs on the calling thread
     * @param <T> the type of the result
     * @return the result of the block
     */
    public <T> T get(Supplier<T> work) {
        return compute(work);
    }

    @Override
    public String toString() {
        return threads == Workers.INHERITED ? "Pipeline()" : "Pipeline(threads=" + threads + ")";
    }
}
