package org.areaembed.embed;

import org.areaembed.corpus.Corpus;

/** An embedder that trains in epochs, and lets a caller change the vectors between them. */
public interface IterativeEmbedder extends Embedder {
    /** Called after every epoch, the last one included. */
    @FunctionalInterface
    interface EpochHook {
        /**
         * Returns the vectors to train on from here or, after the last epoch, the result. Epochs count from 1.
         */
        AreaVectors afterEpoch(int epoch, AreaVectors vectors);
    }

    AreaVectors fit(Corpus corpus, EpochHook hook);

    @Override
    default AreaVectors fit(Corpus corpus) {
        return fit(corpus, (epoch, vectors) -> vectors);
    }

    /** Smooths after every epoch, under one learning-rate schedule, as Rosenfeld and Hinrichs (2023) propose. */
    default Embedder alternating(Smoother smoother) {
        Smoother step = smoother.betweenEpochs();
        String description = description() + ".alternating(" + step.description() + ")";
        return new ComposedEmbedder(
                description,
                listedWords(),
                corpus -> fit(corpus, (epoch, vectors) -> vectors.smooth(step)).describedAs(description));
    }
}
