package org.areaembed.examples.extensions;

import java.util.List;
import org.areaembed.text.Tokenizer;

/**
 * A tokenizer from outside the library: it takes common endings off the words that another one finds, so that "sodas" counts as
 * "soda". Only {@link #tokenize} is needed. Phrases, saving, merging and the rest come with the interface.
 */
public final class StemmingTokenizer implements Tokenizer {
    private static final long serialVersionUID = 1;
    private static final int SHORTEST_STEM = 3;

    private final List<String> endings;

    /**
     * Makes a stemmer.
     *
     * @param endings the first that fits a word is taken off
     */
    public StemmingTokenizer(String... endings) {
        this.endings = List.of(endings);
    }

    @Override
    public List<String> tokenize(String text) {
        return Tokenizer.words().tokenize(text).stream().map(this::stem).toList();
    }

    private String stem(String word) {
        return endings.stream()
                .filter(ending -> word.endsWith(ending) && word.length() - ending.length() >= SHORTEST_STEM)
                .findFirst()
                .map(ending -> word.substring(0, word.length() - ending.length()))
                .orElse(word);
    }
}
