package org.areaembed.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import org.areaembed.Progress;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.tokens.MorphSplitter;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;

/**
 * Morfessor Baseline (Creutz and Lagus, 2005; Virpioja et al., 2013): finds the morphs that describe some words most
 * briefly, by recursive splitting. Each word counts once, however common. It stops when a pass saves under 0.005 nats a
 * word, and undoes a pass that saved nothing. A pass costs about the square of each word's length. Immutable.
 *
 * <pre>{@code
 * MorfessorModel morphs = Morfessor.create().fit(corpus.listableWords());
 * Tokenizer byMorphs = Tokenizer.words().segmentedBy(morphs);
 * }</pre>
 */
public final class Morfessor extends Computation<Morfessor> {
    private static final double LEAST_GAIN = 0.005;
    private static final int LONGEST_WORD = 100;

    private long seed = 1;

    private Morfessor() {}

    /** {@return the method with its default seed} */
    public static Morfessor create() {
        return new Morfessor();
    }

    /**
     * Seeds the order of the words in each pass.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Morfessor seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Learns the morphs, on one thread. Any word may be kept whole as a morph, so give only words that may be shared.
     *
     * @param vocabulary such as a corpus's {@code listableWords()}; words of over 100 characters are ignored
     * @return the model
     * @throws IllegalArgumentException if there is no word
     */
    public MorfessorModel fit(Collection<String> vocabulary) {
        List<String> words = vocabulary.stream()
                .filter(word -> !word.isEmpty() && word.length() <= LONGEST_WORD)
                .distinct()
                .sorted()
                .toList();
        Check.atLeast("The number of words", words.size(), 1);
        return compute(() -> train(words));
    }

    private MorfessorModel train(List<String> words) {
        MorphSplitter splitter = new MorphSplitter(words);
        List<Double> costs = new ArrayList<>(List.of(splitter.lexicon.cost()));
        SortedMap<String, Integer> best = splitter.lexicon.snapshot();
        for (double gain = Double.POSITIVE_INFINITY; gain >= LEAST_GAIN * words.size(); ) {
            report("Morfessor", costs.size() - 1, Progress.UNKNOWN);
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
        report("Morfessor", costs.size(), costs.size());
        return new MorfessorModel(
                best, costs, Provenance.of(toString(), Hashes.fingerprint(out -> out.putStrings(words))));
    }

    @Override
    public String toString() {
        return "Morfessor(seed=" + seed + ")";
    }
}
