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
 * counts are weighted so that no person dominates. An
 * epoch costs about two steps for each different word of each area, and training runs for a fixed number of epochs. The
 * same corpus and seed give the same bits for any number of threads. Immutable.
 *
 * <pre>{@code
 * AreaVectors trained = PvDbow.create().dimensions(50).alternating(Retrofitting.create()).fit(corpus);
 * }</pre>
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

    /** {@return the method with 100 dimensions and 10 epochs} */
    public static PvDbow create() {
        return new PvDbow();
    }

    /**
     * Sets the length of each vector.
     *
     * @param dimensions from 1 to 10,000; 100 by default, which predicts held-out variants better than the 300 of Rosenfeld and Hinrichs (2023)
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow dimensions(int dimensions) {
        return with(copy -> copy.dimensions = Check.range("dimensions", dimensions, 1, MOST_DIMENSIONS));
    }

    /**
     * Sets the number of passes over the corpus.
     *
     * @param epochs at least 1; 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow epochs(int epochs) {
        return with(copy -> copy.epochs = Check.atLeast("epochs", epochs, 1));
    }

    /**
     * Sets the number of negative samples for each token.
     *
     * @param negatives from 1 to 100; 5 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow negatives(int negatives) {
        return with(copy -> copy.negatives = Check.range("negatives", negatives, 1, 100));
    }

    /**
     * Ignores rare words.
     *
     * @param minCount the fewest uses in the whole corpus, at least 1; 5 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow minCount(int minCount) {
        return with(copy -> copy.minCount = Check.atLeast("minCount", minCount, 1));
    }

    /**
     * Weights down the words above about a share of all tokens.
     *
     * @param share from 0, which turns it off, to 1; 0.001 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow subsampling(double share) {
        return with(copy -> copy.subsampling = Check.range("subsampling", share, 0, 1));
    }

    /**
     * Sets the learning rate at the start, from which it falls in a straight line to zero.
     *
     * @param rate from 0.000001 to 1; 0.02 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public PvDbow learningRate(double rate) {
        return with(copy -> copy.learningRate = Check.range("learningRate", rate, 1e-6, 1));
    }

    /**
     * Seeds the words' starting vectors, the negative samples and the order of training.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public PvDbow seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    PvDbow kernel(Supplier<Kernel> kernel) {
        return with(copy -> copy.kernel = kernel);
    }

    /**
     * {@inheritDoc}
     *
     * @throws org.areaembed.AreaEmbedException if under two words reach the minimum count, or their vectors do not fit in the heap
     */
    @Override
    public AreaVectors fit(Corpus corpus, EpochHook hook) {
        return compute(() -> new PvDbowTraining(corpus, this).run(hook));
    }

    /**
     * Trains as {@link #fit(Corpus)} does, but keeps the word vectors too.
     *
     * @param corpus the counts to learn from
     * @return the vectors of the areas and of the words
     */
    public PvDbowModel fitModel(Corpus corpus) {
        return compute(() -> {
            PvDbowTraining training = new PvDbowTraining(corpus, this);
            return training.model(training.run((epoch, vectors) -> vectors));
        });
    }

    @Override
    public String toString() {
        return "PvDbow(dimensions=" + dimensions + ", epochs=" + epochs + ", negatives="
                + negatives + ", minCount=" + minCount + ", subsampling="
                + Text.number(subsampling) + ", learningRate=" + Text.number(learningRate) + ", seed="
                + seed + ")";
    }
}
