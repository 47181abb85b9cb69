package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.Forms;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.forms.Reading;
import org.areaembed.internal.forms.Rivals;
import org.areaembed.internal.forms.Term;
import org.areaembed.internal.tokenizers.MarkingTokenizer;
import org.areaembed.internal.wording.Text;

/** Finds what counts for each of some rival variants in a corpus: its words, or the marks that were left while collecting. */
final class Lookup {
    final List<Forms> variants;
    final Rivals rivals;

    private final Corpus corpus;

    Lookup(List<Forms> variants, Corpus corpus) {
        this.variants = variants;
        this.corpus = corpus;
        rivals = new Rivals(variants, this::readingsOf);
    }

    static Lookup of(String form, Corpus corpus) {
        return new Lookup(List.of(Forms.of(form.strip())), corpus);
    }

    /** The tokens that some form matches, removed ones too. A plain word is there even if nobody used it. */
    NavigableSet<String> matched() {
        return matchesAmong(corpus.vocabulary(), corpus.removedWords());
    }

    /** A column for each variant, and a last one for what is contested. */
    List<Column> columns() {
        return rivals.needsText() ? marks() : words();
    }

    private List<Column> words() {
        List<List<String>> owned = Stream.<List<String>>generate(ArrayList::new)
                .limit(variants.size() + 1L)
                .toList();
        for (String token : matched()) {
            int owner = rivals.ownerOf(token);
            owned.get(owner == Rivals.CONTESTED ? variants.size() : owner).add(token);
        }
        return owned.stream().map(tokens -> new Column(corpus.counts, tokens)).toList();
    }

    private List<Column> marks() {
        MarkedSets marked = corpus.marks.sets();
        // Respelling every counted set is slow, so the forms are first sought as they were typed.
        List<String> marks = marked.marksOf(variants, typed -> typed)
                .or(() -> marked.marksOf(variants, this::respelled))
                .orElseThrow(this::neverCounted);
        // A loaded corpus does not know which rare words were removed, and must answer as the original does.
        List<String> shareable = corpus.tokenization.shareableRemoved();
        List<String> removed = matchesAmong(List.of(), shareable).stream()
                .filter(shareable::contains)
                .toList();
        if (!removed.isEmpty()) {
            throw new IllegalArgumentException(Text.quote(phrase())
                    + " has no count, because these words were removed from the corpus: " + Text.some(removed) + ".");
        }
        return marks.stream()
                .map(mark -> new Column(corpus.marks.counts(), List.of(mark)))
                .toList();
    }

    /** The readings of a variant's forms, and those of its exceptions. */
    private List<Set<Reading>> respelled(Forms variant) {
        return Stream.of(variant.forms(), variant.exceptions())
                .map(typed -> typed.stream()
                        .flatMap(form -> readingsOf(form).stream())
                        .collect(Collectors.toSet()))
                .toList();
    }

    private NavigableSet<String> matchesAmong(List<String> sorted, List<String> moreSorted) {
        NavigableSet<String> matched = new TreeSet<>();
        for (Rivals.Claim claim : rivals.slots()) {
            Term term = claim.reading().terms().get(0);
            (term.isWord() ? Stream.of(term.start()) : Stream.concat(term.among(sorted), term.among(moreSorted)))
                    .filter(token -> claim.allows(term, token))
                    .forEach(matched::add);
        }
        return matched;
    }

    private List<Reading> readingsOf(String form) {
        // A known token stands for itself, and needs no tokenizer.
        return corpus.isToken(form) && !FormSyntax.isUsedIn(form)
                ? List.of(Reading.of(form))
                : MarkingTokenizer.spellerOf(corpus.tokenization.requireTokenizer())
                        .readingsOf(form);
    }

    private String phrase() {
        return variants.stream()
                .flatMap(variant -> variant.forms().stream())
                .filter(form -> readingsOf(form).stream().anyMatch(reading -> reading.length() > 1))
                .findFirst()
                .orElseThrow();
    }

    private IllegalArgumentException neverCounted() {
        boolean isAlone = variants.size() == 1;
        return new IllegalArgumentException(
                Text.quote(phrase()) + " was never counted" + (isAlone ? "" : " in this set")
                        + (phrase().contains(" ") || FormSyntax.isUsedIn(phrase())
                                ? ""
                                : ": the tokenizer splits it into "
                                        + corpus.tokenization.requireTokenizer().tokenize(phrase()))
                        + ". A phrase or pattern needs running text, so count the posts again with areas.collect(posts, "
                        + (isAlone
                                ? "variants.tokenizer()), where it is a form of the variants"
                                        + (FormSyntax.isUsedIn(phrase())
                                                ? "."
                                                : ", or list it with the tokenizer's phrases(...).")
                                : "Variants.of(set).tokenizer()), or with the tokenizer() of a longer list that has the set."));
    }
}
