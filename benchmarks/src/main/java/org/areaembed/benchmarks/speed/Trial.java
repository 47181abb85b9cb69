package org.areaembed.benchmarks.speed;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.areaembed.benchmarks.Stopwatch;

/** Times one job on one input, in a JVM of its own. Arguments: the job's name, the input, the data folder and the work folder. */
public final class Trial {
    static final String FIRST = "first";
    static final String WARM = "warm";
    static final String PROCESSOR = FIRST + " CPU";
    static final String HEAP = "heap";

    /** Compiling is a negligible part of a longer call, so it is not repeated. */
    private static final double LONG_SECONDS = 10;

    private static final double WARM_SECONDS = 4;
    private static final int MOST_REPEATS = 30;

    private Trial() {}

    public static void main(String[] args) {
        Job<?> job = Jobs.all().stream()
                .filter(each -> each.name().equals(args[0]))
                .findAny()
                .orElseThrow();
        run(job, new Workload(Input.valueOf(args[1]), Path.of(args[2]), Path.of(args[3])));
    }

    /** It reports nothing if it had to make the workload's files, and must then be run again. */
    private static <T> void run(Job<T> job, Workload workload) {
        Supplier<T> call = job.setUp().apply(workload);
        if (workload.hasMadeFiles()) {
            return;
        }
        double first = timeFirst(job, workload, call);
        DescriptiveStatistics warm = new DescriptiveStatistics();
        while (first < LONG_SECONDS
                && warm.getN() < MOST_REPEATS
                && (warm.getN() == 0 || warm.getSum() < WARM_SECONDS)) {
            long start = System.nanoTime();
            requireNonNull(call.get());
            warm.addValue((System.nanoTime() - start) / 1e9);
        }
        if (warm.getN() > 0) {
            // Java goes on compiling through the first repeats.
            int early = (int) warm.getN() / 2;
            Stopwatch.report(WARM, new Median().evaluate(warm.getValues(), early, (int) warm.getN() - early));
        }
    }

    private static <T> double timeFirst(Job<T> job, Workload workload, Supplier<T> call) {
        ManagementFactory.getMemoryMXBean().gc();
        HeapPeak peak = new HeapPeak();
        long start = System.nanoTime();
        T result = Stopwatch.timeWithProcessor(FIRST, call);
        double seconds = (System.nanoTime() - start) / 1e9;
        Stopwatch.report(HEAP, peak.megabytes());
        job.afterwards().accept(workload, result);
        return seconds;
    }
}
