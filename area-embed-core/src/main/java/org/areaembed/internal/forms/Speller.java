package org.areaembed.internal.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.tokens.Phrases.Run;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.internal.wording.Text;

/**
 * Respells forms as a tokenizer does the words of a post, so that {@code Lijep*} finds what "Lijepo" was counted as.
 *
 * @param normalize gives the token of one word
 */
public record Speller(Splitter splitter, UnaryOperator<String> normalize, boolean keepsWordsWhole) {
    /** Stands for a star while a word is respelled, so that the letters beside it keep their place in the word. */
    private static final String FILLER = "qxq";

    /** Throws {@link IllegalArgumentException} if the tokenizer can never give what the form asks for. */
    public List<Reading> readingsOf(String form) {
        if (!FormSyntax.isUsedIn(form)) {
            return List.of(
                    keepsWordsWhole && splitter.split(form).words().size() > 1
                            ? respelled(List.of(List.of(form)), form)
                            : Reading.of(normalize.apply(form)));
        }
        if (!keepsWordsWhole) {
            throw FormSyntax.misuse(form, "needs a tokenizer that keeps words whole.");
        }
        return FormSyntax.readings(form).stream()
                .map(words -> respelled(words, form))
                .distinct()
                .toList();
    }

    private Reading respelled(List<List<String>> words, String form) {
        List<Term> terms = new ArrayList<>();
        BitSet pauses = new BitSet();
        for (int word = 0; word < words.size(); ) {
            if (words.get(word).size() > 1) {
                terms.add(wildcard(words.get(word++), form));
                continue;
            }
            // Plain words that follow each other are split together, since the tokenizer may list them as a phrase.
            List<String> plain = new ArrayList<>();
            while (word < words.size() && words.get(word).size() == 1) {
                plain.add(words.get(word++).get(0));
            }
            String text = String.join(" ", plain);
            Run run = splitter.split(text);
            if (run.words().isEmpty() && run.pauses().isEmpty()) {
                throw FormSyntax.misuse(form, "is never counted: the tokenizer drops " + Text.quote(text) + ".");
            }
            run.pauses().stream().forEach(pause -> pauses.set(terms.size() + pause));
            for (String token : run.words()) {
                terms.add(Term.word(text.contains(token) ? token : Placeholders.refuseFor(text, token)));
            }
        }
        if (terms.stream().allMatch(Term.ANY::equals)) {
            throw FormSyntax.misuse(form, "is never counted: the tokenizer drops it.");
        }
        pauses.clear(0);
        pauses.clear(terms.size());
        return new Reading(List.copyOf(terms), pauses);
    }

    private Term wildcard(List<String> pieces, String form) {
        if (pieces.equals(Term.ANY.pieces())) {
            return Term.ANY;
        }
        List<String> whole = splitter.split(String.join(FILLER, pieces)).words();
        List<String> respelled = whole.size() == 1 ? List.of(whole.get(0).split(FILLER, -1)) : List.of();
        if (respelled.size() != pieces.size()) {
            // The filler is cut off from a script without spaces, and changed by a transliteration.
            respelled = pieces.stream().map(this::alone).toList();
        }
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (respelled.get(piece).isEmpty() != pieces.get(piece).isEmpty()) {
                throw FormSyntax.misuse(
                        form,
                        "is never counted: the tokenizer does not keep " + Text.quote(pieces.get(piece))
                                + " within a word.");
            }
        }
        if (!Privacy.mayBeWord(String.join("", respelled))) {
            throw FormSyntax.misuse(form, "is never counted: a wildcard matches no handle, link or address.");
        }
        return new Term(respelled);
    }

    /** Empty unless the piece stays one token, with its punctuation. */
    private String alone(String piece) {
        List<String> tokens =
                piece.isEmpty() ? List.of() : splitter.split(piece).words();
        return tokens.size() == 1 && !Placeholders.contains(tokens.get(0)) && signsIn(tokens.get(0)) >= signsIn(piece)
                ? tokens.get(0)
                : "";
    }

    private static long signsIn(String text) {
        return text.chars()
                .filter(c -> c < 128 && !Character.isLetterOrDigit(c))
                .count();
    }
}
