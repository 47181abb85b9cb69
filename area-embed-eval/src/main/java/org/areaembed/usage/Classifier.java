package org.areaembed.usage;

import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;

/**
 * Learns to tell groups apart. A lambda will do; it is called from several threads at once. All but naive Bayes and the
 * majority come from Tribuo, which is an optional dependency.
 *
 * <pre>{@code
 * Classifier alwaysFirst = (examples, groups, seed) -> unseen -> new int[unseen.size()];
 * WordUsage usage = WordUsage.of(posts).classifier(alwaysFirst);
 * }</pre>
 */
@FunctionalInterface
public interface Classifier {
    /** What a classifier has learned. */
    @FunctionalInterface
    interface Model {
        /**
         * {@return the group of each example, from 0}
         *
         * @param examples with the same features as in training
         */
        int[] predict(Examples examples);
    }

    /**
     * Learns from the training folds of one word.
     *
     * @param examples their features
     * @param groups the group of each example, numbered from 0
     * @param seed for whatever is random, so that the result can be repeated
     * @return what was learned
     */
    Model train(Examples examples, int[] groups, long seed);

    /** {@return naive Bayes as in scikit-learn: multinomial for counts, with add-one smoothing, and Gaussian for topics} */
    static Classifier naiveBayes() {
        return new NaiveBayes();
    }

    /** {@return the baseline that always answers with the largest group} */
    static Classifier majority() {
        return new Classifier() {
            @Override
            public Model train(Examples examples, int[] groups, long seed) {
                int largest = Dense.largest(examples.groupSizes(groups));
                return unseen ->
                        IntStream.generate(() -> largest).limit(unseen.size()).toArray();
            }

            @Override
            public String toString() {
                return "majority";
            }
        };
    }

    /**
     * {@return the vote of the nearest examples, with each feature scaled to its range}
     *
     * @param count how many vote; Garimella et al. (2023) take 3
     * @throws IllegalArgumentException if the number is under 1
     * @throws AreaEmbedException if Tribuo is not on the class path
     */
    static Classifier nearestNeighbors(int count) {
        Check.atLeast("count", count, 1);
        requireTribuo();
        return TribuoClassifier.nearestNeighbors(count);
    }

    /**
     * {@return CART, with at least five examples in a node that is split}
     *
     * @throws AreaEmbedException if Tribuo is not on the class path
     */
    static Classifier decisionTree() {
        requireTribuo();
        return TribuoClassifier.decisionTree();
    }

    /**
     * {@return bagged trees, each split of which chooses among the square root of the features}
     *
     * @param trees how many; WEKA's default is 100
     * @throws IllegalArgumentException if the number is under 1
     * @throws AreaEmbedException if Tribuo is not on the class path
     */
    static Classifier randomForest(int trees) {
        Check.atLeast("trees", trees, 1);
        requireTribuo();
        return TribuoClassifier.randomForest(trees);
    }

    /**
     * {@return SAMME on decision stumps}
     *
     * @param rounds how many stumps; WEKA's default is 10
     * @throws IllegalArgumentException if the number is under 1
     * @throws AreaEmbedException if Tribuo is not on the class path
     */
    static Classifier adaBoost(int rounds) {
        Check.atLeast("rounds", rounds, 1);
        requireTribuo();
        return TribuoClassifier.adaBoost(rounds);
    }

    private static void requireTribuo() {
        try {
            Class.forName("org.tribuo.classification.dtree.CARTClassificationTrainer");
            Class.forName("org.tribuo.common.nearest.KNNTrainer");
        } catch (ClassNotFoundException e) {
            throw new AreaEmbedException(
                    "This classifier needs two more dependencies: org.tribuo:tribuo-classification-tree and"
                            + " org.tribuo:tribuo-common-nearest-neighbour, version 4.3.2.",
                    e);
        }
    }
}
