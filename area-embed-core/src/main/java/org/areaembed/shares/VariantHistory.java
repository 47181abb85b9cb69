package org.areaembed.shares;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.change.History;
import org.areaembed.internal.change.PooledShare;
import org.areaembed.internal.change.Slopes;
import org.areaembed.result.Interval;

/** How one variant fared against the others. The second of a pair is the mirror image of the first. Immutable. */
final class VariantHistory {
    static final double FALSE_DISCOVERY_RATE = 0.05;

    /** The placed areas that surely lie above something, and below it, with the surest first. */
    static final class Sides {
        final int[] above;
        final int[] below;

        private Sides(int[] above, int[] below) {
            this.above = above;
            this.below = below;
        }

        private Sides reversed() {
            return new Sides(below, above);
        }
    }

    final History history;
    final boolean isMirrored;

    /** The p-values of a change in all areas together, and of its depending on place. */
    final double pOverall;

    final double pRegional;
    final Sides ofNoChange;
    final Sides ofTypicalChange;
    private final double pPlace;
    private final List<Interval> slopesOfAreas;

    private VariantHistory(History history, SeriesUses uses) {
        this.history = history;
        isMirrored = false;
        Slopes slopes = history.slopes;
        pOverall = VariableFit.amongVariants(slopes.pOverall, uses.byName.length);
        double pOfLevels = history.place.pOfPlace();
        pPlace = Math.min(1, 2 * Math.min(pOfLevels, slopes.pRegional));
        boolean isNewInPart = pOverall <= Estimator.SIGNIFICANCE / 2 && history.cameOrWentInPart(uses.covered);
        pRegional = VariableFit.amongVariants(isNewInPart ? pPlace : slopes.pRegional, uses.byName.length);
        slopesOfAreas = slopes.intervals(uses.series.reach());
        ofNoChange = sides(differs(), 0, uses.covered);
        ofTypicalChange = sides(isRegional(), isNewInPart ? 0 : slopes.typical(uses.covered), uses.covered);
    }

    private VariantHistory(VariantHistory rival) {
        history = rival.history;
        isMirrored = true;
        pOverall = rival.pOverall;
        pRegional = rival.pRegional;
        pPlace = rival.pPlace;
        slopesOfAreas = rival.slopesOfAreas;
        ofNoChange = rival.ofNoChange.reversed();
        ofTypicalChange = rival.ofTypicalChange.reversed();
    }

    static VariantHistory of(SeriesUses uses, int variant) {
        Series series = uses.series;
        return new VariantHistory(
                new History(
                        series.map.knots,
                        series.map.unitVectors,
                        uses.uses,
                        uses.of(variant),
                        uses.times,
                        series.overlap),
                uses);
    }

    VariantHistory reversed() {
        return new VariantHistory(this);
    }

    /** The p-value of any change, be it overall or regional. */
    double p() {
        return Math.min(1, 2 * Math.min(pOverall, pRegional));
    }

    boolean differs() {
        return p() <= Estimator.SIGNIFICANCE;
    }

    boolean isRegional() {
        return differs() && pRegional <= Estimator.SIGNIFICANCE;
    }

    Estimator.Choice choiceIn(int period) {
        Estimator.Choice own = new Estimator.Choice(
                IntStream.range(0, slopesOfAreas.size())
                        .mapToObj(area -> history.logOdds(period, area))
                        .toList(),
                pPlace,
                history.place.kernel().rangeKm(),
                List.of());
        return isMirrored ? own.reversed() : own;
    }

    /** The change of a placed area's share from the first period to the last, along its straight line. */
    Interval difference(int area) {
        return between(slopesOfAreas.get(area), slope -> history.difference(area, slope));
    }

    /** The same among the people of all areas, if each had changed alike. */
    Interval overall(double[] people, double reach) {
        int[] inhabited = IntStream.range(0, people.length)
                .filter(area -> people[area] > 0)
                .toArray();
        return between(
                history.slopes.overall(reach),
                slope -> Arrays.stream(inhabited)
                                .mapToDouble(area -> people[area] * history.difference(area, slope))
                                .sum()
                        / StatUtils.sum(people));
    }

    List<Interval> pooledShares(int[] areas, Series series) {
        return PooledShare.inEachPeriod(history, Arrays.stream(areas), series.reach(), series.source().fewest - 1)
                .stream()
                .map(share ->
                        isMirrored ? new Interval(1 - share.estimate(), 1 - share.high(), 1 - share.low()) : share)
                .toList();
    }

    private Interval between(Interval slope, DoubleUnaryOperator change) {
        double estimate = change.applyAsDouble(slope.estimate());
        double low = change.applyAsDouble(slope.low());
        double high = change.applyAsDouble(slope.high());
        return isMirrored ? new Interval(-estimate, -high, -low) : new Interval(estimate, low, high);
    }

    private Sides sides(boolean isFound, double slope, BitSet covered) {
        int[][] both = isFound ? history.aboveAndBelow(slope, covered, FALSE_DISCOVERY_RATE) : new int[2][0];
        return new Sides(both[0], both[1]);
    }
}
