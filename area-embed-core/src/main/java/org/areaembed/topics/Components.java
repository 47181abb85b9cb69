package org.areaembed.topics;

import java.util.Arrays;
import org.areaembed.internal.factorization.SparseRows;

/** What a topic model has learned about the terms. */
abstract class Components {
    /** The byte that stands for a kind in a saved file, and what printouts call its numbers. */
    enum Kind {
        NMF(0, "weight", "error"),
        LDA(1, "relevance", "perplexity"),
        USERS(2, "weight", "loss");

        final int code;
        final String scoreName;
        final String lossName;

        Kind(int code, String scoreName, String lossName) {
            this.code = code;
            this.scoreName = scoreName;
            this.lossName = lossName;
        }
    }

    final Kind kind;

    /** For each component, its weight of each term. */
    final double[][] weights;

    /** What else the method keeps for each term. */
    final double[] termFacts;

    Components(Kind kind, double[][] weights, double[] termFacts) {
        this.kind = kind;
        this.weights = weights;
        this.termFacts = termFacts;
    }

    /** What top terms are ranked by, and components compared by. None is negative. */
    double[] scores(int component) {
        return weights[component];
    }

    /** The components' weights in a document of one row. */
    abstract double[] infer(SparseRows counts);

    static boolean areWeights(double[] values) {
        return Arrays.stream(values).allMatch(value -> value >= 0 && Double.isFinite(value));
    }
}
