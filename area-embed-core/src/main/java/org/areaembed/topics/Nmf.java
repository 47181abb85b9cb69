package org.areaembed.topics;

import org.areaembed.corpus.Corpus;
import org.areaembed.internal.factorization.Factorization;
import org.areaembed.internal.factorization.TfIdf;
import org.areaembed.settings.Computation;

/**
 * Non-negative matrix factorization of tf-idf weights, as in Kuparinen and Scherrer (2024): least squares by coordinate
 * descent, from the start that scikit-learn calls nndsvda. It stops when two iterations each lower the squared error by under
 * 10<sup>-8</sup> of it. Weight can move freely between W and H, so a share depends on the path taken, which is
 * scikit-learn's. An iteration costs components × the counts that are not zero. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * TopicModel model = Nmf.create().components(4).fit(corpus);
 * AreaValues first = model.share(0);
 * }</pre>
 */
public final class Nmf extends Computation<Nmf> implements TopicMethod {
    private int components = 3;
    private long seed = 1;

    private Nmf() {}

    /** {@return the default settings, with three components} */
    public static Nmf create() {
        return new Nmf();
    }

    /**
     * Sets the number of components, which is 3 by default.
     *
     * @param components from 2 to 300
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    @Override
    public Nmf components(int components) {
        return with(copy -> copy.components = TopicModel.checkComponents(components));
    }

    /**
     * Seeds the randomized singular value decomposition that gives the start. The result hardly depends on it.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Nmf seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    @Override
    public TopicModel fit(Corpus corpus) {
        return compute(() -> {
            Documents documents = Documents.of(corpus, components);
            double[] idf = TfIdf.idf(documents.counts, documents.withText());
            Factorization found = new Factorization(TfIdf.of(documents.counts, idf, true), components, seed);
            LinearComponents fitted = new LinearComponents(Components.Kind.NMF, found.h, idf);
            return TopicModel.of(
                    documents, fitted, found.error, toString(), document -> fitted.column(found.w, document));
        });
    }

    @Override
    public String toString() {
        return "Nmf(components=" + components + ", seed=" + seed + ")";
    }
}
