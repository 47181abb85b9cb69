package org.areaembed.internal.change;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.internal.fields.CommonValue;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.result.Interval;
import org.jspecify.annotations.Nullable;

/** How much a variant's log odds changed from the first period to the last, along a straight line in each area. Immutable. */
public final class Slopes {
    private static final LogitNormal UNKNOWN = new LogitNormal(0, 4);

    /** A new form has a huge slope, which would otherwise leave every area in doubt. */
    private static final double MOST_OPEN = 1;

    private final LogitNormal overall;

    /** Null if nothing could be compared. */
    private final @Nullable CommonValue common;

    public final double pOverall;
    public final double pRegional;

    /** The best estimates. */
    final LogitNormal[] sharpened;

    /** The surface that is tested. */
    final LogitNormal[] open;

    private final UnaryOperator<double[]> nearbyPeaks;

    Slopes(SurfaceFit fit, CommonValue common, double pRegional, IntStream inhabited) {
        this.common = common;
        overall = common.estimate();
        pOverall = common.p(0);
        this.pRegional = pRegional;
        sharpened = Departures.sharpened(fit, inhabited);
        // A regional change also moves the whole, and may be too weak to show where. It must not be spread over all.
        SurfaceFit widest = fit.openTo(Math.min(MOST_OPEN, overall.center() * overall.center()));
        open = widest.logOdds();
        nearbyPeaks = widest::nearbyPeaks;
    }

    /** For a variant that no place has in one period, with a rival in another. */
    Slopes(int areas) {
        common = null;
        overall = UNKNOWN;
        pOverall = 1;
        pRegional = 1;
        open = Collections.nCopies(areas, UNKNOWN).toArray(LogitNormal[]::new);
        sharpened = open;
        nearbyPeaks = UnaryOperator.identity();
    }

    /** Each area's slope, with an interval that reaches so many standard deviations and allows for the blurring of a border. */
    public List<Interval> intervals(double reach) {
        List<LogitNormal> blurred = from(0).blurred();
        return IntStream.range(0, open.length)
                .mapToObj(area -> around(sharpened[area].center(), blurred.get(area), reach))
                .toList();
    }

    public Interval overall(double reach) {
        return around(overall.center(), overall, reach);
    }

    /** The middle slope of some areas. */
    public double typical(BitSet among) {
        return Departures.median(open, among.stream());
    }

    /** Of the areas above a slope and below it, those in patches that stand by themselves. */
    int[][] inPatches(int[][] aboveAndBelow, double slope, List<double[]> points) {
        int exempt = pRegional <= History.SIGNIFICANCE ? 0 : (int) Math.signum(overall.center() - slope);
        return common == null ? aboveAndBelow : new Patches(points, common, slope).borneOut(aboveAndBelow, exempt);
    }

    Departures from(double slope) {
        return new Departures(open, slope, nearbyPeaks);
    }

    private static Interval around(double estimate, LogitNormal slope, double reach) {
        double away = reach * Math.sqrt(slope.variance());
        return new Interval(
                estimate, Math.min(estimate, slope.center() - away), Math.max(estimate, slope.center() + away));
    }
}
