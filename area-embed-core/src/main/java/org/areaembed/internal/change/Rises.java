package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;

/**
 * A variant's observed shares in a few large cells, and how well S-curves describe them. Immutable.
 */
public final class Rises {
    /**
     * An S-curve from 0 to 1.
     *
     * @param middle the time at which it is half way up
     * @param width the time in which its odds grow by a factor of e
     */
    record Curve(double middle, double width) {
        double at(double time) {
            return LogitNormal.shareAt((time - middle) / width);
        }
    }

    /** How much later than a curve a cell rose, to first order. The precision is zero if it did not rise. */
    record Lag(double time, double precision) {}

    private static final int FEWEST_CELLS = 8;
    private static final int MOST_CELLS = 120;
    private static final double PEOPLE_IN_PERIOD = 3;

    /** Keeps a share near 0 or 1 from weighing too much. */
    private static final double LEAST_VARIANCE = 0.04;

    /** For each cell, the middle of its people, in kilometers from the center of the Earth. */
    final double[][] points;

    /** From 0 in the first period to 1 in the last. */
    private final double[] times;

    /** By cell and period. */
    private final double[][] shares;

    private final double[][] weights;

    /** The mirror image of a history is that of the rivals. */
    public Rises(History history, boolean isMirrored, List<double[]> unitVectors) {
        Uses uses = history.uses;
        times = Arrays.stream(history.times)
                .map(time -> time - history.times[0])
                .toArray();
        double[] people = uses.pooledPeople();
        Cells cells = new Cells(
                unitVectors, people, Math.max(PEOPLE_IN_PERIOD * times.length, StatUtils.sum(people) / MOST_CELLS));
        points = cells.members.stream()
                .map(areas -> middle(areas, unitVectors, people))
                .toArray(double[][]::new);
        double[][] expected = new double[times.length][people.length];
        for (int each = 0; each < times.length; each++) {
            int period = each;
            Arrays.setAll(
                    expected[period],
                    area -> uses.all[period][area]
                            * LogitNormal.shareAt(history.logOdds(period, area).center()));
        }
        double[][] all = cells.sums(uses.all);
        double[][] repeated = cells.sums(uses.repeated);
        double[][] smooth = cells.sums(expected);
        shares = cells.sums(history.chosen);
        weights = new double[cells.size()][times.length];
        for (int cell = 0; cell < shares.length; cell++) {
            for (int period = 0; period < times.length; period++) {
                double count = all[cell][period];
                if (count > 0) {
                    double share = smooth[cell][period] / count;
                    shares[cell][period] = isMirrored ? 1 - shares[cell][period] / count : shares[cell][period] / count;
                    weights[cell][period] = count
                            * count
                            / (count + history.place.habit() * repeated[cell][period])
                            / Math.max(LEAST_VARIANCE, share * (1 - share));
                }
            }
        }
    }

    public boolean areEnough() {
        return size() >= FEWEST_CELLS;
    }

    int size() {
        return points.length;
    }

    /** How far a cell's weighted squares fall if it follows a curve, from any level and by any height. */
    double gain(int cell, Curve rise) {
        double[] curve = Timing.centered(Arrays.stream(times).map(rise::at).toArray(), weights[cell]);
        double[] weighted = MathArrays.ebeMultiply(curve, weights[cell]);
        double products = Dense.dot(weighted, shares[cell]);
        double squares = Math.max(1e-12, Dense.dot(weighted, curve));
        double height = Math.max(0, Math.min(1, products / squares));
        return height * (2 * products - height * squares);
    }

    /** Twice the log likelihood of a cell, if cells rise from about one share to about another, and differ in both with this variance. */
    double likelihood(int cell, Curve rise, double low, double high, double variance) {
        double ofLow = 1 / variance;
        double ofHigh = 1 / variance;
        double ofBoth = 0;
        double early = 0;
        double late = 0;
        double squares = 0;
        for (int period = 0; period < times.length; period++) {
            double weight = weights[cell][period];
            double risen = rise.at(times[period]);
            double residual = shares[cell][period] - low - (high - low) * risen;
            ofLow += weight * (1 - risen) * (1 - risen);
            ofHigh += weight * risen * risen;
            ofBoth += weight * risen * (1 - risen);
            early += weight * (1 - risen) * residual;
            late += weight * risen * residual;
            squares += weight * residual * residual;
        }
        double determinant = ofLow * ofHigh - ofBoth * ofBoth;
        return (ofHigh * early * early - 2 * ofBoth * early * late + ofLow * late * late) / determinant
                - squares
                - Math.log(determinant * variance * variance);
    }

    Lag lag(int cell, Curve rise) {
        double[] own = weights[cell];
        double step = Math.max(rise.width, 1.0 / (times.length - 1));
        double[] curve = Timing.centered(Arrays.stream(times).map(rise::at).toArray(), own);
        double[] later = Timing.centered(
                Arrays.stream(times)
                        .map(time -> (rise.at(time - step) - rise.at(time + step)) / (2 * step))
                        .toArray(),
                own);
        Wiggles.remove(curve, later, own);
        double[] weighted = MathArrays.ebeMultiply(shares[cell], own);
        double height = Math.min(1, Dense.dot(weighted, curve) / Dense.dot(MathArrays.ebeMultiply(curve, own), curve));
        double length = Dense.dot(MathArrays.ebeMultiply(later, own), later);
        return height > 0 && length > 1e-9
                ? new Lag(Dense.dot(weighted, later) / length / height, height * height * length)
                : new Lag(0, 0);
    }

    private static double[] middle(int[] areas, List<double[]> unitVectors, double[] people) {
        double[] sum = new double[3];
        Arrays.stream(areas).forEach(area -> Dense.addOne(sum, 0, unitVectors.get(area), people[area]));
        return onEarth(sum);
    }

    static double[] onEarth(double[] direction) {
        return MathArrays.scale(PointIndex.EARTH_RADIUS_KM / Math.sqrt(Dense.dot(direction, direction)), direction);
    }
}
