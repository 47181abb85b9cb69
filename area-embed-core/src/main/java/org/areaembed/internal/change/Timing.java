package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;

/**
 * Tests whether a rise came later the farther a place is from some point. It fits one S-curve to all cells, measures how far each lags
 * behind it, and regresses the lags on distance. They do not depend on how far a cell rose, so a rise in one region is no front.
 *
 * @param p the p-value of the lags not growing with the distance from any point
 * @param explained of how much the lags truly differ, the share that the distance explains
 */
public record Timing(double p, double explained) {
    private static final int MIDDLES = 24;
    private static final double[] WIDTHS = {0.02, 0.05, 0.1, 0.17, 0.3};

    public static Timing of(Rises rises) {
        List<Rises.Curve> curves = IntStream.rangeClosed(0, MIDDLES)
                .boxed()
                .flatMap(step ->
                        Arrays.stream(WIDTHS).mapToObj(width -> new Rises.Curve((double) step / MIDDLES, width)))
                .toList();
        Rises.Curve common = curves.get(Dense.largest(curves.stream()
                .mapToDouble(curve -> IntStream.range(0, rises.size())
                        .mapToDouble(cell -> rises.gain(cell, curve))
                        .sum())
                .toArray()));
        List<Rises.Lag> found = IntStream.range(0, rises.size())
                .mapToObj(cell -> rises.lag(cell, common))
                .toList();
        double[] weights = found.stream().mapToDouble(Rises.Lag::precision).toArray();
        double[] lags = centered(found.stream().mapToDouble(Rises.Lag::time).toArray(), weights);
        double freedom = Arrays.stream(weights).filter(weight -> weight > 0).count() - 4.0;
        if (freedom < 2) {
            return new Timing(1, 0);
        }
        double[] weighted = MathArrays.ebeMultiply(lags, weights);
        double gained = 0;
        for (double[] origin : rises.points) {
            double[] away = centered(
                    Stream.of(rises.points)
                            .mapToDouble(point -> MathArrays.distance(origin, point))
                            .toArray(),
                    weights);
            double slope = Math.max(0, Dense.dot(weighted, away));
            gained = Math.max(
                    gained,
                    slope
                            * slope
                            / Math.max(Double.MIN_NORMAL, Dense.dot(MathArrays.ebeMultiply(away, weights), away)));
        }
        double left = Dense.dot(weighted, lags) - gained;
        // A front adds two coordinates and a speed.
        double p = Gamma.regularizedGammaQ(1.5, gained / Math.max(1, left / freedom) / 2);
        return new Timing(
                p, gained / (gained + Math.max(Double.MIN_NORMAL, left - freedom - 2 * Math.sqrt(2 * freedom))));
    }

    static double[] centered(double[] values, double[] weights) {
        double mean = Dense.dot(values, weights) / Math.max(Double.MIN_NORMAL, StatUtils.sum(weights));
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }
}
