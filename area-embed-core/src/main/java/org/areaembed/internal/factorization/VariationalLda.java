package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/** One start of batch variational Bayes for LDA. Each document's fit goes on from the iteration before, and so needs few steps. */
public final class VariationalLda {
    /** Most poor optima show early, so a start goes on from the best of some short runs. */
    private static final int PILOTS = 3;

    private static final int PILOT_ITERATIONS = 19;
    private static final int STEPS = 2;
    private static final int FINAL_STEPS = 100;
    private static final int INFERENCE_STEPS = 1000;
    private static final int CHECK_EVERY = 10;

    /** In nats for each token, over the iterations between two checks. */
    private static final double LEAST_GAIN = 2e-5;

    /** Keeps a term that no component expects from dividing by zero. */
    private static final double TINY = 1e-100;

    /** The Dirichlet parameters of each document. */
    public final double[][] byDocument;

    /** Those of the components, a term at a time. */
    private final double[] byTerm;

    private final SparseRows counts;
    private final SparseRows transposed;
    private final int components;

    /** This and the documents' factors are exp E[ln p] of the parameters. */
    private final double[] termFactors;

    private final double[][] documentFactors;
    private final double tokens;
    private double perplexity;

    private VariationalLda(SparseRows counts, SparseRows transposed, int components, Rng random) {
        this.counts = counts;
        this.transposed = transposed;
        this.components = components;
        tokens = counts.sum();
        byTerm = new double[counts.width * components];
        termFactors = new double[byTerm.length];
        byDocument = new double[counts.height()][components];
        documentFactors = new double[counts.height()][components];
        Arrays.setAll(byTerm, cell -> 0.8 + 0.4 * random.nextDouble());
        Stream.of(byDocument).forEach(own -> Arrays.fill(own, 1));
    }

    /** Of some starts, the one with the least perplexity. */
    public static VariationalLda best(SparseRows counts, int components, int starts, int iterations, long seed) {
        SparseRows transposed = counts.transposed();
        Comparator<VariationalLda> byPerplexity = Comparator.comparingDouble(VariationalLda::perplexity);
        Workers.report("LDA", 0, starts);
        return LongStream.range(0, starts)
                .mapToObj(start -> {
                    VariationalLda fit = LongStream.range(start * PILOTS, (start + 1) * PILOTS)
                            .mapToObj(pilot -> new VariationalLda(counts, transposed, components, new Rng(seed, pilot)))
                            .map(pilot -> pilot.run(Math.min(PILOT_ITERATIONS, iterations)))
                            .min(byPerplexity)
                            .orElseThrow()
                            .run(iterations);
                    Workers.report("LDA", start + 1, starts);
                    return fit;
                })
                .min(byPerplexity)
                .orElseThrow();
    }

    /** The Dirichlet parameters of one more document, given each component's factor or probability of each term, a term at a time. */
    public static double[] infer(SparseRows document, double[] termFactors) {
        double[] own = new double[termFactors.length / document.width];
        Arrays.fill(own, 1);
        fitDocument(document.columns[0], document.values[0], termFactors, own, new double[own.length], INFERENCE_STEPS);
        return own;
    }

    /** From the evidence bound, as scikit-learn defines it. */
    public double perplexity() {
        return perplexity;
    }

    /** A component's Dirichlet parameter of each term. */
    public double[] parameters(int component) {
        return IntStream.range(0, counts.width)
                .mapToDouble(term -> byTerm[term * components + component])
                .toArray();
    }

    /** Goes on from where it stands. */
    private VariationalLda run(int iterations) {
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
        perplexity = Math.exp(-bound());
        return this;
    }

    /** Improves a document's parameters for up to so many steps, and writes its exp E[ln θ]. */
    private static void fitDocument(
            int[] terms, double[] uses, double[] termFactors, double[] own, double[] factors, int steps) {
        double[] sums = new double[own.length];
        expect(own, factors);
        double moved = Double.POSITIVE_INFINITY;
        for (int step = 0; step < steps && moved > 1e-3 * own.length; step++) {
            Arrays.fill(sums, 0);
            for (int cell = 0; cell < terms.length; cell++) {
                int at = terms[cell] * own.length;
                double weight = uses[cell] / mix(factors, termFactors, at);
                for (int component = 0; component < sums.length; component++) {
                    sums[component] += weight * termFactors[at + component];
                }
            }
            moved = 0;
            for (int component = 0; component < own.length; component++) {
                double next = 1.0 / own.length + factors[component] * sums[component];
                moved += Math.abs(next - own[component]);
                own[component] = next;
            }
            expect(own, factors);
        }
    }

    private void fitDocuments(int steps) {
        Dirichlet.expectColumns(byTerm, components, termFactors);
        counts.forEachRow(row -> fitDocument(
                counts.columns[row], counts.values[row], termFactors, byDocument[row], documentFactors[row], steps));
    }

    private void fitTerm(int term) {
        int at = term * components;
        Arrays.fill(byTerm, at, at + components, 0);
        int[] documents = transposed.columns[term];
        for (int cell = 0; cell < documents.length; cell++) {
            double[] factors = documentFactors[documents[cell]];
            double weight = transposed.values[term][cell] / mix(factors, termFactors, at);
            for (int component = 0; component < factors.length; component++) {
                byTerm[at + component] += weight * factors[component];
            }
        }
        for (int cell = at; cell < at + components; cell++) {
            byTerm[cell] = 1.0 / components + byTerm[cell] * termFactors[cell];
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
                                documentFactors[document], termFactors, counts.columns[document][cell] * components));
            }
            parts[document] = part;
        });
        return (Arrays.stream(parts).sum() - Dirichlet.divergence(byTerm, components, 1.0 / components)) / tokens;
    }

    private static void expect(double[] own, double[] factors) {
        double sum = 0;
        for (double parameter : own) {
            sum += parameter;
        }
        double scale = 1 / Dirichlet.expDigamma(sum);
        for (int component = 0; component < own.length; component++) {
            factors[component] = scale * Dirichlet.expDigamma(own[component]);
        }
    }

    private static double mix(double[] factors, double[] termFactors, int at) {
        double sum = TINY;
        for (int component = 0; component < factors.length; component++) {
            sum += factors[component] * termFactors[at + component];
        }
        return sum;
    }
}
