package org.areaembed.benchmarks;

import java.nio.file.Path;
import org.areaembed.text.Posts;

/** Times reading alone. Argument: posts. */
public final class Reading {
    private Reading() {}

    public static void main(String[] args) {
        long rows = Stopwatch.time("reading", Posts.read(Path.of(args[0]))::count);
        Stopwatch.report("rows", (double) rows);
    }
}
