package org.areaembed.embed;

import java.util.List;
import org.areaembed.corpus.Corpus;

/** An embedder made of others, with a description that names them. */
record ComposedEmbedder(String description, List<String> listedWords, Embedder steps) implements Embedder {
    @Override
    public AreaVectors fit(Corpus corpus) {
        return steps.fit(corpus);
    }

    @Override
    public String toString() {
        return description;
    }
}
