package org.areaembed;

/**
 * Hears how far long work has come. It is called on the thread that started the work, and should return quickly.
 *
 * <pre>{@code
 * AreaVectors trained = PvDbow.create().progress(Progress.console()).fit(corpus);
 * }</pre>
 */
@FunctionalInterface
public interface Progress {
    /** The total of a task whose size is not known until it ends. */
    long UNKNOWN = -1;

    /**
     * Takes a report.
     *
     * @param task a short name for what is being done
     * @param done the steps made, which equal the total when the task ends
     * @param total all steps, or {@link #UNKNOWN}
     */
    void update(String task, long done, long total);

    /** {@return a listener that ignores every report} */
    static Progress silent() {
        return (task, done, total) -> {};
    }

    /** {@return a listener that draws a bar on standard error, with the time left} It serves one thread at a time. */
    static Progress console() {
        return new ConsoleProgress(System.err, System::nanoTime);
    }
}
