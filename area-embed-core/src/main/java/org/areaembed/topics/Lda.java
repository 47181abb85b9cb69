package org.areaembed.topics;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;

/**
 * Latent Dirichlet allocation (Blei, Ng and Jordan, 2003) of raw counts, by batch variational Bayes with both priors at one
 * over the number of components, as in scikit-learn. A start ends when ten iterations gain under 2 × 10<sup>-5</sup> nats a token,
 * and of several the one with the least perplexity is kept. An iteration costs components × the counts that are not zero. The
 * number of threads never changes the result. Immutable.
 */
public final class Lda implements TopicMethod {
    /** Most poor optima show early, so a start goes on from the best of some short runs. */
    private static final int PILOTS = 3;

    private static final int PILOT_ITERATIONS = 19;

    private final int components;
    private final int starts;
    private final int iterations;
    private final long seed;
    private final int threads;
    private final Progress progress;

    private Lda(int components, int starts, int iterations, long seed, int threads, Progress progress) {
        this.components = components;
        this.starts = starts;
        this.iterations = iterations;
        this.seed = seed;
        this.threads = threads;
        this.progress = progress;
    }

    /** Three components, and the best of four starts. */
    public static Lda create() {
        return new Lda(3, 4, 200, 1, Workers.available(), Progress.silent());
    }

    @Override
    public Lda components(int components) {
        return new Lda(
                Check.range("components", components, 2, TopicModel.MOST_COMPONENTS),
                starts,
                iterations,
                seed,
                threads,
                progress);
    }

    public Lda starts(int starts) {
        return new Lda(components, Check.atLeast("starts", starts, 1), iterations, seed, threads, progress);
    }

    /** The most iterations of one start; 200 by default. */
    public Lda iterations(int iterations) {
        return new Lda(components, starts, Check.atLeast("iterations", iterations, 1), seed, threads, progress);
    }

    /** 1 by default. */
    public Lda seed(long seed) {
        return new Lda(components, starts, iterations, seed, threads, progress);
    }

    /** All processors by default. */
    public Lda threads(int threads) {
        return new Lda(components, starts, iterations, seed, Check.atLeast("threads", threads, 1), progress);
    }

    public Lda progress(Progress listener) {
        return new Lda(components, starts, iterations, seed, threads, listener);
    }

    @Override
    public TopicModel fit(Corpus corpus) {
        Documents documents = new Documents(corpus, components);
        LdaFit fit = fit(documents.counts);
        return TopicModel.of(
                documents, fit.components, fit.perplexity(), toString(), document -> fit.byDocument[document]);
    }

    /** Fits documents that are given as the numbers of their terms, from 0 to {@code vocabulary - 1}, and the uses of each. */
    public LdaFit fit(int[][] terms, double[][] uses, int vocabulary) {
        return fit(SparseRows.ofCounts(terms, uses, vocabulary));
    }

    private LdaFit fit(SparseRows counts) {
        SparseRows transposed = counts.transposed();
        return Workers.within(threads, null, () -> {
            Map.Entry<VariationalLda, Double> best = IntStream.range(0, starts)
                    .mapToObj(start -> {
                        VariationalLda run = IntStream.range(0, PILOTS)
                                .mapToObj(pilot -> new VariationalLda(
                                        counts, transposed, components, new Rng(seed, (long) start * PILOTS + pilot)))
                                .map(pilot -> Map.entry(pilot, pilot.run(Math.min(PILOT_ITERATIONS, iterations))))
                                .min(Map.Entry.comparingByValue())
                                .orElseThrow()
                                .getKey();
                        double perplexity = run.run(iterations);
                        progress.update("LDA", start + 1, starts);
                        return Map.entry(run, perplexity);
                    })
                    .min(Map.Entry.comparingByValue())
                    .orElseThrow();
            double[][] parameters = new double[components][counts.width];
            IntStream.range(0, components)
                    .forEach(component -> Arrays.setAll(
                            parameters[component], term -> best.getKey().byTerm[term * components + component]));
            double[] termShares = Vectors.shares(Stream.of(transposed.values)
                    .mapToDouble(uses -> Arrays.stream(uses).sum())
                    .toArray());
            return new LdaFit(new LdaComponents(parameters, termShares), best.getKey().byDocument, best.getValue());
        });
    }

    @Override
    public String toString() {
        return "Lda(components=" + components + ", starts=" + starts + ", iterations=" + iterations + ", seed=" + seed
                + ")";
    }
}
