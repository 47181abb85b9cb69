package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.CommonValue;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.math.Dense;

/**
 * A variant's log odds in every area and period. They are the area's level, plus a few curves in time that each area follows as far
 * as a surface says. The curves are learned only from comparisons within a place, and the levels afterward. Immutable.
 */
public final class History {
    /** A cell has about so many people. Smaller ones would waste their evidence. */
    static final double PEOPLE_IN_CELL = 6;

    private static final int MOST_CURVES = 6;
    private static final double SIGNIFICANCE = 0.05;

    /** A curve with a value in each period, and how far each area follows it. */
    private static final class Term {
        final double[] curve;
        final LogitNormal[] amounts;

        Term(double[] curve, LogitNormal[] amounts) {
            this.curve = curve;
            this.amounts = amounts;
        }
    }

    public final Slopes slopes;

    /** The fit of the levels, which knows whether they depend on place. */
    public final SurfaceFit place;

    /** Each period's time, where the first and last are one apart and the mean of the uses is zero. */
    final double[] times;

    final Uses uses;

    /** By period and area, as counted. */
    final double[][] chosen;

    private final Knots knots;
    private final Overlap overlap;
    private final LogitNormal[] wiggles;
    private final List<Term> terms = new ArrayList<>();
    private final LogitNormal[] levels;

    /**
     * Some area must have a use.
     *
     * @param points the areas' unit vectors
     * @param chosen the variant's uses, by period and area
     * @param moments each period's time, in rising order
     */
    public History(
            Knots knots, List<double[]> points, Uses uses, double[][] chosen, double[] moments, Overlap overlap) {
        this.knots = knots;
        this.uses = uses;
        this.chosen = chosen;
        this.overlap = overlap;
        times = standardized(moments, uses);
        Design design = new Design(
                new Cells(points, uses.pooledPeople(), PEOPLE_IN_CELL * overlap.periodsOfAPerson),
                uses,
                times,
                overlap);
        double[][] restored = Withheld.restored(chosen, uses);
        double[][] byCell = design.cells.sums(restored);
        wiggles = Wiggles.of(design, byCell);
        slopes = fitLine(design, byCell);
        terms.add(new Term(times, slopes.byArea));
        addCurves(design.cells, byCell);
        SurfaceFit first = SurfaceFit.of(knots, levelTrials(restored, area -> 0));
        LogitNormal[] guesses = first.logOdds();
        place = first.on(levelTrials(restored, area -> guesses[area].center()));
        levels = place.logOdds();
    }

    public LogitNormal logOdds(int period, int area) {
        double variance = levels[area].variance() + wiggles[period].variance();
        for (Term term : terms) {
            variance += term.curve[period] * term.curve[period] * term.amounts[area].variance();
        }
        return new LogitNormal(levels[area].center() + shift(period, area), variance);
    }

    /** How much an area's share is higher in the last period than in the first, if its log odds follow a line with this slope. */
    public double difference(int area, double slope) {
        return levels[area].plus(slope * times[times.length - 1]).mean()
                - levels[area].plus(slope * times[0]).mean();
    }

    static double[] standardized(double[] values, Uses uses) {
        double[] weights = Withheld.totals(uses.all);
        double mean = Dense.dot(values, weights) / Math.max(Double.MIN_NORMAL, StatUtils.sum(weights));
        double range = StatUtils.max(values) - StatUtils.min(values);
        return Arrays.stream(values).map(value -> (value - mean) / range).toArray();
    }

    private double shift(int period, int area) {
        double shift = wiggles[period].center();
        for (Term term : terms) {
            shift += term.curve[period] * term.amounts[area].center();
        }
        return shift;
    }

    /** The trials of one more curve, given the terms so far and a guess of how far each area follows it. */
    private Trials trials(Design design, double[][] byCell, IntToDoubleFunction guess) {
        return design.trials(
                byCell,
                area -> IntStream.range(0, times.length)
                        .mapToDouble(period -> shift(period, area) + guess.applyAsDouble(area) * design.times[period])
                        .toArray(),
                guess);
    }

    /** The tests use trials that are exact if all areas changed alike. Those of two periods are exact in any case. */
    private Slopes fitLine(Design design, double[][] byCell) {
        Trials trials = trials(design, byCell, area -> 0);
        if (trials.isEmpty()) {
            return Slopes.unknown(uses.areas());
        }
        for (int round = 0; round < 2 && times.length > 2; round++) {
            double common = CommonValue.of(trials).center();
            trials = trials(design, byCell, area -> common);
        }
        SurfaceFit fit = SurfaceFit.of(knots, trials);
        return Slopes.of(times.length > 2 ? refitted(fit, design, byCell) : fit, fit.common(), fit.pOfPlace());
    }

    private SurfaceFit refitted(SurfaceFit fit, Design design, double[][] byCell) {
        LogitNormal[] guesses = fit.logOdds();
        return fit.on(trials(design, byCell, area -> guesses[area].center()));
    }

    /** Tries ever faster cosines, until two curves in a row do not differ from place to place. */
    private void addCurves(Cells cells, double[][] byCell) {
        double[] weights = Withheld.totals(uses.all);
        long most = Math.min(
                MOST_CURVES, Arrays.stream(weights).filter(each -> each > 0).count() - 1);
        List<double[]> earlier = new ArrayList<>(List.of(times));
        int idle = slopes.pRegional <= SIGNIFICANCE ? 0 : 1;
        for (int order = 2; order <= most && idle < 2; order++) {
            double frequency = Math.PI * order / times.length;
            double[] cosine = standardized(
                    IntStream.range(0, times.length)
                            .mapToDouble(period -> Math.cos(frequency * (period + 0.5)))
                            .toArray(),
                    uses);
            earlier.forEach(curve -> Wiggles.remove(curve, cosine, weights));
            earlier.add(cosine);
            Design design = new Design(cells, uses, cosine, overlap);
            Trials trials = trials(design, byCell, area -> 0);
            SurfaceFit fit = trials.isEmpty() ? null : SurfaceFit.of(knots, trials);
            if (fit != null && fit.pOfPlace() <= SIGNIFICANCE) {
                terms.add(new Term(cosine, refitted(fit, design, byCell).logOdds()));
                idle = 0;
            } else {
                idle++;
            }
        }
    }

    /** Each area's uses in all periods, with a link that allows for its change and is exact near the guess of its level. */
    private Trials levelTrials(double[][] restored, IntToDoubleFunction guess) {
        double[][] ones = new double[times.length][uses.areas()];
        Arrays.stream(ones).forEach(row -> Arrays.fill(row, 1));
        double[] all = Uses.pooled(uses.all);
        double[] own = Uses.pooled(restored);
        double[] repeated =
                MathArrays.ebeAdd(Uses.pooled(uses.repeated), overlap.products(uses, ones, new int[all.length])[0]);
        List<Trials.Count> counts = new ArrayList<>();
        for (int area = 0; area < all.length; area++) {
            if (all[area] > 0) {
                double level = guess.applyAsDouble(area);
                double mean = 0;
                double spread = 0;
                for (int period = 0; period < times.length; period++) {
                    double share = LogitNormal.shareAt(level + shift(period, area));
                    mean += share * uses.all[period][area] / all[area];
                    spread += share * (1 - share) * uses.all[period][area] / all[area];
                }
                double scale = spread / (mean * (1 - mean));
                double offset = Math.log(mean / (1 - mean)) - scale * level;
                counts.add(
                        new Trials.Count(area, own[area], all[area], repeated[area] / all[area], 0, 0, offset, scale));
            }
        }
        return Trials.of(counts);
    }
}
