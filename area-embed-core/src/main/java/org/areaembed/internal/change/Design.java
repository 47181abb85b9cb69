package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.math.Dense;

/** What each cell can tell about a change along one scale of time, given how few people stand behind its uses. Immutable. */
final class Design {

    final Cells cells;
    final double[] times;

    /** By cell and period. */
    final double[][] all;

    /** For each cell, as in {@link Trials.Count}. */
    final double[] repeats;

    final double[] carried;
    final double[] elsewhere;

    private final boolean knowsOverlap;

    Design(Cells cells, Uses uses, double[] times, Overlap overlap) {
        this.cells = cells;
        this.times = times;
        knowsOverlap = overlap.isKnown;
        all = cells.sums(uses.all);
        double[][] fromMean = new double[times.length][uses.areas()];
        int[] cellOfArea = new int[uses.areas()];
        for (int cell = 0; cell < all.length; cell++) {
            double mean = Dense.dot(all[cell], times) / Math.max(Double.MIN_NORMAL, StatUtils.sum(all[cell]));
            for (int area : cells.members.get(cell)) {
                cellOfArea[area] = cell;
                for (int period = 0; period < times.length; period++) {
                    fromMean[period][area] = times[period] - mean;
                }
            }
        }
        double[][] products = overlap.products(uses, fromMean, cellOfArea);
        double[][] repeated = cells.sums(uses.repeated);
        repeats = new double[all.length];
        carried = new double[all.length];
        elsewhere = new double[all.length];
        for (int cell = 0; cell < all.length; cell++) {
            int home = cells.homes[cell];
            double[] squares = new double[times.length];
            Arrays.setAll(squares, period -> fromMean[period][home] * fromMean[period][home]);
            double independent = Math.max(1e-12, Dense.dot(all[cell], squares));
            double within = Dense.dot(repeated[cell], squares) / independent;
            double across = StatUtils.sum(Dense.pick(products[0], cells.members.get(cell))) / independent;
            elsewhere[cell] =
                    Math.max(0, StatUtils.sum(Dense.pick(products[1], cells.members.get(cell))) / independent);
            // Habits cancel only if they last, and people who may have returned may also not have. The fit learns both.
            repeats[cell] = knowsOverlap ? Math.max(0, within + across) : within;
            carried[cell] = knowsOverlap ? Math.max(0, within - repeats[cell]) : across;
        }
    }

    /** What a cell's uses count for, if each person counts once and a person's repeats are so many times the design's. */
    double weight(int cell, double timesTheRepeats) {
        return 1 / (1 + timesTheRepeats * (repeats[cell] + carried[cell] + elsewhere[cell]));
    }

    /**
     * Trials whose value in each area is the change in the log odds over a unit of time. They are exact near the model.
     *
     * @param chosen by cell and period
     * @param model for an area, the log odds in each period, up to a constant
     * @param slopes for an area, the part of that change which the model already holds
     */
    List<Trials.Count> counts(double[][] chosen, IntFunction<double[]> model, IntToDoubleFunction slopes) {
        List<Trials.Count> counts = new ArrayList<>();
        for (int cell = 0; cell < all.length; cell++) {
            int home = cells.homes[cell];
            Pairs pairs = Pairs.of(chosen[cell], all[cell], times, model.apply(home));
            if (!pairs.isEmpty()) {
                double offset = pairs.expectedLogOdds() - pairs.gap() * slopes.applyAsDouble(home);
                counts.add(new Trials.Count(
                        home,
                        pairs.share() * pairs.trials(),
                        pairs.trials(),
                        repeats[cell],
                        carried[cell],
                        elsewhere[cell],
                        offset,
                        pairs.gap()));
            }
        }
        return counts;
    }

    Trials trials(double[][] chosen, IntFunction<double[]> model, IntToDoubleFunction slopes) {
        return Trials.ofPairs(counts(chosen, model, slopes), knowsOverlap);
    }
}
