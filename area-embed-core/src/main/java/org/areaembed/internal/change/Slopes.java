package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.fields.CommonValue;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Normal;

/** How much a variant's log odds changed from the first period to the last, along a straight line in each area. Immutable. */
public final class Slopes {
    /** A smooth surface leaks over a sharp border. So a change counts only if it is above this share of the largest one nearby. */
    private static final double SHARE_OF_PEAK = 0.3;

    /** For the same reason, an interval allows for an error of this share of the way to that largest change. */
    private static final double SHARE_OF_BLUR = 0.2;

    /** However sure the others are, no area is listed that is more likely than this to be wrong. */
    private static final double MOST_DOUBT = 0.25;

    private static final LogitNormal UNKNOWN = new LogitNormal(0, 4);

    public final LogitNormal[] byArea;
    public final LogitNormal overall;
    public final double pOverall;
    public final double pRegional;
    private final UnaryOperator<double[]> nearbyPeaks;

    private Slopes(
            LogitNormal[] byArea,
            LogitNormal overall,
            double pOverall,
            double pRegional,
            UnaryOperator<double[]> nearbyPeaks) {
        this.byArea = byArea;
        this.overall = overall;
        this.pOverall = pOverall;
        this.pRegional = pRegional;
        this.nearbyPeaks = nearbyPeaks;
    }

    static Slopes of(SurfaceFit fit, CommonValue common, double pRegional) {
        LogitNormal overall = common.estimate();
        // A regional change also moves the whole, and may be too weak to show where. It must not be spread over all.
        SurfaceFit open = fit.openTo(overall.center() * overall.center());
        return new Slopes(open.logOdds(), overall, common.p(), pRegional, open::nearbyPeaks);
    }

    /** For a variant that no place has in one period, with a rival in another. */
    static Slopes unknown(int areas) {
        return new Slopes(
                Collections.nCopies(areas, UNKNOWN).toArray(LogitNormal[]::new),
                UNKNOWN,
                1,
                1,
                UnaryOperator.identity());
    }

    /** The slopes, with variances that allow for the blurring of a border. */
    public List<LogitNormal> blurred() {
        double[] peaks = nearbyPeaks.apply(
                Arrays.stream(byArea).mapToDouble(LogitNormal::center).toArray());
        return IntStream.range(0, peaks.length)
                .mapToObj(area -> new LogitNormal(
                        byArea[area].center(),
                        byArea[area].variance() + Math.pow(SHARE_OF_BLUR * (peaks[area] - byArea[area].center()), 2)))
                .toList();
    }

    /** The middle slope of some areas. */
    public double typical(BitSet among) {
        return StatUtils.percentile(
                among.stream().mapToDouble(area -> byArea[area].center()).toArray(), 50);
    }

    /**
     * As many of some areas as can be said to lie above a slope, and below it, with this expected share of errors in each list. The
     * surest come first.
     */
    public int[][] aboveAndBelow(double slope, BitSet among, double falseDiscoveryRate) {
        double[] away =
                Arrays.stream(byArea).mapToDouble(own -> own.center() - slope).toArray();
        double[] peaks = nearbyPeaks.apply(away);
        double[] doubts = new double[away.length];
        Arrays.setAll(doubts, area -> {
            double margin = Math.abs(away[area]) - SHARE_OF_PEAK * Math.abs(peaks[area]);
            double tail = Normal.twoSidedP(margin / Math.sqrt(byArea[area].variance())) / 2;
            return margin > 0 ? tail : 1 - tail;
        });
        return IntStream.of(1, -1)
                .mapToObj(sign ->
                        surest(among.stream().filter(area -> sign * away[area] > 0), doubts, falseDiscoveryRate))
                .toArray(int[][]::new);
    }

    private static int[] surest(IntStream areas, double[] doubts, double falseDiscoveryRate) {
        int[] ranked = Order.rising(areas.filter(area -> doubts[area] <= MOST_DOUBT), area -> doubts[area])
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
}
