package org.areaembed.topics;

import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.factorization.VariationalLda;
import org.areaembed.internal.factorization.Vectors;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Computation;

/**
 * Latent Dirichlet allocation (Blei, Ng and Jordan, 2003) of raw counts, by batch variational Bayes with both priors at one
 * over the number of components, as in scikit-learn. A start ends when ten iterations gain under 2 × 10<sup>-5</sup> nats a token,
 * and of several the one with the least perplexity is kept. An iteration costs components × the counts that are not zero.
 * From two million such counts, the iterations have momentum, and only the start that leads after 19 of them goes on.
 * Immutable and safe to share between threads.
 *
 * <pre>{@code
 * TopicModel model = Lda.create().components(4).starts(1).fit(corpus);
 * Ranking terms = model.topTerms(0, 10);
 * }</pre>
 */
public final class Lda extends Computation<Lda> implements TopicMethod {
    private int components = 3;
    private int starts = 4;
    private int iterations = 200;
    private long seed = 1;

    private Lda() {}

    /** {@return the default settings: three components, and the best of four starts} */
    public static Lda create() {
        return new Lda();
    }

    /**
     * Sets the number of components, which is 3 by default.
     *
     * @param components from 2 to 300
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    @Override
    public Lda components(int components) {
        return with(copy -> copy.components = TopicModel.checkComponents(components));
    }

    /**
     * Sets how often the fit starts from random values, which is 4 by default. Each start takes about as long as the first, but in a
     * large corpus only the best is run to its end.
     *
     * @param starts at least 1
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public Lda starts(int starts) {
        return with(copy -> copy.starts = Check.atLeast("starts", starts, 1));
    }

    /**
     * Limits the iterations of one start, to 200 by default.
     *
     * @param iterations at least 1
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public Lda iterations(int iterations) {
        return with(copy -> copy.iterations = Check.atLeast("iterations", iterations, 1));
    }

    /**
     * Seeds the starts.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Lda seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    @Override
    public TopicModel fit(Corpus corpus) {
        return compute(() -> {
            Documents documents = Documents.of(corpus, components);
            VariationalLda fit = VariationalLda.best(documents.counts, components, starts, iterations, seed);

            double[] termShares = Vectors.shares(documents.counts.totals(IntStream.range(0, documents.size())));
            Components found = new LdaComponents(fit.byComponent, termShares);
            return TopicModel.of(documents, found, fit.perplexity(), toString(), document -> fit.byDocument[document]);
        });
    }

    @Override
    public String toString() {
        return "Lda(components=" + components + ", starts=" + starts + ", iterations=" + iterations + ", seed=" + seed
                + ")";
    }
}
