package org.areaembed.internal.fields;

import java.util.Arrays;
import org.areaembed.internal.fields.Trials.Habits;

/**
 * A Gaussian observation of the log odds that stands in for each area's counts, by expectation propagation (Minka, 2001). Laplace's
 * approximation would give a form too large a share wherever nobody uses it. Immutable.
 */
final class Sites {
    /** All areas move at once, so each goes only part of its way. */
    private static final double STEP = 0.8;

    private static final double LEAST_PRECISION = 1e-6;
    private static final int MOST_NEWTON_STEPS = 30;

    /** Until the data says otherwise, a person counts once. This is the inverse variance of that belief. */
    private static final double BELIEF_IN_HABITS = 2;

    final Trials trials;
    final double[] values;
    final double[] noise;

    final Habits habits;

    private Sites(Trials trials, Habits habits) {
        this.trials = trials;
        this.habits = habits;
        values = new double[trials.areas.length];
        noise = new double[values.length];
    }

    /** A first guess, from each area's counts and the overall share alone. */
    static Sites of(Trials trials) {
        Sites sites = new Sites(trials, Habits.USUAL);
        double[] common = trials.commonShares();
        for (int index = 0; index < sites.values.length; index++) {
            double size = trials.size(index, Habits.USUAL);
            double guess = (size * trials.shares[index] + 4 * common[index]) / (size + 4);
            double noise = 1 / Math.max(LEAST_PRECISION, size * guess * (1 - guess));
            double logOdds = Math.log(guess / (1 - guess)) + size * (trials.shares[index] - guess) * noise;
            double scale = trials.scales[index];
            sites.noise[index] = noise / (scale * scale);
            sites.values[index] = (logOdds - trials.offsets[index]) / scale;
        }
        return sites;
    }

    /** Matches each area's counts again, given what the other areas say about it. */
    Sites refined(Posterior posterior) {
        LogitNormal[] expected = new LogitNormal[values.length];
        Arrays.setAll(expected, posterior::withoutOwnCounts);
        LogitNormal[] logOdds = new LogitNormal[values.length];
        Arrays.setAll(
                logOdds, index -> expected[index].times(trials.scales[index]).plus(trials.offsets[index]));
        double own = Math.max(trials.leastHabit, improved(habits.own(), trials.repeats, habits, logOdds));
        double carried = improved(habits.carried(), trials.carried, new Habits(own, habits.carried()), logOdds);
        Sites next = new Sites(trials, new Habits(own, carried));
        for (int index = 0; index < values.length; index++) {
            LogitNormal before = expected[index];
            LogitNormal after = tilted(logOdds[index], trials.shares[index], trials.size(index, next.habits))
                    .plus(-trials.offsets[index])
                    .times(1 / trials.scales[index]);
            double precision = Math.max(LEAST_PRECISION, 1 / after.variance() - 1 / before.variance());
            double pull = after.center() * precision + (after.center() - before.center()) / before.variance();
            next.noise[index] = 1 / (STEP * precision + (1 - STEP) / noise[index]);
            next.values[index] = next.noise[index] * (STEP * pull + (1 - STEP) * values[index] / noise[index]);
        }
        return next;
    }

    /** One scoring step toward the habit with which the shares scatter as much as they should about what was expected. */
    private double improved(double habit, double[] repeats, Habits both, LogitNormal[] expected) {
        double score = BELIEF_IN_HABITS * (1 - habit);
        double information = BELIEF_IN_HABITS;
        for (int index = 0; index < values.length; index++) {
            if (repeats[index] > 0) {
                double deviation = Math.sqrt(expected[index].variance());
                Quadrature rule = Quadrature.forDeviation(deviation);
                double mean = 0;
                double square = 0;
                for (int node = 0; node < rule.nodes.length; node++) {
                    double share = LogitNormal.shareAt(expected[index].center() + deviation * rule.nodes[node]);
                    mean += rule.weights[node] * share;
                    square += rule.weights[node] * share * share;
                }
                double spread = Math.max(1e-12, mean - square);
                double size = trials.sizeAlone(index, both);
                double variance = square - mean * mean + spread / size;
                double slope = spread * (repeats[index] / trials.uses[index]) / variance;
                // The square of a residual varies most where few uses of a form are expected.
                double weight = trials.tellsOfHabits(index, size) / (2 + Math.max(0, 1 - 4 * spread) / (size * spread));
                score += weight * slope * (Math.pow(trials.shares[index] - mean, 2) / variance - 1);
                information += weight * slope * slope;
            }
        }
        return Math.max(habit / 4, Math.min(Trials.MOST_HABIT, habit + score / information));
    }

    /** The mean and variance of the log odds once the counts are seen, by quadrature about the mode. */
    private static LogitNormal tilted(LogitNormal before, double share, double size) {
        double mode = before.center();
        double curvature = 1;
        for (int step = 0; step < MOST_NEWTON_STEPS; step++) {
            double fitted = LogitNormal.shareAt(mode);
            curvature = size * fitted * (1 - fitted) + 1 / before.variance();
            double move = (size * (share - fitted) - (mode - before.center()) / before.variance()) / curvature;
            mode += Math.max(-1, Math.min(1, move));
            if (move * move * curvature < 0.01) {
                break;
            }
        }
        double scale = 1 / Math.sqrt(curvature);
        double peak = logDensity(mode, before, share, size);
        Quadrature rule = Quadrature.forDeviation(scale);
        double mass = 0;
        double first = 0;
        double second = 0;
        for (int node = 0; node < rule.nodes.length; node++) {
            double x = rule.nodes[node];
            double weight = rule.weights[node];
            if (node != rule.nodes.length / 2) {
                weight *= Math.exp(logDensity(mode + scale * x, before, share, size) - peak + x * x / 2);
            }
            mass += weight;
            first += weight * x;
            second += weight * x * x;
        }
        first /= mass;
        return new LogitNormal(mode + scale * first, (second / mass - first * first) / curvature);
    }

    private static double logDensity(double logOdds, LogitNormal before, double share, double size) {
        double away = logOdds - before.center();
        return size * LogitNormal.logLikelihood(share, logOdds) - away * away / (2 * before.variance());
    }
}
