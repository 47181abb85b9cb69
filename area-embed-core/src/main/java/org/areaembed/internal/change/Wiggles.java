package org.areaembed.internal.change;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.math.Dense;

/** How each period departs from a straight line in all areas alike, as when a word jumps to fame. */
final class Wiggles {
    private static final int ROUNDS = 60;
    private static final double SIGNIFICANCE = 0.05;

    private Wiggles() {}

    /** The departures of the log odds, which are zero unless they stand out from noise. The uses are by cell and period. */
    static LogitNormal[] of(Design design, double[][] chosen) {
        double[][] wins = wins(design, chosen);
        int periods = wins.length;
        double[] levels = new double[periods];
        double[] precisions = new double[periods];
        // The model of Bradley and Terry: one period beats another if it has the variant and the other a rival.
        for (int round = 0; round < ROUNDS; round++) {
            for (int period = 0; period < periods; period++) {
                double score = -levels[period] / 25;
                precisions[period] = 0;
                for (int other = 0; other < periods; other++) {
                    double games = wins[period][other] + wins[other][period];
                    double chance = LogitNormal.shareAt(levels[period] - levels[other]);
                    score += wins[period][other] - games * chance;
                    precisions[period] += games * chance * (1 - chance);
                }
                levels[period] += Math.max(-1, Math.min(1, score / (precisions[period] + 1.0 / 25)));
            }
        }
        double[] ones = new double[periods];
        Arrays.fill(ones, 1);
        double[] line = design.times.clone();
        remove(ones, line, precisions);
        remove(ones, levels, precisions);
        remove(line, levels, precisions);
        double freedom = Arrays.stream(precisions).filter(each -> each > 0).count() - 2;
        double squares = Dense.dot(MathArrays.ebeMultiply(levels, precisions), levels);
        boolean standsOut = freedom > 0 && Gamma.regularizedGammaQ(freedom / 2, squares / 2) < SIGNIFICANCE;
        double variance = standsOut ? (squares - freedom) / StatUtils.sum(precisions) : 0;
        LogitNormal[] wiggles = new LogitNormal[periods];
        Arrays.setAll(wiggles, period -> {
            double kept = variance * precisions[period] / (1 + variance * precisions[period]);
            return new LogitNormal(kept * levels[period], variance * (1 - kept));
        });
        return wiggles;
    }

    /** Takes out of some values what a direction explains by weighted least squares. */
    static void remove(double[] direction, double[] values, double[] weights) {
        double[] weighted = MathArrays.ebeMultiply(direction, weights);
        double length = Math.max(Double.MIN_NORMAL, Dense.dot(weighted, direction));
        Dense.addOne(values, 0, direction, -Dense.dot(weighted, values) / length);
    }

    private static double[][] wins(Design design, double[][] chosen) {
        int periods = design.times.length;
        double[][] wins = new double[periods][periods];
        for (int cell = 0; cell < chosen.length; cell++) {
            double[] rivals = MathArrays.ebeSubtract(design.all[cell], chosen[cell]);
            double weight = 2 * design.weight(cell, 1) / Math.max(Double.MIN_NORMAL, StatUtils.sum(design.all[cell]));
            for (int period = 0; period < periods; period++) {
                if (chosen[cell][period] > 0) {
                    Dense.addOne(wins[period], 0, rivals, weight * chosen[cell][period]);
                    wins[period][period] = 0;
                }
            }
        }
        return wins;
    }
}
