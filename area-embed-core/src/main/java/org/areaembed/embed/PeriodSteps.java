package org.areaembed.embed;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.AreaGraph;

/**
 * How far each area is, in each period, from its own average. An area is compared only with itself before anything is smoothed, so
 * text that shifts between places moves nothing.
 */
final class PeriodSteps {
    private static final int NOISE_MAPS = 100;
    private static final int CENTERINGS = 4;

    /** Change is taken to be regional, so an area departs from its surroundings only on the word of many people. */
    private static final double OWN = 0.01;

    /** So many people may owe their whole departure to one of them, who has a language or a topic of their own. */
    private static final double PEOPLE_PER_VOICE = 4;

    /** How often chance alone may move an area, however many periods there are. */
    private static final double CHANCE = 0.001;

    /** A region's own words make most of the noise there, so it has few directions, however many the whole map has. */
    private static final double MOST_FREEDOM = 3;

    /** Where areas are few and large, a real change could otherwise pass for noise, however great it is. */
    private static final double MOST_OVERDISPERSION = 20;

    private final PeriodCounts counts;
    private final WordPulls words;
    private final int axes;

    /** By period, axis and area: where its words alone put the area, less the period's change everywhere. */
    private final double[][][] scores;

    /** By period and area: the share of the area's people of all periods. */
    private final double[][] shares;

    /** By area: the variance that the choice of one token gives, summed over the axes. */
    private final double[] tokenNoise;

    private final MapSmoother[] smoothers;

    /** By period, axis and area. */
    private final double[][][] smoothed;

    /** By period and area: the squared length that a smoothed departure must pass. */
    private final double[][] limits;

    PeriodSteps(PeriodCounts counts, WordPulls words, AreaGraph graph) {
        this.counts = counts;
        this.words = words;
        axes = words.axes.length;
        scores = new double[counts.periods][axes][counts.areas];
        smoothed = new double[counts.periods][axes][];
        shares = new double[counts.periods][counts.areas];
        limits = new double[counts.periods][];
        tokenNoise = new double[counts.areas];
        smoothers = new MapSmoother[counts.periods];
        Workers.runAll(counts.areas, this::score);
        Workers.runAll(
                counts.periods, period -> smoothers[period] = new MapSmoother(graph, counts.people[period], OWN));
        for (int round = 0; round < CENTERINGS; round++) {
            smooth();
            if (round == 0) {
                Workers.runAll(counts.periods, period -> center(period, area -> true));
                double[][][] raw = raw();
                double overdispersion = overdispersion(raw);
                double critical = criticalRatio();
                Workers.runAll(
                        counts.periods,
                        period -> limits[period] =
                                MathArrays.scale(critical, noiseIn(period, raw[period], overdispersion)));
            } else {
                // The areas that changed pull a median their way.
                Workers.runAll(counts.periods, period -> center(period, area -> trust(period, area) == 0));
            }
        }
        smooth();
    }

    /** Adds an area's departure to its vector. It is nothing where chance could explain those of all periods, and whole where one is well beyond that. */
    void addTo(double[] vector, int period, int area) {
        double trust = IntStream.range(0, counts.periods)
                .mapToDouble(any -> trust(any, area))
                .max()
                .orElseThrow();
        for (int axis = 0; axis < axes && trust > 0; axis++) {
            Dense.addOne(vector, 0, words.axes[axis], trust * smoothed[period][axis][area]);
        }
    }

    private double trust(int period, int area) {
        double squared = squaredLength(smoothed[period], area);
        double limit = limits[period][area];
        return limit > 0 && squared > limit ? Math.min(1, squared / limit - 1) : 0;
    }

    private void score(int area) {
        double people =
                Arrays.stream(counts.people).mapToDouble(own -> own[area]).sum();
        for (int period = 0; period < counts.periods; period++) {
            double tokens = counts.tokens[period][area];
            if (tokens > 0) {
                double share = counts.people[period][area] / people;
                double[] score = new double[axes];
                counts.forEachWord(period, area, (word, uses) -> {
                    Dense.addOne(score, 0, words.pulls[word], uses / tokens);
                    tokenNoise[area] += share * uses / tokens * Dense.dot(words.pulls[word], words.pulls[word]);
                });
                shares[period][area] = share;
                for (int axis = 0; axis < axes; axis++) {
                    scores[period][axis][area] = score[axis];
                }
            }
        }
    }

    /** By period, axis and area. */
    private double[][][] raw() {
        double[][][] raw = new double[counts.periods][axes][counts.areas];
        for (int axis = 0; axis < axes; axis++) {
            for (int area = 0; area < counts.areas; area++) {
                double average = 0;
                for (int period = 0; period < counts.periods; period++) {
                    average += shares[period][area] * scores[period][axis][area];
                }
                for (int period = 0; period < counts.periods; period++) {
                    raw[period][axis][area] = shares[period][area] > 0 ? scores[period][axis][area] - average : 0;
                }
            }
        }
        return raw;
    }

    private void smooth() {
        double[][][] raw = raw();
        Workers.runAll(
                counts.periods,
                period -> Arrays.setAll(smoothed[period], axis -> smoothers[period].smooth(raw[period][axis])));
    }

    /** Takes out the median departure of some areas, which is the change everywhere. */
    private void center(int period, IntPredicate isTypical) {
        int[] typical = IntStream.range(0, counts.areas)
                .filter(area -> shares[period][area] > 0 && shares[period][area] < 1 && isTypical.test(area))
                .toArray();
        for (int axis = 0; axis < axes && typical.length > 0; axis++) {
            double median = StatUtils.percentile(Dense.pick(smoothed[period][axis], typical), 50);
            double[] own = scores[period][axis];
            Arrays.setAll(own, area -> own[area] - median);
        }
    }

    /** The variance of a raw departure if tokens were independent, in units of the variance of one. */
    private double rawVariance(int period, int area) {
        double variance = 0;
        for (int other = 0; other < counts.periods && shares[period][area] > 0; other++) {
            double weight = (other == period ? 1 : 0) - shares[other][area];
            variance += weight == 0 ? 0 : weight * weight / counts.tokens[other][area];
        }
        return variance;
    }

    /** How many times more the departures vary than tokens would, since people have habits and topics. */
    private double overdispersion(double[][][] raw) {
        double found = 0;
        double expected = 0;
        for (int period = 0; period < counts.periods; period++) {
            for (int area = 0; area < counts.areas; area++) {
                found += counts.people[period][area] * squaredLength(raw[period], area);
                expected += counts.people[period][area] * rawVariance(period, area) * tokenNoise[area];
            }
        }
        return found > expected ? Math.min(MOST_OVERDISPERSION, found / expected) : 1;
    }

    /** The mean squared length of smoothed departures that are only noise. */
    private double[] noiseIn(int period, double[][] raw, double overdispersion) {
        double[] deviations = IntStream.range(0, counts.areas)
                .mapToDouble(area -> {
                    double voices = counts.heads[period][area] * (1 - shares[period][area]) / PEOPLE_PER_VOICE;
                    double usual = overdispersion * rawVariance(period, area) * tokenNoise[area];
                    return Math.sqrt(Math.max(usual, squaredLength(raw, area) / Math.max(1, voices)));
                })
                .toArray();
        Rng random = new Rng(0, 0);
        double[] variances = new double[counts.areas];
        for (int map = 0; map < NOISE_MAPS; map++) {
            double[] noise = smoothers[period].smooth(Arrays.stream(deviations)
                    .map(deviation -> random.nextDouble() < 0.5 ? -deviation : deviation)
                    .toArray());
            Arrays.setAll(variances, area -> variances[area] + noise[area] * noise[area] / NOISE_MAPS);
        }
        return variances;
    }

    /** How many times its mean the squared length of noise may be, by Satterthwaite's approximation. */
    private double criticalRatio() {
        double[][] covariance = new double[axes][axes];
        for (int word = 0; word < counts.words; word++) {
            for (int axis = 0; axis < axes; axis++) {
                Dense.addOne(covariance[axis], 0, words.pulls[word], words.usual[word] * words.pulls[word][axis]);
            }
        }
        double trace = IntStream.range(0, axes)
                .mapToDouble(axis -> covariance[axis][axis])
                .sum();
        double squares = Arrays.stream(covariance)
                .mapToDouble(row -> Dense.dot(row, row))
                .sum();
        double freedom = squares > 0 ? Math.min(MOST_FREEDOM, trace * trace / squares) : 1;
        // An area's departures add up to nothing, so the last is no further chance.
        long periods = Arrays.stream(counts.tokens)
                .filter(own -> StatUtils.sum(own) > 0)
                .count();
        double chance = CHANCE / (double) Math.max(1, periods - 1);
        return new ChiSquaredDistribution(freedom).inverseCumulativeProbability(1 - chance) / freedom;
    }

    private static double squaredLength(double[][] byAxis, int area) {
        double sum = 0;
        for (double[] axis : byAxis) {
            sum += axis[area] * axis[area];
        }
        return sum;
    }
}
