package org.areaembed.corpus;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.Text;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/** How a corpus's text became tokens. The tokenizer itself is absent if it was a user's own and the corpus was loaded. */
record Lexicon(
        String description,
        List<String> phrases,
        List<String> removed,
        @Nullable Tokenizer tokenizer) implements Serializable {
    static Lexicon of(Tokenizer tokenizer) {
        return new Lexicon(tokenizer.description(), List.copyOf(tokenizer.phrases()), List.of(), tokenizer);
    }

    Tokenizer requireTokenizer() {
        if (tokenizer == null) {
            throw new AreaEmbedException("This corpus was counted with a tokenizer of your own (" + description
                    + "), which a saved file does not hold. Load it with Corpus.load(file, tokenizer).");
        }
        return tokenizer;
    }

    Lexicon with(Tokenizer given) {
        if (!splitsLike(of(given))) {
            throw new AreaEmbedException("The corpus was counted with " + this + ", not with " + of(given) + ".");
        }
        return new Lexicon(description, phrases, removed, given);
    }

    Lexicon removing(Set<String> tokens) {
        return new Lexicon(
                description,
                phrases,
                Stream.concat(removed.stream(), tokens.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                tokenizer);
    }

    boolean splitsLike(Lexicon other) {
        return description.equals(other.description) && phrases.equals(other.phrases);
    }

    @Override
    public String toString() {
        return description + (phrases.isEmpty() ? "" : " and the phrases " + Text.some(phrases));
    }
}
