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

    /** Also reports the processor time of all threads, which other programs on the machine hardly change. */
    public static <T> T timeWithProcessor(String stage, Supplier<T> work) {
        double start = processorSeconds();
        T result = time(stage, work);
        report(stage + " CPU", processorSeconds() - start);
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

    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }
}
