package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * How a corpus's text became tokens, and which tokens were then removed, in sorted order.
 *
 * @param personal the removed tokens that too few people wrote for a file to name them
 */
record Tokenization(SavedTokenizer splitting, List<String> removed, List<String> personal) implements Serializable {

    Tokenizer requireTokenizer() {
        return splitting.require("Corpus");
    }

    Tokenization with(Tokenizer given, List<String> words) {
        return new Tokenization(splitting.with(given, words), removed, personal);
    }

    boolean isRemoved(String token) {
        return Collections.binarySearch(removed, token) >= 0;
    }

    Tokenization removing(List<String> tokens, Predicate<String> isPersonal) {
        Stream<String> ofFew = tokens.stream().filter(isPersonal);
        return new Tokenization(splitting, union(removed, tokens.stream()), union(personal, ofFew));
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
