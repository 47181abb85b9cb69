package org.areaembed.topics;

import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.internal.stats.Rng;

/** One start of batch variational Bayes for LDA. Each document's fit goes on from the iteration before, and so needs few steps. */
final class VariationalLda {
    private static final int STEPS = 2;
    private static final int FINAL_STEPS = 100;
    private static final int CHECK_EVERY = 10;

    /** In nats for each token, over the iterations between two checks. */
    private static final double LEAST_GAIN = 2e-5;

    /** Keeps a term that no component expects from dividing by zero. */
    private static final double TINY = 1e-100;

    /** The parameters of the components, a term at a time, and of each document. */
    final double[] byTerm;

    final double[][] byDocument;
    private final SparseRows counts;
    private final SparseRows transposed;
    private final int components;
    private final double[] termChances;
    private final double[][] documentChances;
    private final double tokens;

    VariationalLda(SparseRows counts, SparseRows transposed, int components, Rng random) {
        this.counts = counts;
        this.transposed = transposed;
        this.components = components;
        tokens = counts.sum();
        byTerm = new double[counts.width * components];
        termChances = new double[byTerm.length];
        byDocument = new double[counts.height()][components];
        documentChances = new double[counts.height()][components];
        Arrays.setAll(byTerm, cell -> 0.8 + 0.4 * random.nextDouble());
        Stream.of(byDocument).forEach(own -> Arrays.fill(own, 1));
    }

    /** Goes on from where it stands. Returns the perplexity that the evidence bound gives, as scikit-learn defines it. */
    double run(int iterations) {
        double last = Double.NEGATIVE_INFINITY;
        for (int iteration = 1; iteration <= iterations; iteration++) {
            fitDocuments(STEPS);
            if (iteration % CHECK_EVERY == 0) {
                double bound = bound();
                if (bound - last < LEAST_GAIN) {
                    break;
                }
                last = bound;
            }
            transposed.forEachRow(this::fitTerm);
        }
        fitDocuments(iterations < FINAL_STEPS ? STEPS : FINAL_STEPS);
        return Math.exp(-bound());
    }

    /** Improves a document's parameters for up to so many steps, and writes its exp E[ln θ]. */
    static void fitDocument(
            int[] terms, double[] uses, double[] termChances, double[] own, double[] chances, int steps) {
        double[] sums = new double[own.length];
        expect(own, chances);
        double moved = Double.POSITIVE_INFINITY;
        for (int step = 0; step < steps && moved > 1e-3 * own.length; step++) {
            Arrays.fill(sums, 0);
            for (int cell = 0; cell < terms.length; cell++) {
                int at = terms[cell] * own.length;
                double weight = uses[cell] / mix(chances, termChances, at);
                for (int component = 0; component < sums.length; component++) {
                    sums[component] += weight * termChances[at + component];
                }
            }
            moved = 0;
            for (int component = 0; component < own.length; component++) {
                double next = 1.0 / own.length + chances[component] * sums[component];
                moved += Math.abs(next - own[component]);
                own[component] = next;
            }
            expect(own, chances);
        }
    }

    private void fitDocuments(int steps) {
        Dirichlet.expectColumns(byTerm, components, termChances);
        counts.forEachRow(document -> fitDocument(
                counts.columns[document],
                counts.values[document],
                termChances,
                byDocument[document],
                documentChances[document],
                steps));
    }

    private void fitTerm(int term) {
        int at = term * components;
        Arrays.fill(byTerm, at, at + components, 0);
        int[] documents = transposed.columns[term];
        for (int cell = 0; cell < documents.length; cell++) {
            double[] chances = documentChances[documents[cell]];
            double weight = transposed.values[term][cell] / mix(chances, termChances, at);
            for (int component = 0; component < chances.length; component++) {
                byTerm[at + component] += weight * chances[component];
            }
        }
        for (int cell = at; cell < at + components; cell++) {
            byTerm[cell] = 1.0 / components + byTerm[cell] * termChances[cell];
        }
    }

    /** The evidence bound, for each token. */
    private double bound() {
        double[] parts = new double[counts.height()];
        counts.forEachRow(document -> {
            double part = -Dirichlet.divergence(byDocument[document], 1, 1.0 / components);
            for (int cell = 0; cell < counts.columns[document].length; cell++) {
                part += counts.values[document][cell]
                        * Math.log(mix(
                                documentChances[document], termChances, counts.columns[document][cell] * components));
            }
            parts[document] = part;
        });
        return (Arrays.stream(parts).sum() - Dirichlet.divergence(byTerm, components, 1.0 / components)) / tokens;
    }

    private static void expect(double[] own, double[] chances) {
        double sum = 0;
        for (double parameter : own) {
            sum += parameter;
        }
        double scale = 1 / Dirichlet.expDigamma(sum);
        for (int component = 0; component < own.length; component++) {
            chances[component] = scale * Dirichlet.expDigamma(own[component]);
        }
    }

    private static double mix(double[] chances, double[] termChances, int at) {
        double sum = TINY;
        for (int component = 0; component < chances.length; component++) {
            sum += chances[component] * termChances[at + component];
        }
        return sum;
    }
}
