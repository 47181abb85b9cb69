package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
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

    /** As a share of the mean change. */
    private static final double NEXT_TO_NOTHING = 0.1;

    private static final int MOST_CURVES = 6;
    static final double SIGNIFICANCE = 0.05;

    /** A curve with a value in each period, and how far each area follows it. */
    private static final class Term {
        final double[] curve;
        final LogitNormal[] amounts;

        /** For each area, the value of the curve at which its level is known best. An error in the amount turns about that. */
        final double[] pivots;

        Term(double[] curve, LogitNormal[] amounts) {
            this.curve = curve;
            this.amounts = amounts;
            pivots = new double[amounts.length];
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
    private final List<double[]> points;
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
        this.points = points;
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
        terms.add(new Term(times, slopes.sharpened));
        addCurves(design.cells, byCell);
        place = new Levels(uses, restored, overlap, this::shift).fit(knots);
        levels = place.logOdds();
        double[] totals = Withheld.totals(uses.all);
        terms.forEach(term -> Arrays.setAll(term.pivots, area -> pivot(term, area, totals)));
    }

    public LogitNormal logOdds(int period, int area) {
        double variance = levels[area].variance() + wiggles[period].variance();
        for (Term term : terms) {
            variance += Math.pow(term.curve[period] - term.pivots[area], 2) * term.amounts[area].variance();
        }
        return new LogitNormal(levels[area].center() + shift(period, area), variance);
    }

    /** How much an area's share is higher in the last period than in the first, if its log odds follow a line with this slope. */
    public double difference(int area, double slope) {
        LogitNormal level = levels[area].plus(turned(area, slope));
        return level.plus(slope * times[times.length - 1]).mean()
                - level.plus(slope * times[0]).mean();
    }

    /** Of some areas, those whose slope surely lies above this one, and those below it, with an expected share of errors in each list. */
    public int[][] aboveAndBelow(double slope, BitSet among, double falseDiscoveryRate) {
        double[] effects = new double[levels.length];
        double[] leastEffects = new double[levels.length];
        among.stream().forEach(area -> {
            LogitNormal level = levels[area];
            double own = slopes.open[area].center();
            DoubleUnaryOperator effect = deviations -> {
                double logOdds = level.center() + deviations * Math.sqrt(level.variance());
                return differenceAt(logOdds + turned(area, own), own)
                        - differenceAt(logOdds + turned(area, slope), slope);
            };
            effects[area] = effect.applyAsDouble(0);

            leastEffects[area] = Math.copySign(
                    Math.min(Math.abs(effect.applyAsDouble(-1)), Math.abs(effect.applyAsDouble(1))), effects[area]);
        });
        return slopes.inPatches(
                slopes.from(slope).aboveAndBelow(effects, leastEffects, among, falseDiscoveryRate), slope, points);
    }

    /**
     * Whether the variant, or all its rivals, came from nothing or vanished, and far more so in some of these areas than in others. Its log
     * odds then change alike everywhere, and only its level says where the change was.
     */
    public boolean cameOrWentInPart(BitSet among) {
        double[] moves = among.stream()
                .mapToDouble(area -> Math.abs(difference(area, slopes.sharpened[area].center())))
                .toArray();
        double largest = StatUtils.max(moves);
        return StatUtils.min(moves) < largest / 2
                && IntStream.of(0, times.length - 1).anyMatch(period -> {
                    double share = among.stream()
                            .mapToDouble(area -> logOdds(period, area).at(0))
                            .average()
                            .orElseThrow();
                    return Math.min(share, 1 - share) < NEXT_TO_NOTHING * StatUtils.mean(moves);
                });
    }

    /** How far an area's level would lie from its estimate if it had another slope. */
    private double turned(int area, double slope) {
        return (slopes.sharpened[area].center() - slope) * terms.get(0).pivots[area];
    }

    /** A period in which nearly everyone agrees tells little about the level. */
    private double pivot(Term term, int area, double[] totals) {
        double[] weights = new double[times.length];
        Arrays.setAll(weights, period -> {
            double share = LogitNormal.shareAt(levels[area].center() + shift(period, area));
            return totals[period] * Math.max(1e-12, share * (1 - share));
        });
        return Dense.dot(weights, term.curve) / StatUtils.sum(weights);
    }

    private double differenceAt(double level, double slope) {
        return LogitNormal.shareAt(level + slope * times[times.length - 1])
                - LogitNormal.shareAt(level + slope * times[0]);
    }

    static double[] standardized(double[] values, Uses uses) {
        double[] weights = Withheld.totals(uses.all);
        double mean = Dense.dot(values, weights) / Math.max(Double.MIN_NORMAL, StatUtils.sum(weights));
        double range = StatUtils.max(values) - StatUtils.min(values);
        return Arrays.stream(values).map(value -> (value - mean) / range).toArray();
    }

    private IntStream inhabited() {
        double[] all = Uses.pooled(uses.all);
        return IntStream.range(0, all.length).filter(area -> all[area] > 0);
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
            return new Slopes(uses.areas());
        }
        for (int round = 0; round < 2 && times.length > 2; round++) {
            double common = CommonValue.of(trials).estimate().center();
            trials = trials(design, byCell, area -> common);
        }
        SurfaceFit fit = SurfaceFit.of(knots, trials);
        return new Slopes(
                times.length > 2 ? refitted(fit, design, byCell) : fit, fit.common(), fit.pOfPlace(), inhabited());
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
                terms.add(new Term(cosine, Departures.sharpened(refitted(fit, design, byCell), inhabited())));
                idle = 0;
            } else {
                idle++;
            }
        }
    }
}
