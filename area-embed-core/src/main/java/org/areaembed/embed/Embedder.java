package org.areaembed.embed;

import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Reducer;

/**
 * Makes a vector for each area of a corpus. A lambda will do; build its result with {@link AreaVectors#of}.
 *
 * <pre>{@code
 * Embedder length = counts -> {
 *     Map<String, float[]> result = new HashMap<>();
 *     for (String id : counts.ids()) {
 *         if (counts.postCount(id) > 0) {
 *             result.put(id, new float[] {(float) counts.tokenCount(id) / counts.postCount(id)});
 *         }
 *     }
 *     return AreaVectors.of(counts, "tokens per post", result);
 * };
 * AreaVectors smoothed = length.named("tokens per post").then(Retrofitting.create()).fit(corpus);
 * }</pre>
 *
 * <p>An embedder must give the same bits for the same corpus, and be safe to call from several threads. One that takes long can extend
 * {@link org.areaembed.settings.Computation} for its threads and its progress.
 */
@FunctionalInterface
public interface Embedder {
    /**
     * Makes the vectors.
     *
     * @param corpus the counts to learn from
     * @return vectors over the areas of the corpus
     */
    AreaVectors fit(Corpus corpus);

    /**
     * {@return an embedder that smooths once the vectors are made}
     *
     * @param smoother applied as by {@link AreaVectors#smooth}
     */
    default Embedder then(Smoother smoother) {
        return new ComposedEmbedder(
                description() + ".then(" + smoother.description() + ")",
                listedWords(),
                corpus -> fit(corpus).smooth(smoother));
    }

    /**
     * {@return an embedder that reduces once the vectors are made}
     *
     * @param reducer applied as by {@link AreaVectors#reduce}
     */
    default Embedder then(Reducer reducer) {
        return new ComposedEmbedder(
                description() + ".then(" + reducer.description() + ")",
                listedWords(),
                corpus -> fit(corpus).reduce(reducer));
    }

    /**
     * {@return this embedder under another description, which is also the method in its vectors' provenance}
     *
     * @param name it should hold any settings and the seed
     */
    default Embedder named(String name) {
        return new ComposedEmbedder(name, listedWords(), corpus -> fit(corpus).describedAs(name));
    }

    /**
     * {@return the words that this method reads from a list of its own, as {@link VariantPreference} does; none by default} A
     * comparison that predicts some of them removes a fifth at a time, and not all at once.
     */
    default List<String> listedWords() {
        return List.of();
    }

    /** {@return how results name this method; by default its own {@code toString}, or else its class, or "custom" for a lambda} */
    default String description() {
        return Text.describe(this);
    }
}
