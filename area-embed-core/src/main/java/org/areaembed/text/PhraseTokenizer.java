package org.areaembed.text;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.tokens.Phrases;

/** Any tokenizer, with some runs of its tokens joined. */
final class PhraseTokenizer implements Tokenizer {
    private static final long serialVersionUID = 1;

    private final Tokenizer words;
    private final List<String> typed;
    private final Phrases phrases;

    PhraseTokenizer(Tokenizer words, List<String> typed) {
        if (!words.keepsWordsWhole()) {
            throw new IllegalArgumentException(
                    "Phrases need a tokenizer that keeps words whole, not " + words.description());
        }
        this.words = words;
        this.typed = typed;
        phrases = new Phrases(typed.stream().map(phrase -> new Phrases.Run(words.tokenize(phrase), new BitSet())));
    }

    @Override
    public List<String> tokenize(String text) {
        return phrases.join(new Phrases.Run(words.tokenize(text), new BitSet()));
    }

    @Override
    public String normalize(String word) {
        return words.tokenize(word).size() > 1 ? Tokenizer.super.normalize(word) : words.normalize(word);
    }

    @Override
    public List<String> phrases() {
        return Stream.concat(words.phrases().stream(), phrases.list().stream())
                .sorted()
                .toList();
    }

    @Override
    public Tokenizer phrases(Collection<String> added) {
        return words.phrases(Stream.concat(typed.stream(), added.stream()).toList());
    }

    @Override
    public String description() {
        return words.description();
    }
}
