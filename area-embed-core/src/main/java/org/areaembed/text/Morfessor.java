package org.areaembed.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import org.areaembed.Progress;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;

/**
 * Morfessor Baseline (Creutz and Lagus, 2005; Virpioja et al., 2013): finds the morphs that describe some words most
 * briefly, by recursive splitting. Each word counts once, however common. It stops when a pass saves under 0.005 nats a
 * word, and undoes a pass that saved nothing. A pass costs about the square of each word's length. Immutable.
 */
public final class Morfessor {
    private static final double LEAST_GAIN = 0.005;
    private static final int LONGEST_WORD = 100;

    private final long seed;
    private final Progress progress;

    private Morfessor(long seed, Progress progress) {
        this.seed = seed;
        this.progress = progress;
    }

    public static Morfessor create() {
        return new Morfessor(1, Progress.silent());
    }

    /** Seeds the order of the words in each pass; 1 by default. */
    public Morfessor seed(long seed) {
        return new Morfessor(seed, progress);
    }

    public Morfessor progress(Progress listener) {
        return new Morfessor(seed, listener);
    }

    /** Give it a corpus's {@code listableWords()}, since any word may be saved whole as a morph. Words of over 100 characters are ignored. */
    public MorfessorModel fit(Collection<String> vocabulary) {
        List<String> words = vocabulary.stream()
                .filter(word -> !word.isEmpty() && word.length() <= LONGEST_WORD)
                .distinct()
                .sorted()
                .toList();
        Check.atLeast("The number of words", words.size(), 1);
        MorphSplitter splitter = new MorphSplitter(words);
        List<Double> costs = new ArrayList<>(List.of(splitter.lexicon.cost()));
        SortedMap<String, Integer> best = splitter.lexicon.snapshot();
        for (double gain = Double.POSITIVE_INFINITY; gain >= LEAST_GAIN * words.size(); ) {
            progress.update("Morfessor", costs.size() - 1, Progress.UNKNOWN);
            for (int word : new Rng(seed, costs.size()).permutation(words.size())) {
                Workers.stopIfInterrupted();
                splitter.resplit(words.get(word));
            }
            gain = costs.get(costs.size() - 1) - splitter.lexicon.cost();
            if (gain > 1e-6) {
                costs.add(splitter.lexicon.cost());
                best = splitter.lexicon.snapshot();
            }
        }
        progress.update("Morfessor", costs.size(), costs.size());
        return new MorfessorModel(best, costs);
    }

    @Override
    public String toString() {
        return "Morfessor(seed=" + seed + ")";
    }
}
