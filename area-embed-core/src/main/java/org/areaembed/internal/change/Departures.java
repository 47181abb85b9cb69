package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Normal;

/**
 * How surely each area of a surface departs from some value. A smooth surface leaks over a sharp border, so a departure counts only
 * as far as it is a fair share of the largest one nearby. Immutable.
 */
final class Departures {
    /** The true departure must probably be above the first share of that peak, and the estimate must be above the second. */
    private static final double TRUE_SHARE = 0.3;

    private static final double ESTIMATED_SHARE = 0.43;

    /** Where a form is hardly used, nothing holds the surface down. So the effect on the share must be above this part of the largest. */
    private static final double SHARE_OF_EFFECT = 0.15;

    /** An interval allows for an error of this share of the way to the peak. */
    private static final double BLURRED_SHARE = 0.2;

    /** If this share of the areas surely depart in one direction, there is no border to leak over. */
    private static final double NEARLY_ALL = 0.9;

    /** A departure of so many standard deviations is as likely noise as not. */
    private static final double NOISE = 2;

    private static final double SURE = 0.05;

    /** However sure the others are, no area is listed that is more likely than this to be wrong. */
    private static final double MOST_DOUBT = 0.25;

    private final LogitNormal[] surface;
    private final double[] away;
    private final double[] peaks;

    Departures(LogitNormal[] surface, double value, UnaryOperator<double[]> nearbyPeaks) {
        this.surface = surface;

        away = Arrays.stream(surface).mapToDouble(own -> own.center() - value).toArray();
        peaks = nearbyPeaks.apply(away);
    }

    /** The surface with what may be a leak or noise drawn back to its commonest value in some areas, so that an unchanged area stays as it was. */
    static LogitNormal[] sharpened(SurfaceFit fit, IntStream among) {
        LogitNormal[] surface = fit.logOdds();
        Departures departures = new Departures(surface, commonest(surface, among), fit::nearbyPeaks);
        return IntStream.range(0, surface.length)
                .mapToObj(area -> {
                    double noise = NOISE * Math.sqrt(surface[area].variance());
                    double drawnBack =
                            departures.doubt(area, Math.max(noise, departures.leak(area))) * departures.away[area];
                    return new LogitNormal(
                            surface[area].center() - drawnBack, surface[area].variance() + drawnBack * drawnBack);
                })
                .toArray(LogitNormal[]::new);
    }

    /** The middle of the half of the areas that are most alike. A changed region would pull the median toward itself. */
    private static double commonest(LogitNormal[] surface, IntStream among) {
        double[] sorted =
                among.mapToDouble(area -> surface[area].center()).sorted().toArray();
        int half = sorted.length / 2;
        int from = Dense.largest(IntStream.range(0, sorted.length - half)
                .mapToDouble(start -> sorted[start] - sorted[start + half])
                .toArray());
        return (sorted[from + half / 2] + sorted[from + (half + 1) / 2]) / 2;
    }

    static double median(LogitNormal[] surface, IntStream among) {
        return StatUtils.percentile(
                among.mapToDouble(area -> surface[area].center()).toArray(), 50);
    }

    /** The surface, with variances that allow for the blurring of a border. */
    List<LogitNormal> blurred() {
        return IntStream.range(0, surface.length)
                .mapToObj(area -> new LogitNormal(
                        surface[area].center(),
                        surface[area].variance() + Math.pow(BLURRED_SHARE * (peaks[area] - away[area]), 2)))
                .toList();
    }

    /**
     * As many of some areas as can be said to lie above the value, and below it, with this expected share of errors in each list. The
     * surest come first.
     *
     * @param effects what each area's departure does to its share
     * @param leastEffects the same, if its level is a standard deviation less favorable
     */
    int[][] aboveAndBelow(double[] effects, double[] leastEffects, BitSet among, double falseDiscoveryRate) {
        double least =
                SHARE_OF_EFFECT * Arrays.stream(effects).map(Math::abs).max().orElseThrow();
        IntPredicate isSizable = area -> Math.abs(leastEffects[area]) >= least;
        return new int[][] {
            surest(1, isSizable, among, falseDiscoveryRate), surest(-1, isSizable, among, falseDiscoveryRate)
        };
    }

    private int[] surest(int sign, IntPredicate isSizable, BitSet among, double falseDiscoveryRate) {
        int[] leaning = among.stream().filter(area -> sign * away[area] > 0).toArray();
        boolean isEverywhere =
                Arrays.stream(leaning).filter(area -> doubt(area, 0) <= SURE).count()
                        >= NEARLY_ALL * among.cardinality();
        double[] doubts = new double[surface.length];
        Arrays.setAll(
                doubts,
                area -> isEverywhere
                        ? doubt(area, 0)
                        : away[area] / peaks[area] < ESTIMATED_SHARE ? 1 : doubt(area, leak(area)));
        int[] ranked = Order.rising(
                        Arrays.stream(leaning).filter(isSizable).filter(area -> doubts[area] <= MOST_DOUBT),
                        area -> doubts[area])
                .toArray();
        int count = 0;
        for (double errors = 0; count < ranked.length; count++) {
            errors += doubts[ranked[count]];
            if (errors > falseDiscoveryRate * (count + 1)) {
                break;
            }
        }
        return Arrays.copyOf(ranked, count);
    }

    private double leak(int area) {
        return TRUE_SHARE * Math.abs(peaks[area]);
    }

    /** The probability that an area's true departure is below some size. */
    private double doubt(int area, double size) {
        double margin = Math.abs(away[area]) - size;
        double tail = Normal.twoSidedP(margin / Math.sqrt(surface[area].variance())) / 2;
        return margin > 0 ? tail : 1 - tail;
    }
}
