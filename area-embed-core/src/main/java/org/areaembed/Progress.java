package org.areaembed;

/** Hears how far long work has come. It is called on the thread that started the work. */
@FunctionalInterface
public interface Progress {
    /** The total of a task whose size is not known until it ends. */
    long UNKNOWN = -1;

    /** Reports that {@code done} of {@code total} steps are made. The two are equal when the task ends. */
    void update(String task, long done, long total);

    /** Ignores every report. */
    static Progress silent() {
        return (task, done, total) -> {};
    }

    /** Draws a bar on standard error, with the time left. */
    static Progress console() {
        return new ConsoleProgress(System.err, System::nanoTime);
    }
}
