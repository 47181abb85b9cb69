package org.areaembed.regression;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.threads.Workers;

/**
 * The processor seconds of Firth fits with and without {@link FloatDesign}, taken in turns. The data are random, and of
 * the size of a Texas pair's. It takes no arguments.
 */
final class SinglePrecisionSpeed {
    private static final int ROWS = 4300;
    private static final int COLUMNS = 300;
    private static final int WARM_UPS = 3;
    private static final int FITS = 20;

    private SinglePrecisionSpeed() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        double[][] x = Stream.generate(() -> random.doubles(COLUMNS, -1, 1).toArray())
                .limit(ROWS)
                .toArray(double[][]::new);
        double inSingle = 0;
        double inDouble = 0;
        for (int fit = -WARM_UPS; fit < FITS; fit++) {
            Response response = draw(x, random);
            double single = seconds(x, response, 0);
            double plain = seconds(x, response, Double.POSITIVE_INFINITY);
            if (fit >= 0) {
                inSingle += single;
                inDouble += plain;
            }
        }
        Stopwatch.report("single precision", inSingle / FITS);
        Stopwatch.report("double precision", inDouble / FITS);
    }

    /** Most rows have a few trials and some have hundreds. The first column is the log odds. */
    private static Response draw(double[][] x, Random random) {
        double[] trials = new double[ROWS];
        double[] successes = new double[ROWS];
        Arrays.setAll(trials, row -> Math.ceil(Math.exp(1 + 1.2 * random.nextGaussian())));
        Arrays.setAll(successes, row -> (double) random.doubles((long) trials[row])
                .filter(draw -> draw < Family.BINOMIAL.rate(x[row][0]))
                .count());
        return Response.checked(Family.BINOMIAL, successes, trials, ROWS);
    }

    private static double seconds(double[][] x, Response response, double largeSize) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        Workers.within(1, null, () -> {
            Irls fit = new Irls(x, response, new Estimator(true, 0), largeSize);
            fit.run(2000);
            return fit;
        });
        return (clock.getCurrentThreadCpuTime() - start) / 1e9;
    }
}
