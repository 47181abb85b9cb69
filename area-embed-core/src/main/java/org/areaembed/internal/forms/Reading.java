package org.areaembed.internal.forms;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.internal.tokens.Phrases.Run;

/**
 * One run of tokens that a form allows, in the tokenizer's own spelling.
 *
 * @param pauses the terms before which the form itself has punctuation
 */
public record Reading(List<Term> terms, BitSet pauses) {
    public static Reading of(String token) {
        return new Reading(List.of(Term.word(token)), new BitSet());
    }

    public int length() {
        return terms.size();
    }

    @Override
    public String toString() {
        return terms.stream().map(Term::toString).collect(Collectors.joining(" "));
    }

    /** Like a phrase, it spans no punctuation but its own. */
    boolean matches(Run text, int start) {
        if (start + length() > text.words().size()) {
            return false;
        }
        for (int term = 0; term < length(); term++) {
            boolean isInterrupted = term > 0 && text.pauses().get(start + term) && !pauses.get(term);
            if (isInterrupted || !terms.get(term).matches(text.words().get(start + term))) {
                return false;
            }
        }
        return true;
    }

    /** Whether it matches all that another reading of the same length does. */
    boolean covers(Reading other) {
        return IntStream.range(0, length()).allMatch(term -> terms.get(term).covers(other.terms.get(term)));
    }
}
