package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.util.MathArrays;

/**
 * How a classifier did on one word, or on average over several. Intervals and tests are Korn and Graubard's: binomial, for the
 * number of independent examples that would vary as much as these authors do.
 */
final class HeldOut {
    /**
     * Any two authors of different folds meet twice, each once in training and once in testing. By chance alone, that can double
     * the variance that the errors themselves show.
     */
    private static final double SHARED_TRAINING = 2;

    private static final double TAIL = 0.025;

    /** Each row is a true group, and sums to one. */
    final double[][] confusion;

    private final int examples;

    /** How much each author moves the accuracy, beyond what their groups would. */
    private final Map<Integer, Double> influences;

    private HeldOut(double[][] confusion, int examples, Map<Integer, Double> influences) {
        this.confusion = confusion;
        this.examples = examples;
        this.influences = influences;
    }

    static HeldOut of(WordSample sample, int[] predicted) {
        double[][] confusion = new double[sample.groupCount][sample.groupCount];
        IntStream.range(0, predicted.length).forEach(row -> confusion[sample.groups[row]][predicted[row]]++);
        for (double[] own : confusion) {
            Arrays.setAll(own, column -> own[column] * sample.groupCount / sample.size());
        }
        Map<Integer, Double> influences = new TreeMap<>();
        for (int row = 0; row < predicted.length; row++) {
            int group = sample.groups[row];
            influences.merge(
                    sample.posts.get(row).author,
                    ((predicted[row] == group ? 1 : 0) - confusion[group][group]) / predicted.length,
                    Double::sum);
        }
        return new HeldOut(confusion, predicted.length, influences);
    }

    /** Words share authors, so their errors are summed by author before they are squared. */
    static HeldOut mean(List<HeldOut> words) {
        int groups = words.get(0).confusion.length;
        double[][] confusion = new double[groups][groups];
        Map<Integer, Double> influences = new TreeMap<>();
        for (HeldOut word : words) {
            Arrays.setAll(
                    confusion,
                    group -> MathArrays.ebeAdd(
                            confusion[group], MathArrays.scale(1.0 / words.size(), word.confusion[group])));
            word.influences.forEach(
                    (author, influence) -> influences.merge(author, influence / words.size(), Double::sum));
        }
        return new HeldOut(
                confusion, words.stream().mapToInt(word -> word.examples).sum(), influences);
    }

    int examples() {
        return examples;
    }

    int authors() {
        return influences.size();
    }

    Accuracy accuracy() {
        double size = effectiveSize();
        double right = value() * size;
        return new Accuracy(
                value(),
                value() < 1e-9
                        ? 0
                        : new BetaDistribution(null, right, size - right + 1).inverseCumulativeProbability(TAIL),
                value() > 1 - 1e-9
                        ? 1
                        : new BetaDistribution(null, right + 1, size - right).inverseCumulativeProbability(1 - TAIL));
    }

    /** The chance of so high an accuracy if the contexts said nothing about the group. */
    double p() {
        double size = effectiveSize();
        return value() < 1e-9
                ? 1
                : Beta.regularizedBeta(1.0 / confusion.length, value() * size, size - value() * size + 1);
    }

    private double value() {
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
        double shrink = new NormalDistribution(null, 0, 1).inverseCumulativeProbability(TAIL)
                / new TDistribution(null, freedom).inverseCumulativeProbability(TAIL);
        return independent * shrink * shrink / SHARED_TRAINING;
    }
}
