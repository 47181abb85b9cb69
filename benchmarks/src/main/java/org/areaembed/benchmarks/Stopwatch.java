package org.areaembed.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.function.Supplier;

/** Prints measurements as lines of a name, a tab and a number, for the scripts to read. */
public final class Stopwatch {
    private Stopwatch() {}

    public static <T> T time(String stage, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        report(stage, (System.nanoTime() - start) / 1e9);
        return result;
    }

    public static void report(String name, double value) {
        System.out.println(name + "\t" + value);
    }

    /** The heap that is still in use after a collection. */
    public static double liveMegabytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() / 1e6;
    }
}
