package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * How a corpus's text became tokens, and which tokens were then removed, in sorted order.
 *
 * @param personal the removed tokens that too few people wrote for a file to name them
 */
record Lexicon(SavedTokenizer splitting, List<String> removed, List<String> personal) implements Serializable {
    static Lexicon of(Tokenizer tokenizer) {
        return new Lexicon(SavedTokenizer.of(tokenizer), List.of(), List.of());
    }

    Tokenizer requireTokenizer() {
        return splitting.require("Corpus");
    }

    Lexicon with(Tokenizer given) {
        return new Lexicon(splitting.with(given), removed, personal);
    }

    boolean isRemoved(String token) {
        return Collections.binarySearch(removed, token) >= 0;
    }

    Lexicon removing(Set<String> tokens, Predicate<String> isPersonal) {
        return new Lexicon(
                splitting,
                union(removed, tokens.stream()),
                union(personal, tokens.stream().filter(isPersonal)));
    }

    List<String> shareableRemoved() {
        return removed.stream()
                .filter(token -> Collections.binarySearch(personal, token) < 0)
                .toList();
    }

    private static List<String> union(List<String> some, Stream<String> more) {
        return Stream.concat(some.stream(), more).distinct().sorted().toList();
    }
}
