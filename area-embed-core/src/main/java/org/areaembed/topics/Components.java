package org.areaembed.topics;

import org.areaembed.internal.factorization.SparseRows;

/** What a topic model has learned about the terms. */
abstract class Components {
    /** For each component, its weight of each term. */
    final double[][] weights;

    /** What else the method keeps for each term. */
    final double[] termFacts;

    Components(double[][] weights, double[] termFacts) {
        this.weights = weights;
        this.termFacts = termFacts;
    }

    /** What top terms are ranked by, and components compared by. None is negative. */
    abstract double[] scores(int component);

    /** The components' weights in a document of one row. */
    abstract double[] infer(SparseRows counts);

    abstract String scoreName();

    abstract String lossName();
}
