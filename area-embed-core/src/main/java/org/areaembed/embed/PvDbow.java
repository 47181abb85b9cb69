package org.areaembed.embed;

import java.util.function.Supplier;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.math.Kernel;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;

/**
 * Paragraph vectors with a distributed bag of words (Le and Mikolov, 2014), with each area as one document, as in Hovy
 * and Purschke (2018) and Rosenfeld and Hinrichs (2023). An area's vector learns to predict the words used there
 * against words drawn in proportion to count<sup>0.75</sup>.
 *
 * <p>The objective is that of gensim's {@code Doc2Vec(dm=0)}, but it is minimized over counts and not over tokens, and the
 * counts are {@linkplain org.areaembed.corpus.AreaCounts#weight weighted} so that no person dominates. An
 * epoch costs about two steps for each different word of each area, and training runs for a fixed number of epochs. The
 * same corpus and seed give the same bits for any number of threads. Immutable.
 */
public final class PvDbow extends Computation<PvDbow> implements IterativeEmbedder {
    static final int MOST_DIMENSIONS = 10_000;

    int dimensions = 100;
    int epochs = 10;
    int negatives = 5;
    int minCount = 5;
    double subsampling = 1e-3;
    double learningRate = 0.02;
    long seed = 1;
    Supplier<Kernel> kernel = Kernel::fastest;

    private PvDbow() {}

    public static PvDbow create() {
        return new PvDbow();
    }

    /** The length of each vector; 100 by default, which predicts held-out variants better than the paper's 300. */
    public PvDbow dimensions(int dimensions) {
        return with(copy -> copy.dimensions = Check.range("dimensions", dimensions, 1, MOST_DIMENSIONS));
    }

    /** Passes over the corpus; 10 by default. */
    public PvDbow epochs(int epochs) {
        return with(copy -> copy.epochs = Check.atLeast("epochs", epochs, 1));
    }

    /** Noise words for each token; 5 by default. */
    public PvDbow negatives(int negatives) {
        return with(copy -> copy.negatives = Check.range("negatives", negatives, 1, 100));
    }

    /** Words used fewer times than this in the whole corpus are ignored; 5 by default. */
    public PvDbow minCount(int minCount) {
        return with(copy -> copy.minCount = Check.atLeast("minCount", minCount, 1));
    }

    /** Words above about this share of all tokens are weighted down; 0.001 by default, and 0 turns it off. */
    public PvDbow subsampling(double share) {
        return with(copy -> copy.subsampling = Check.range("subsampling", share, 0, 1));
    }

    /** The rate at the start, from which it falls in a straight line to zero; 0.02 by default. */
    public PvDbow learningRate(double rate) {
        return with(copy -> copy.learningRate = Check.range("learningRate", rate, 1e-6, 1));
    }

    /** 1 by default. */
    public PvDbow seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    PvDbow kernel(Supplier<Kernel> kernel) {
        return with(copy -> copy.kernel = kernel);
    }

    @Override
    public AreaVectors fit(Corpus corpus, EpochHook hook) {
        return compute(() -> new PvDbowTraining(corpus, this).run(hook));
    }

    /** Like {@link #fit(Corpus)}, but keeps the word vectors too. */
    public PvDbowModel fitModel(Corpus corpus) {
        return compute(() -> {
            PvDbowTraining training = new PvDbowTraining(corpus, this);
            return training.model(training.run((epoch, vectors) -> vectors));
        });
    }

    @Override
    public String description() {
        return "PvDbow(dimensions=" + dimensions + ", epochs=" + epochs + ", negatives="
                + negatives + ", minCount=" + minCount + ", subsampling="
                + Text.number(subsampling) + ", learningRate=" + Text.number(learningRate) + ", seed="
                + seed + ")";
    }

    @Override
    public String toString() {
        return description();
    }
}
