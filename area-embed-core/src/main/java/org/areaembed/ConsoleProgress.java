package org.areaembed;

import java.io.PrintStream;
import java.util.Locale;

/** A one-line bar that redraws itself in place. */
final class ConsoleProgress implements Progress {
    private static final int WIDTH = 25;

    private final PrintStream out;
    private String shown = "";

    ConsoleProgress(PrintStream out) {
        this.out = out;
    }

    @Override
    public void update(String task, long done, long total) {
        String line = String.format(Locale.ROOT, "%-15s %s", task, total == UNKNOWN ? count(done) : bar(done, total));
        if (!line.equals(shown)) {
            out.print("\r" + line);
            shown = line;
        }
        if (done == total) {
            out.println();
            shown = "";
        }
        out.flush();
    }

    private static String count(long done) {
        return String.format(Locale.ROOT, "%,d", done);
    }

    private static String bar(long done, long total) {
        int filled = done >= total ? WIDTH : (int) (WIDTH * done / total);
        return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + 100 * filled / WIDTH + "%";
    }
}
