package org.areaembed.topics;

import java.util.stream.IntStream;
import org.areaembed.internal.factorization.Dirichlet;
import org.areaembed.internal.factorization.Interleaved;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.factorization.VariationalLda;
import org.areaembed.internal.factorization.Vectors;

/** Each component's Dirichlet parameters over the terms, with each term's share of the corpus. */
final class LdaComponents extends Components {

    /** Sievert and Shirley's λ, at the value of Kuparinen and Scherrer (2024). */
    private static final double RELEVANCE = 0.2;

    private final Interleaved expected;

    LdaComponents(double[][] parameters, double[] termShares) {
        super(Kind.LDA, parameters, termShares);
        expected = new Interleaved(parameters.length, termShares.length);
        Dirichlet.expect(parameters, expected);
    }

    /** The exponential of the relevance. */
    @Override
    double[] scores(int component) {
        double[] probabilities = Vectors.shares(weights[component]);
        return IntStream.range(0, probabilities.length)
                .mapToDouble(term -> probabilities[term] / Math.pow(termFacts[term], 1 - RELEVANCE))
                .toArray();
    }

    @Override
    double[] infer(SparseRows counts) {
        return VariationalLda.infer(counts, expected);
    }
}
