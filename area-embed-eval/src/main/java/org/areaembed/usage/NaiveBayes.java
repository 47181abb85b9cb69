package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;

/**
 * Naive Bayes, as in scikit-learn. Each block of counts is multinomial, with one added to every count. Each measure is Gaussian,
 * with 10<sup>-9</sup> of its block's largest variance added to its own. The priors are the groups' shares of the examples.
 */
public final class NaiveBayes implements Classifier {
    private static final double ADDED_VARIANCE = 1e-9;

    /** Adds the log likelihood of a row under each group. */
    private interface Likelihood {
        void add(int[] columns, double[] values, double[] sums);
    }

    /** Immutable. */
    public static final class Fit implements Model {
        private final List<String> layout;
        private final double[] logSizes;
        private final List<Likelihood> blocks;

        private Fit(List<String> layout, double[] logSizes, List<Likelihood> blocks) {
            this.layout = layout;
            this.logSizes = logSizes;
            this.blocks = blocks;
        }

        @Override
        public int[] predict(Examples examples) {
            return joint(examples).mapToInt(Dense::largest).toArray();
        }

        /** The natural logarithm of each group's probability, for each example. */
        public double[][] logProbabilities(Examples examples) {
            return joint(examples)
                    .map(sums -> {
                        double most = sums[Dense.largest(sums)];
                        double rest = Math.log(DoubleStream.of(sums)
                                .map(sum -> Math.exp(sum - most))
                                .sum());
                        return DoubleStream.of(sums)
                                .map(sum -> sum - most - rest)
                                .toArray();
                    })
                    .toArray(double[][]::new);
        }

        @Override
        public String toString() {
            return "Naive Bayes for " + Text.count(logSizes.length, "group") + ", on " + layout;
        }

        private Stream<double[]> joint(Examples examples) {
            examples.requireLayout(layout);
            return IntStream.range(0, examples.size()).mapToObj(row -> {
                double[] sums = logSizes.clone();
                for (int index = 0; index < blocks.size(); index++) {
                    Examples.Block block = examples.blocks.get(index);
                    blocks.get(index).add(block.columns[row], block.values[row], sums);
                }
                return sums;
            });
        }
    }

    NaiveBayes() {}

    public Fit train(Examples examples, int[] groups) {
        double[] sizes = examples.groupSizes(groups);
        return new Fit(
                examples.layout(),
                DoubleStream.of(sizes).map(Math::log).toArray(),
                examples.blocks.stream()
                        .map(block -> block.isCounts
                                ? multinomial(block, groups, sizes.length)
                                : gaussian(block, groups, sizes))
                        .toList());
    }

    /** Nothing is random, so the seed is not used. */
    @Override
    public Fit train(Examples examples, int[] groups, long seed) {
        return train(examples, groups);
    }

    @Override
    public String toString() {
        return "naive Bayes";
    }

    private static Likelihood multinomial(Examples.Block block, int[] groups, int groupCount) {
        double[][] chances = sums(block, groups, groupCount);
        for (double[] own : chances) {
            double logTotal = Math.log(DoubleStream.of(own).sum() + own.length);
            Arrays.setAll(own, column -> Math.log(own[column] + 1) - logTotal);
        }
        return (columns, values, sums) -> {
            for (int group = 0; group < sums.length; group++) {
                for (int cell = 0; cell < columns.length; cell++) {
                    sums[group] += values[cell] * chances[group][columns[cell]];
                }
            }
        };
    }

    private static Likelihood gaussian(Examples.Block block, int[] groups, double[] sizes) {
        Moments all = new Moments(block, new int[groups.length], new double[] {groups.length});
        // If nothing varies, any variance gives every group the same likelihood.
        double added = DoubleStream.of(all.variances[0])
                .filter(variance -> variance > 0)
                .map(variance -> ADDED_VARIANCE * variance)
                .max()
                .orElse(1);
        Moments own = new Moments(block, groups, sizes);
        double[] logScales = Stream.of(own.variances)
                .mapToDouble(variances -> DoubleStream.of(variances)
                        .map(variance -> Math.log(variance + added))
                        .sum())
                .toArray();
        return (columns, values, sums) -> {
            for (int group = 0; group < sums.length; group++) {
                double distance = logScales[group];
                for (int column = 0; column < values.length; column++) {
                    double gap = values[column] - own.means[group][column];
                    distance += gap * gap / (own.variances[group][column] + added);
                }
                sums[group] -= distance / 2;
            }
        };
    }

    private static double[][] sums(Examples.Block block, int[] groups, int groupCount) {
        double[][] sums = new double[groupCount][block.width];
        for (int row = 0; row < groups.length; row++) {
            for (int cell = 0; cell < block.columns[row].length; cell++) {
                sums[groups[row]][block.columns[row][cell]] += block.values[row][cell];
            }
        }
        return sums;
    }

    /** By group and column. */
    private static final class Moments {
        final double[][] means;
        final double[][] variances;

        Moments(Examples.Block block, int[] groups, double[] sizes) {
            means = sums(block, groups, sizes.length);
            variances = new double[sizes.length][block.width];
            for (int group = 0; group < sizes.length; group++) {
                MathArrays.scaleInPlace(1 / Math.max(1, sizes[group]), means[group]);
            }
            for (int row = 0; row < groups.length; row++) {
                for (int column = 0; column < block.width; column++) {
                    double gap = block.values[row][column] - means[groups[row]][column];
                    variances[groups[row]][column] += gap * gap / sizes[groups[row]];
                }
            }
        }
    }
}
