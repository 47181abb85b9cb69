package org.areaembed.topics;

import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;

/**
 * Non-negative matrix factorization of tf-idf weights, as in Kuparinen and Scherrer (2024): least squares by coordinate
 * descent, from the start that scikit-learn calls nndsvda. It stops when two iterations each lower the squared error by under
 * 10<sup>-8</sup> of it. Weight can move freely between W and H, so a share depends on the path taken, which is
 * scikit-learn's, as in the paper. An iteration costs components × the counts that are not zero. The number of threads never changes the result. Immutable.
 */
public final class Nmf implements TopicMethod {
    static final double TOLERANCE = 1e-8;

    private final int components;
    private final long seed;
    private final int threads;

    private Nmf(int components, long seed, int threads) {
        this.components = components;
        this.seed = seed;
        this.threads = threads;
    }

    /** Three components. */
    public static Nmf create() {
        return new Nmf(3, 1, Workers.available());
    }

    @Override
    public Nmf components(int components) {
        return new Nmf(Check.range("components", components, 2, TopicModel.MOST_COMPONENTS), seed, threads);
    }

    /** Seeds the search for the start, which it hardly changes; 1 by default. */
    public Nmf seed(long seed) {
        return new Nmf(components, seed, threads);
    }

    /** All processors by default. */
    public Nmf threads(int threads) {
        return new Nmf(components, seed, Check.atLeast("threads", threads, 1));
    }

    @Override
    public TopicModel fit(Corpus corpus) {
        Documents documents = new Documents(corpus, components);
        double[] idf = TfIdf.idf(documents.counts, documents.withText());
        return Workers.within(threads, null, () -> {
            Factorization found = new Factorization(TfIdf.of(documents.counts, idf, true), components, TOLERANCE, seed);

            NmfComponents fitted = new NmfComponents(found.h, idf);
            return TopicModel.of(
                    documents,
                    fitted,
                    found.error,
                    toString(),
                    document -> fitted.withoutNoise(Stream.of(found.w)
                            .mapToDouble(weights -> weights[document])
                            .toArray()));
        });
    }

    @Override
    public String toString() {
        return "Nmf(components=" + components + ", seed=" + seed + ")";
    }
}
