package org.areaembed.internal.factorization;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/** One start of batch variational Bayes for LDA. Each document's fit goes on from the iteration before, and so needs few steps. */
public final class VariationalLda {
    /** Most poor optima show early, so a start goes on from the best of some short runs. */
    private static final int PILOTS = 3;

    private static final int PILOT_ITERATIONS = 19;

    /** From so many counts that are not zero, the starts run a race. It can cost a little fit, so it is kept for where a full run is slow. */
    private static final int LARGE = 2_000_000;

    private static final int RACE_PILOT_ITERATIONS = 10;
    private static final int HEAT_ITERATIONS = 19;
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

    /** Those of each component, over the terms. */
    public final double[][] byComponent;

    private final SparseRows counts;
    private final SparseRows transposed;
    private final int components;

    /** This and the documents' factors are exp E[ln p] of the parameters. */
    private final Interleaved termFactors;

    private final Interleaved documentFactors;
    private final double tokens;
    private final List<Momentum> momenta;
    /** The iterations over which momentum has built up. */
    private int carried;

    private double perplexity;

    private VariationalLda(
            SparseRows counts, SparseRows transposed, double tokens, int components, boolean withMomentum, Rng random) {
        this.counts = counts;
        this.transposed = transposed;
        this.components = components;
        this.tokens = tokens;
        byComponent = new double[components][counts.width];
        termFactors = new Interleaved(components, counts.width);
        byDocument = new double[counts.height()][components];
        documentFactors = new Interleaved(components, counts.height());
        for (int term = 0; term < counts.width; term++) {
            for (double[] component : byComponent) {
                component[term] = 0.8 + 0.4 * random.nextDouble();
            }
        }
        Stream.of(byDocument).forEach(own -> Arrays.fill(own, 1));
        momenta = withMomentum
                ? List.of(new Momentum(byComponent, 1.0 / components), new Momentum(byDocument, 1.0 / components))
                : List.of();
    }

    /** Of some starts, the one with the least perplexity. */
    public static VariationalLda best(SparseRows counts, int components, int starts, int iterations, long seed) {
        if (!isLarge(counts)) {
            return best(counts, counts.transposed(), components, starts, iterations, seed, false);
        }
        CommonFirst sorted = new CommonFirst(counts);
        VariationalLda fit = best(sorted.rows, sorted.transposed, components, starts, iterations, seed, true);
        sorted.restore(fit.byComponent);
        return fit;
    }

    static boolean isLarge(SparseRows counts) {
        return Stream.of(counts.columns).mapToLong(row -> row.length).sum() >= LARGE;
    }

    /** In a race, the runs have momentum, and only the start that leads after a heat goes on to the end. */
    static VariationalLda best(
            SparseRows counts,
            SparseRows transposed,
            int components,
            int starts,
            int iterations,
            long seed,
            boolean race) {
        double tokens = counts.sum();
        int pilotIterations = Math.min(iterations, race ? RACE_PILOT_ITERATIONS : PILOT_ITERATIONS);
        int heat = race ? Math.min(iterations, HEAT_ITERATIONS) : iterations;
        int stages = heat < iterations ? starts + 1 : starts;
        Comparator<VariationalLda> byPerplexity = Comparator.comparingDouble(VariationalLda::perplexity);
        Workers.report("LDA", 0, stages);
        VariationalLda best = LongStream.range(0, starts)
                .mapToObj(start -> {
                    VariationalLda fit = LongStream.range(start * PILOTS, (start + 1) * PILOTS)
                            .mapToObj(pilot -> new VariationalLda(
                                    counts, transposed, tokens, components, race, new Rng(seed, pilot)))
                            .map(pilot -> pilot.run(pilotIterations, STEPS))
                            .min(byPerplexity)
                            .orElseThrow()
                            .run(heat, heat < FINAL_STEPS ? STEPS : FINAL_STEPS);
                    Workers.report("LDA", start + 1, stages);
                    return fit;
                })
                .min(byPerplexity)
                .orElseThrow();
        if (heat < iterations) {
            best.run(iterations - heat, iterations < FINAL_STEPS ? STEPS : FINAL_STEPS);
            Workers.report("LDA", stages, stages);
        }
        return best;
    }

    /** The Dirichlet parameters of one more document, given each component's factor or probability of each term. */
    public static double[] infer(SparseRows document, Interleaved termFactors) {
        double[] own = new double[termFactors.count()];
        Arrays.fill(own, 1);
        new RowFit(document, termFactors).fitDocument(0, own, INFERENCE_STEPS);
        return own;
    }

    /** From the evidence bound, as scikit-learn defines it. */
    public double perplexity() {
        return perplexity;
    }

    /** Goes on from where it stands. */
    private VariationalLda run(int iterations, int finalSteps) {
        double last = Double.NEGATIVE_INFINITY;
        for (int iteration = 1; iteration <= iterations; iteration++) {
            fitDocuments(STEPS);
            // A lone check has nothing to compare with.
            if (iteration % CHECK_EVERY == 0 && iterations >= 2 * CHECK_EVERY) {
                double bound = bound();
                if (bound < last && carried > CHECK_EVERY) {
                    // Momentum has overshot, which is no sign of the top.
                    carried = 0;
                } else if (bound - last < LEAST_GAIN) {
                    break;
                }
                last = bound;
            }
            forEachRow(transposed, documentFactors, this::fitTerm);
            momenta.forEach(momentum -> momentum.carry(carried));
            carried += momenta.isEmpty() ? 0 : 1;
        }
        fitDocuments(finalSteps);
        perplexity = Math.exp(-bound());
        return this;
    }

    private void fitDocuments(int steps) {
        Dirichlet.expect(byComponent, termFactors);
        forEachRow(counts, termFactors, (fit, document) -> {
            fit.fitDocument(document, byDocument[document], steps);
            documentFactors.set(document, fit.factors);
        });
    }

    private void fitTerm(RowFit fit, int term) {
        termFactors.get(term, fit.factors);
        fit.share(term);
        for (int component = 0; component < components; component++) {
            byComponent[component][term] = 1.0 / components + fit.factors[component] * fit.sums[component];
        }
    }

    /** The evidence bound, for each token. */
    private double bound() {
        double[] parts = new double[counts.height() + components];
        forEachRow(counts, termFactors, (fit, document) -> {
            documentFactors.get(document, fit.factors);
            parts[document] =
                    fit.logLikelihood(document) - Dirichlet.divergence(byDocument[document], 1.0 / components);
        });
        Workers.runAll(
                components,
                component -> parts[counts.height() + component] =
                        -Dirichlet.divergence(byComponent[component], 1.0 / components));
        return Arrays.stream(parts).sum() / tokens;
    }

    private static void forEachRow(SparseRows rows, Interleaved others, ObjIntConsumer<RowFit> task) {
        int[] runs = rows.runs();
        Workers.runAll(SparseRows.TASKS, part -> {
            RowFit fit = new RowFit(rows, others);
            for (int row = runs[part]; row < runs[part + 1]; row++) {
                task.accept(fit, row);
            }
        });
    }

    /** One thread's work on documents, given the terms' factors, or the other way round. */
    private static final class RowFit {
        /** The current row's, by component. */
        final double[] factors;

        final double[] sums;

        private final SparseRows rows;
        private final Interleaved others;
        private double[] spare = new double[0];

        RowFit(SparseRows rows, Interleaved others) {
            this.rows = rows;
            this.others = others;
            factors = others.newEntries();
            sums = others.newEntries();
        }

        /** Shares out a row's uses, of which each component then has its factor times its sum. */
        void share(int row) {
            others.multiplyRatios(rows.columns[row], rows.values[row], factors, TINY, spareFor(row), sums);
        }

        /** Improves a document's parameters for up to so many steps, and leaves its exp E[ln θ] in the factors. */
        void fitDocument(int document, double[] own, int steps) {
            Dirichlet.expect(own, factors);
            double moved = Double.POSITIVE_INFINITY;
            for (int step = 0; step < steps && moved > 1e-3 * own.length; step++) {
                share(document);
                moved = 0;
                for (int component = 0; component < own.length; component++) {
                    double next = 1.0 / own.length + factors[component] * sums[component];
                    moved += Math.abs(next - own[component]);
                    own[component] = next;
                }
                Dirichlet.expect(own, factors);
            }
        }

        double logLikelihood(int row) {
            double[] uses = rows.values[row];
            double[] mixture = spareFor(row);
            others.mix(rows.columns[row], factors, TINY, mixture);
            double sum = 0;
            for (int cell = 0; cell < uses.length; cell++) {
                sum += uses[cell] * Math.log(mixture[cell]);
            }
            return sum;
        }

        private double[] spareFor(int row) {
            if (spare.length < rows.columns[row].length) {
                spare = new double[Math.max(2 * spare.length, rows.columns[row].length)];
            }
            return spare;
        }
    }
}
