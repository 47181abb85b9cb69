package org.areaembed;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;

/** A one-line bar that redraws itself in place, with the time left once a task has run for a while. */
final class ConsoleProgress implements Progress {
    private static final int WIDTH = 25;

    private static final long NANOS_BEFORE_ESTIMATE = 3_000_000_000L;

    /** When a task was first heard of. Tasks can nest, as trainings do in a comparison. */
    private record Start(long nanos, long done) {}

    private final PrintStream out;
    private final LongSupplier clock;
    private final Map<String, Start> starts = new HashMap<>();
    private String shown = "";

    ConsoleProgress(PrintStream out, LongSupplier clock) {
        this.out = out;
        this.clock = clock;
    }

    @Override
    public void update(String task, long done, long total) {
        String line = total == UNKNOWN
                ? String.format(Locale.ROOT, "%-15s %,d", task, done)
                : String.format(Locale.ROOT, "%-15s %s", task, bar(done, total) + timeLeft(task, done, total));
        if (!line.equals(shown)) {
            out.print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length())));
            shown = line;
        }
        if (done == total) {
            out.println();
            shown = "";
        }
        out.flush();
    }

    private String timeLeft(String task, long done, long total) {
        Start now = new Start(clock.getAsLong(), done);
        Start start = starts.merge(task, now, (earlier, later) -> done == 0 ? later : earlier);
        if (done >= total) {
            starts.remove(task);
        }
        if (done >= total || done <= start.done || now.nanos - start.nanos < NANOS_BEFORE_ESTIMATE) {
            return "";
        }
        long seconds = (long) Math.ceil((now.nanos - start.nanos) / 1e9 * (total - done) / (done - start.done));
        return ", " + duration(seconds) + " left";
    }

    private static String duration(long seconds) {
        if (seconds < 100) {
            return seconds + " s";
        }
        return seconds < 6000 ? (seconds + 30) / 60 + " min" : String.format(Locale.ROOT, "%.1f h", seconds / 3600.0);
    }

    private static String bar(long done, long total) {
        int filled = done >= total ? WIDTH : (int) (WIDTH * done / total);
        return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + 100 * filled / WIDTH + "%";
    }
}
