package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.result.Interval;

/**
 * How a classifier did on one word, or on average over several. Intervals and tests are Korn and Graubard's: binomial, for the
 * number of independent examples that would vary as much as these authors do.
 *
 * @param confusion each row is a true group, and sums to one
 * @param influences how much each author moves the accuracy, beyond what their groups would
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record ClassifierScore(double[][] confusion, int examples, Map<Integer, Double> influences) {
    /**
     * Any two authors of different folds meet twice, each once in training and once in testing. By chance alone, that can double
     * the variance that the errors themselves show.
     */
    private static final double SHARED_TRAINING = 2;

    private static final double TAIL = (1 - Intervals.LEVEL) / 2;

    static ClassifierScore of(WordSample sample, int[] predicted) {
        double[][] confusion = new double[sample.groupCount][sample.groupCount];
        IntStream.range(0, predicted.length).forEach(row -> confusion[sample.groups[row]][predicted[row]]++);
        for (double[] own : confusion) {
            Arrays.setAll(own, column -> own[column] * sample.groupCount / sample.size());
        }
        Map<Integer, Double> influences = new TreeMap<>();
        for (int row = 0; row < predicted.length; row++) {
            int group = sample.groups[row];
            influences.merge(
                    sample.posts.get(row).author(),
                    ((predicted[row] == group ? 1 : 0) - confusion[group][group]) / predicted.length,
                    Double::sum);
        }
        return new ClassifierScore(confusion, predicted.length, influences);
    }

    /** Words share authors, so their errors are summed by author before they are squared. */
    static ClassifierScore mean(List<ClassifierScore> words) {
        int groups = words.get(0).confusion.length;
        double[][] confusion = new double[groups][groups];
        Map<Integer, Double> influences = new TreeMap<>();
        for (ClassifierScore word : words) {
            Arrays.setAll(
                    confusion,
                    group -> MathArrays.ebeAdd(
                            confusion[group], MathArrays.scale(1.0 / words.size(), word.confusion[group])));
            word.influences.forEach(
                    (author, influence) -> influences.merge(author, influence / words.size(), Double::sum));
        }
        return new ClassifierScore(
                confusion, words.stream().mapToInt(word -> word.examples).sum(), influences);
    }

    int authors() {
        return influences.size();
    }

    Interval accuracy() {
        double size = effectiveSize();
        double value = value();
        double right = value * size;
        return new Interval(
                value,
                value < 1e-9 ? 0 : quantile(right, size - right + 1, TAIL),
                value > 1 - 1e-9 ? 1 : quantile(right + 1, size - right, 1 - TAIL));
    }

    /** The probability of so high an accuracy if the contexts said nothing about the group. */
    double p() {
        double size = effectiveSize();
        return value() < 1e-9
                ? 1
                : Beta.regularizedBeta(1.0 / confusion.length, value() * size, size - value() * size + 1);
    }

    private static double quantile(double alpha, double beta, double probability) {
        return new BetaDistribution(null, alpha, beta).inverseCumulativeProbability(probability);
    }

    double value() {
        return IntStream.range(0, confusion.length)
                .mapToDouble(group -> confusion[group][group])
                .average()
                .orElseThrow();
    }

    private double effectiveSize() {
        int freedom = Math.max(1, authors() - confusion.length);
        double variance = influences.values().stream()
                        .mapToDouble(influence -> influence * influence)
                        .sum()
                * authors()
                / freedom;
        // Without any error there is no spread to measure, and each author counts once.
        double independent = variance < 1e-18 ? authors() : Math.min(examples, value() * (1 - value()) / variance);
        double shrink =
                Intervals.reach(Intervals.LEVEL, Double.POSITIVE_INFINITY) / Intervals.reach(Intervals.LEVEL, freedom);
        return independent * shrink * shrink / SHARED_TRAINING;
    }
}
