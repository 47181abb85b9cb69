package org.areaembed.embed;

import org.areaembed.corpus.Corpus;
import org.areaembed.internal.Text;
import org.areaembed.reduce.Reducer;

/** Makes a vector for each area of a corpus. A lambda will do; build its result with {@link AreaVectors#of}. */
@FunctionalInterface
public interface Embedder {
    AreaVectors fit(Corpus corpus);

    /** Smooths once the vectors are made. */
    default Embedder then(Smoother smoother) {
        return new ComposedEmbedder(
                description() + ".then(" + smoother.description() + ")",
                corpus -> fit(corpus).smooth(smoother));
    }

    /** Reduces once the vectors are made. */
    default Embedder then(Reducer reducer) {
        return new ComposedEmbedder(
                description() + ".then(" + reducer.description() + ")",
                corpus -> fit(corpus).reduce(reducer));
    }

    /** How results name this method. */
    default String description() {
        return Text.nameOf(this);
    }
}
