package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/** How a corpus's text became tokens, and which tokens were then removed, in sorted order. */
record Lexicon(SavedTokenizer splitting, List<String> removed) implements Serializable {
    static Lexicon of(Tokenizer tokenizer) {
        return new Lexicon(SavedTokenizer.of(tokenizer), List.of());
    }

    Tokenizer requireTokenizer() {
        return splitting.require("Corpus");
    }

    Lexicon with(Tokenizer given) {
        return new Lexicon(splitting.with(given), removed);
    }

    boolean isRemoved(String token) {
        return Collections.binarySearch(removed, token) >= 0;
    }

    Lexicon removing(Set<String> tokens) {
        return new Lexicon(
                splitting,
                Stream.concat(removed.stream(), tokens.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }
}
