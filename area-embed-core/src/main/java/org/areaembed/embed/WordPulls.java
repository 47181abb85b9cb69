package org.areaembed.embed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Svd;

/**
 * How far each word's rate pulls an area's vector, for vectors of any origin. Each word's rate is regressed on the vectors' leading
 * components, and that model is inverted by weighted least squares.
 */
final class WordPulls {
    private static final int MOST_COMPONENTS = 20;
    private static final double NEGLIGIBLE = 1e-5;
    private static final double LEAST_WEIGHT = 0.01;

    /** The components, as directions among the vectors. */
    final double[][] axes;

    /** By word and component. */
    final double[][] pulls;

    /** Each word's share of all tokens. */
    final double[] usual;

    /** The rows have no empty cell, and belong to the areas at these positions. */
    WordPulls(PeriodCounts counts, double[][] vectors, int[] areas) {
        double[] tokens = Arrays.stream(areas)
                .mapToDouble(area -> Arrays.stream(counts.tokens)
                        .mapToDouble(period -> period[area])
                        .sum())
                .toArray();
        double all = Math.max(Double.MIN_NORMAL, StatUtils.sum(tokens));
        double[] mean = new double[vectors[0].length];
        Dense.addRows(mean, 0, vectors, MathArrays.scale(1 / all, tokens), 0, vectors.length);
        double[][] centered = Arrays.stream(vectors)
                .map(vector -> MathArrays.ebeSubtract(vector, mean))
                .toArray(double[][]::new);
        Svd spread = Svd.of(scaled(centered, tokens));
        double[] sizes = spread.values();
        axes = IntStream.range(0, Math.min(MOST_COMPONENTS, sizes.length))
                .filter(axis -> sizes[axis] > NEGLIGIBLE * sizes[0])
                .mapToObj(spread::rightVector)
                .toArray(double[][]::new);

        usual = new double[counts.words];
        double[][] slopes = new double[counts.words][axes.length];
        for (int row = 0; row < areas.length; row++) {
            double[] place = new double[axes.length];
            double[] vector = centered[row];
            Arrays.setAll(place, axis -> Dense.dot(vector, axes[axis]) / sizes[axis]);
            for (int period = 0; period < counts.periods; period++) {
                counts.forEachWord(period, areas[row], (word, uses) -> {
                    usual[word] += uses / all;
                    Dense.addOne(slopes[word], 0, place, uses);
                });
            }
        }
        double[] perDeviation = Arrays.stream(usual)
                .map(rate -> rate > 0 ? 1 / Math.sqrt(rate) : 0)
                .toArray();
        Arrays.setAll(slopes, word -> MathArrays.scale(perDeviation[word], slopes[word]));
        pulls = axes.length == 0 || slopes.length == 0 ? slopes : inverted(slopes);
        for (int word = 0; word < pulls.length; word++) {
            for (int axis = 0; axis < axes.length; axis++) {
                pulls[word][axis] *= sizes[axis] * perDeviation[word];
            }
        }
    }

    /** The slopes are in standard errors. A word counts by the part of them that is not chance. */
    private static double[][] inverted(double[][] slopes) {
        double[] weights = Arrays.stream(slopes)
                .mapToDouble(word -> Math.max(LEAST_WEIGHT, 1 - word.length / Dense.dot(word, word)))
                .toArray();
        Svd model = Svd.of(scaled(slopes, weights));
        double[] strengths = model.values();
        double[][] inverse = new double[slopes.length][slopes[0].length];
        for (int index = 0; index < strengths.length; index++) {
            double[] direction = model.rightVector(index);
            // The one keeps a direction that no word tells of from being blown up.
            double gain = 1 / (1 + strengths[index] * strengths[index]);
            for (int word = 0; word < slopes.length; word++) {
                Dense.addOne(inverse[word], 0, direction, gain * weights[word] * Dense.dot(slopes[word], direction));
            }
        }
        return inverse;
    }

    private static double[][] scaled(double[][] rows, double[] weights) {
        return IntStream.range(0, rows.length)
                .mapToObj(row -> MathArrays.scale(Math.sqrt(weights[row]), rows[row]))
                .toArray(double[][]::new);
    }
}
