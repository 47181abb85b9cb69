package org.areaembed.embed;

import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Reducer;

/** Makes a vector for each area of a corpus. A lambda will do; build its result with {@link AreaVectors#of}. */
@FunctionalInterface
public interface Embedder {
    AreaVectors fit(Corpus corpus);

    /** Smooths once the vectors are made. */
    default Embedder then(Smoother smoother) {
        return new ComposedEmbedder(
                description() + ".then(" + smoother.description() + ")",
                listedWords(),
                corpus -> fit(corpus).smooth(smoother));
    }

    /** Reduces once the vectors are made. */
    default Embedder then(Reducer reducer) {
        return new ComposedEmbedder(
                description() + ".then(" + reducer.description() + ")",
                listedWords(),
                corpus -> fit(corpus).reduce(reducer));
    }

    /**
     * The words that this method reads from a list of its own, as {@link VariantPreference} does. A comparison that
     * predicts some of them removes a fifth at a time, and not all at once.
     */
    default List<String> listedWords() {
        return List.of();
    }

    /** How results name this method. */
    default String description() {
        return Text.nameOf(this);
    }
}
