package org.areaembed.embed;

import java.util.List;
import org.areaembed.corpus.Corpus;

/**
 * An embedder that trains in epochs, and lets a caller change the vectors between them.
 *
 * <pre>{@code
 * AreaVectors smoothed = PvDbow.create().alternating(Retrofitting.create()).fit(corpus);
 * }</pre>
 */
@FunctionalInterface
public interface IterativeEmbedder extends Embedder {
    /** Called after every epoch, the last one included. */
    @FunctionalInterface
    interface EpochHook {
        /**
         * Sees or changes the vectors, on the thread that called {@code fit}.
         *
         * @param epoch the epoch that has ended, from 1
         * @param vectors the vectors so far
         * @return the vectors to train on from here, with the same length; after the last epoch, the result
         */
        AreaVectors afterEpoch(int epoch, AreaVectors vectors);
    }

    /**
     * Trains, and goes on after each epoch from the vectors that the hook returns.
     *
     * @param corpus the counts to learn from
     * @param hook called after every epoch
     * @return what the hook returned after the last epoch
     */
    AreaVectors fit(Corpus corpus, EpochHook hook);

    @Override
    default AreaVectors fit(Corpus corpus) {
        return fit(corpus, (epoch, vectors) -> vectors);
    }

    /**
     * {@return an embedder that smooths after every epoch, under one learning-rate schedule} Rosenfeld and Hinrichs (2023) propose this.
     *
     * @param smoother applied in its form {@link Smoother#betweenEpochs()}
     */
    default Embedder alternating(Smoother smoother) {
        Smoother step = smoother.betweenEpochs();
        String description = description() + ".alternating(" + step.description() + ")";
        return new ComposedEmbedder(
                description,
                listedWords(),
                corpus -> fit(corpus, (epoch, vectors) -> vectors.smooth(step)).describedAs(description));
    }

    @Override
    default IterativeEmbedder named(String name) {
        record Named(String description, List<String> listedWords, IterativeEmbedder base)
                implements IterativeEmbedder {
            @Override
            public AreaVectors fit(Corpus corpus, EpochHook hook) {
                return base.fit(corpus, (epoch, vectors) -> hook.afterEpoch(epoch, vectors.describedAs(description)));
            }

            @Override
            public String toString() {
                return description;
            }
        }
        return new Named(name, listedWords(), this);
    }
}
