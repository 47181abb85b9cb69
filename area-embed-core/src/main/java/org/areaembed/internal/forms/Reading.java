package org.areaembed.internal.forms;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.internal.tokens.Phrases.Run;
import org.areaembed.internal.wording.Text;

/**
 * One run of tokens that a form allows, in the tokenizer's own spelling.
 *
 * @param pauses the terms before which the form itself has punctuation
 */
public record Reading(List<Term> terms, BitSet pauses) implements Serializable {
    /** Stands for a star while the tokenizer respells a word, so that the letters beside it keep their place in the word. */
    private static final String FILLER = "qxq";

    public static Reading of(Term term) {
        return new Reading(List.of(term), new BitSet());
    }

    /** All readings of a form, whose words {@code split} respells as it does those of a post. */
    public static List<Reading> of(String form, Function<String, Run> split) {
        List<List<List<String>>> typed =
                Notation.isUsedIn(form) ? Notation.readings(form) : List.of(List.of(List.of(form)));
        return typed.stream()
                .map(words -> respelled(words, form, split))
                .distinct()
                .toList();
    }

    public int length() {
        return terms.size();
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

    private static Reading respelled(List<List<String>> words, String form, Function<String, Run> split) {
        List<Term> terms = new ArrayList<>();
        BitSet pauses = new BitSet();
        for (List<String> pieces : words) {
            if (pieces.size() > 1) {
                terms.add(pieces.equals(Term.ANY.pieces()) ? Term.ANY : wildcard(pieces, form, split));
                continue;
            }
            Run run = split.apply(pieces.get(0));
            if (run.words().isEmpty() && run.pauses().isEmpty()) {
                throw Notation.misuse(form, "is never counted: the tokenizer drops " + Text.quote(pieces.get(0)) + ".");
            }
            run.pauses().stream().forEach(pause -> pauses.set(terms.size() + pause));
            run.words().forEach(word -> terms.add(Term.word(word)));
        }
        if (terms.stream().allMatch(Term.ANY::equals)) {
            throw Notation.misuse(form, "is never counted: the tokenizer drops it.");
        }
        pauses.clear(0);
        pauses.clear(terms.size());
        return new Reading(List.copyOf(terms), pauses);
    }

    private static Term wildcard(List<String> pieces, String form, Function<String, Run> split) {
        List<String> whole = split.apply(String.join(FILLER, pieces)).words();
        List<String> respelled = whole.size() == 1 ? List.of(whole.get(0).split(FILLER, -1)) : List.of();
        if (respelled.size() != pieces.size()) {
            // The filler is cut off from a script without spaces, and changed by a transliteration.
            respelled = pieces.stream()
                    .map(piece -> piece.isEmpty()
                            ? ""
                            : String.join(" ", split.apply(piece).words()))
                    .toList();
        }
        for (int piece = 0; piece < pieces.size(); piece++) {
            String own = respelled.get(piece);
            if (own.contains(" ") || own.isEmpty() != pieces.get(piece).isEmpty()) {
                throw Notation.misuse(
                        form,
                        "is never counted: the tokenizer does not keep " + Text.quote(pieces.get(piece))
                                + " within a word.");
            }
        }
        return new Term(respelled);
    }
}
