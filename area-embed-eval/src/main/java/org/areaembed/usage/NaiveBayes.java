package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.math.Dense;

/**
 * Naive Bayes, as in scikit-learn. Each block of counts is multinomial, with one added to every count. Each measure is Gaussian,
 * with 10<sup>-9</sup> of its block's largest variance added to its own. The priors are the groups' shares of the examples.
 */
final class NaiveBayes implements Classifier {
    private static final double ADDED_VARIANCE = 1e-9;

    /** Adds the log likelihood of a row under each group. */
    private interface Likelihood {
        void add(int[] columns, double[] values, double[] sums);
    }

    /** Nothing is random, so the seed is not used. */
    @Override
    public Model train(Examples examples, int[] groups, long seed) {
        Function<Examples, Stream<double[]>> joint = logJoint(examples, groups);
        return unseen -> joint.apply(unseen).mapToInt(Dense::largest).toArray();
    }

    /** Gives each unseen example the logarithm of its joint probability with each group, up to a constant. */
    static Function<Examples, Stream<double[]>> logJoint(Examples examples, int[] groups) {
        double[] sizes = examples.groupSizes(groups);
        double[] logSizes = DoubleStream.of(sizes).map(Math::log).toArray();
        List<String> layout = examples.layout();
        List<Likelihood> blocks = examples.blocks.stream()
                .map(block -> block.isCounts()
                        ? multinomial(block.rows(), groups, sizes.length)
                        : gaussian(block.rows(), groups, sizes))
                .toList();
        return unseen -> {
            unseen.requireLayout(layout);
            return IntStream.range(0, unseen.size()).mapToObj(row -> {
                double[] sums = logSizes.clone();
                for (int index = 0; index < blocks.size(); index++) {
                    SparseRows block = unseen.blocks.get(index).rows();
                    blocks.get(index).add(block.columns[row], block.values[row], sums);
                }
                return sums;
            });
        };
    }

    @Override
    public String toString() {
        return "naive Bayes";
    }

    private static Likelihood multinomial(SparseRows block, int[] groups, int groupCount) {
        double[][] logProbabilities = sums(block, groups, groupCount);
        for (double[] own : logProbabilities) {
            double logTotal = Math.log(DoubleStream.of(own).sum() + own.length);
            Arrays.setAll(own, column -> Math.log(own[column] + 1) - logTotal);
        }
        return (columns, values, sums) -> {
            for (int group = 0; group < sums.length; group++) {
                for (int cell = 0; cell < columns.length; cell++) {
                    sums[group] += values[cell] * logProbabilities[group][columns[cell]];
                }
            }
        };
    }

    private static Likelihood gaussian(SparseRows block, int[] groups, double[] sizes) {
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

    private static double[][] sums(SparseRows block, int[] groups, int groupCount) {
        double[][] sums = new double[groupCount][block.width];
        for (int row = 0; row < groups.length; row++) {
            block.addRow(row, sums[groups[row]], 0);
        }
        return sums;
    }

    /** By group and column. */
    private static final class Moments {
        final double[][] means;
        final double[][] variances;

        Moments(SparseRows block, int[] groups, double[] sizes) {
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
