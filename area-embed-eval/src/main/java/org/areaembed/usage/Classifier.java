package org.areaembed.usage;

import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Check;

/**
 * Learns to tell groups apart. A lambda will do; it is called from several threads at once. All but naive Bayes and the
 * majority come from Tribuo, which is an optional dependency.
 */
@FunctionalInterface
public interface Classifier {
    /** What a classifier has learned. */
    @FunctionalInterface
    interface Model {
        /** The group of each example. */
        int[] predict(Examples examples);
    }

    /** {@code groups} has the group of each example, numbered from 0. */
    Model train(Examples examples, int[] groups, long seed);

    static Classifier naiveBayes() {
        return new NaiveBayes();
    }

    /** Always answers with the largest group. */
    static Classifier majority() {
        return new Majority();
    }

    /** The vote of the nearest examples, with each feature scaled to its range. The paper takes three. */
    static Classifier nearestNeighbors(int count) {
        Check.atLeast("count", count, 1);
        requireTribuo();
        return TribuoClassifier.nearestNeighbors(count);
    }

    /** CART, with at least five examples in a node that is split. */
    static Classifier decisionTree() {
        requireTribuo();
        return TribuoClassifier.decisionTree();
    }

    /** Bagged trees, each split of which chooses among the square root of the features. WEKA's default is 100 trees. */
    static Classifier randomForest(int trees) {
        Check.atLeast("trees", trees, 1);
        requireTribuo();
        return TribuoClassifier.randomForest(trees);
    }

    /** SAMME on decision stumps. WEKA's default is 10 rounds. */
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
