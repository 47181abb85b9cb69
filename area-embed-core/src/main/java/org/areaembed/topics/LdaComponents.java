package org.areaembed.topics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.factorization.Dirichlet;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.factorization.VariationalLda;
import org.areaembed.internal.factorization.Vectors;

/** Each component's Dirichlet parameters over the terms, with each term's share of the corpus. */
final class LdaComponents extends Components {
    /** Sievert and Shirley's λ, at the paper's value. */
    private static final double RELEVANCE = 0.2;

    private static final int STEPS = 1000;

    private final double[] expected;

    LdaComponents(double[][] parameters, double[] termShares) {
        super(parameters, termShares);
        double[] byTerm = new double[parameters.length * termShares.length];
        Arrays.setAll(byTerm, cell -> parameters[cell % parameters.length][cell / parameters.length]);
        expected = new double[byTerm.length];
        Dirichlet.expectColumns(byTerm, parameters.length, expected);
    }

    /** The exponential of the relevance. */
    @Override
    double[] scores(int component) {
        double[] chances = Vectors.shares(weights[component]);
        return IntStream.range(0, chances.length)
                .mapToDouble(term -> chances[term] / Math.pow(termFacts[term], 1 - RELEVANCE))
                .toArray();
    }

    @Override
    double[] infer(SparseRows counts) {
        double[] own = new double[weights.length];
        Arrays.fill(own, 1);
        VariationalLda.fitDocument(counts.columns[0], counts.values[0], expected, own, new double[own.length], STEPS);
        return own;
    }

    @Override
    String scoreName() {
        return "relevance";
    }

    @Override
    String lossName() {
        return "perplexity";
    }
}
