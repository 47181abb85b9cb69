package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** Smooths many maps of averages over the same people in the same way, with one factorization. Safe for threads to share. */
public final class Kriging {
    private final Prior prior;
    private final int[] all;
    private final int[] heard;
    private final double[] precisions;
    private final SparseCholesky factor;

    /** That of the averages' covariance, up to a constant. */
    final double logDeterminant;

    /**
     * An area's average is over so many people, who may be none. The variances of the surface and of an area's own departure are in
     * units of the variance between people.
     */
    public Kriging(Knots knots, double[] people, double spatial, double own) {
        Field field = knots.finerThan(knots.coarse()).field(new Matern(0, 1.5 * knots.radiusKm()));
        prior = new Prior(field, spatial, own, 0);
        all = IntStream.range(0, people.length).toArray();
        heard = Arrays.stream(all).filter(area -> people[area] > 0).toArray();
        precisions = new double[people.length];
        Arrays.setAll(precisions, area -> people[area] / (1 + people[area] * prior.independent(area)));
        factor = field.given(spatial, all, precisions);
        logDeterminant = factor.logDeterminant()
                - field.logDeterminant
                + field.mesh.size() * Math.log(spatial)
                - Arrays.stream(precisions)
                        .filter(precision -> precision > 0)
                        .map(Math::log)
                        .sum();
    }

    /** Takes a finite value for every area, about a mean of zero. */
    public double[] smooth(double[] averages) {
        double[] surface = prior.field().toKnots(all, MathArrays.ebeMultiply(averages, precisions));
        factor.solve(surface);
        double[] smooth = prior.field().at(all, surface);
        for (int area = 0; area < smooth.length; area++) {
            smooth[area] += prior.independent(area) * precisions[area] * (averages[area] - smooth[area]);
        }
        return smooth;
    }

    /** The same as a {@link WordShares.Smoother}. */
    public void smooth(int maps, IntFunction<double[]> averages, ObjIntConsumer<double[]> smoothed) {
        Field field = prior.field();
        double[][] surfaces = new double[field.mesh.size()][maps];
        for (int area : heard) {
            field.toKnots(area, precisions[area], averages.apply(area), surfaces);
        }
        factor.solve(surfaces);
        for (int area : heard) {
            double own = prior.independent(area) * precisions[area];
            double[] values = averages.apply(area);
            MathArrays.scaleInPlace(own, values);
            field.addAt(area, 1 - own, surfaces, values);
            smoothed.accept(values, area);
        }
    }
}
