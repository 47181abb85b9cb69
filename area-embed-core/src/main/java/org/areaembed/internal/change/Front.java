package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Interval;

/** Places a rise that starts at one point, and reaches each cell later in proportion to its distance. Immutable. */
public final class Front {

    private static final int STARTING_POINTS = 24;
    private static final int JACKKNIFE_GROUPS = 8;
    private static final int CLIMBS = 3;
    private static final int STEPS = 500;

    // The positions of the parameters. Lengths are in radii of the map, and times in spans of the periods.
    private static final int EAST = 0;
    private static final int NORTH = 1;
    private static final int START = 2;
    private static final int DELAY = 3;
    private static final int LOG_WIDTH = 4;
    private static final int LOW = 5;
    private static final int HIGH = 6;
    private static final int LOG_SCATTER = 7;

    private final Rises rises;
    private final Vector3D middle;
    private final Vector3D east;
    private final Vector3D north;
    private final double radiusKm;
    private final double[] best;

    public Front(Rises rises) {
        this.rises = rises;
        middle = new Vector3D(
                Rises.onEarth(Stream.of(rises.points).reduce(MathArrays::ebeAdd).orElseThrow()));
        east = middle.orthogonal();
        north = middle.crossProduct(east).normalize();
        radiusKm = Math.max(
                1e-6,
                StatUtils.percentile(
                        Stream.of(rises.points)
                                .mapToDouble(point -> middle.distance(new Vector3D(point)))
                                .toArray(),
                        75));

        int[] tried = IntStream.range(0, STARTING_POINTS)
                .map(step -> step * rises.size() / STARTING_POINTS)
                .distinct()
                .toArray();
        List<double[]> starts = Arrays.stream(tried)
                .boxed()
                .flatMap(cell -> starts(rises.points[cell]).stream())
                .toList();
        ToDoubleFunction<double[]> placing = wave -> gain(wave, cell -> true);
        double[] gains = starts.stream().mapToDouble(placing).toArray();
        best = bestOf(
                placing,
                Order.falling(IntStream.range(0, gains.length), start -> gains[start])
                        .limit(CLIMBS)
                        .mapToObj(start -> climb(placing, starts.get(start)))
                        .toList());
    }

    /**
     * Where and how fast a front moved.
     *
     * @param origin a direction from the center of the Earth
     * @param withinKm the radius around it that holds the true origin
     * @param speed the kilometers that it moves between the first period and the last
     */
    public record Course(Vector3D origin, double withinKm, Interval speed) {}

    /** The intervals are those of a jackknife over the cells, and hold with this probability. */
    public Course course(double level) {
        double[][] fits = new double[JACKKNIFE_GROUPS][];
        Workers.runAll(
                fits.length,
                group -> fits[group] = climb(wave -> gain(wave, cell -> cell % JACKKNIFE_GROUPS != group), best));
        double[][] byParameter = Dense.transposed(fits);
        IntToDoubleFunction variance =
                parameter -> (JACKKNIFE_GROUPS - 1) * StatUtils.populationVariance(byParameter[parameter]);
        double reach = Intervals.reach(level, JACKKNIFE_GROUPS - 1);
        double delay = Math.abs(best[DELAY]);
        double doubt = reach * Math.sqrt(variance.applyAsDouble(DELAY));
        return new Course(
                originOf(best).normalize(),
                radiusKm * reach * Math.sqrt(variance.applyAsDouble(EAST) + variance.applyAsDouble(NORTH)),
                new Interval(radiusKm / delay, radiusKm / (delay + doubt), radiusKm / Math.max(0, delay - doubt)));
    }

    private List<double[]> starts(double[] point) {
        Vector3D away = new Vector3D(point).subtract(middle).scalarMultiply(1 / radiusKm);
        return DoubleStream.of(0.2, 0.6)
                .boxed()
                .flatMap(delay -> DoubleStream.of(0, 0.25, 0.5, 0.75).mapToObj(start -> new double[] {
                    away.dotProduct(east), away.dotProduct(north), start, delay, Math.log(0.1), 0.1, 0.8, Math.log(0.2)
                }))
                .toList();
    }

    private double gain(double[] wave, IntPredicate cells) {
        double[] origin = originOf(wave).toArray();
        double gain = 0;
        double nearest = Double.POSITIVE_INFINITY;
        double variance = 1e-4 + Math.exp(2 * wave[LOG_SCATTER]);
        double width = Math.max(0.01, Math.exp(wave[LOG_WIDTH]));
        for (int cell = 0; cell < rises.size(); cell++) {
            double away = MathArrays.distance(origin, rises.points[cell]) / radiusKm;
            nearest = Math.min(nearest, away);
            Rises.Curve curve = new Rises.Curve(wave[START] + Math.abs(wave[DELAY]) * away, width);
            gain += cells.test(cell) ? rises.likelihood(cell, curve, wave[LOW], wave[HIGH], variance) : 0;
        }
        // A straight front fits any origin far enough behind it, so it is kept near people.
        return gain - 100 * Math.pow(Math.max(0, nearest - 0.5), 2);
    }

    private Vector3D originOf(double[] wave) {
        return new Vector3D(Rises.onEarth(
                new Vector3D(1, middle, radiusKm * wave[EAST], east, radiusKm * wave[NORTH], north).toArray()));
    }

    private static double[] bestOf(ToDoubleFunction<double[]> gain, List<double[]> waves) {
        return waves.get(Dense.largest(waves.stream().mapToDouble(gain).toArray()));
    }

    /** By the simplex method of Nelder and Mead. */
    private static double[] climb(ToDoubleFunction<double[]> gain, double[] start) {
        Workers.stopIfInterrupted();
        return new SimplexOptimizer(new SimpleValueChecker(0, 0.01, STEPS))
                .optimize(
                        MaxEval.unlimited(),
                        new ObjectiveFunction(gain::applyAsDouble),
                        GoalType.MAXIMIZE,
                        new InitialGuess(start),
                        new NelderMeadSimplex(new double[] {0.2, 0.2, 0.1, 0.1, 0.5, -0.1, 0.15, -1}))
                .getPoint();
    }
}
