package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.areaembed.internal.forms.Notation;
import org.areaembed.internal.forms.Reading;
import org.areaembed.internal.forms.Rivals;
import org.areaembed.internal.forms.Term;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.wording.Text;

/** Finds which of a corpus's tokens count for each of some rival variants. */
final class Lookup {
    /** For each variant, in sorted order. A plain word is there even if nobody used it. */
    final List<List<String>> tokens = new ArrayList<>();

    /** All that any form matched, and the single words of phrases. */
    final SortedSet<String> words = new TreeSet<>();

    final List<String> contested = new ArrayList<>();

    private final Corpus corpus;

    Lookup(List<Variant> variants, Corpus corpus) {
        this.corpus = corpus;
        List<Rivals.Claim> claims = new ArrayList<>();
        for (int variant = 0; variant < variants.size(); variant++) {
            List<Term> exceptions = variants.get(variant).exceptions().stream()
                    .flatMap(this::readingsOf)
                    .flatMap(reading -> reading.terms().stream())
                    .toList();
            for (Reading reading : variants.get(variant).forms().stream()
                    .flatMap(this::readingsOf)
                    .toList()) {
                for (Rivals.Claim other : claims) {
                    if (other.variant() != variant && other.reading().equals(reading)) {
                        throw new IllegalArgumentException("The tokenizer cannot tell "
                                + Text.quote(variants.get(other.variant()).name()) + " from "
                                + Text.quote(variants.get(variant).name()) + ": both are counted as "
                                + Text.quote(reading.terms().get(0).toString()) + ".");
                    }
                }
                claims.add(new Rivals.Claim(variant, reading, exceptions));
            }
            tokens.add(new ArrayList<>());
        }
        Rivals rivals = new Rivals(claims);
        if (rivals.needsText()) {
            throw new IllegalArgumentException("A pattern of several words was never counted.");
        }
        for (Rivals.Claim claim : claims) {
            Term term = claim.reading().terms().get(0);
            (term.isWord()
                            ? Stream.of(term.start())
                            : Stream.concat(term.among(corpus.vocabulary()), term.among(corpus.removedWords())))
                    .filter(token -> claim.allows(term, token))
                    .forEach(words::add);
        }
        for (String token : words) {
            int owner = rivals.ownerOf(token);
            (owner < 0 ? contested : tokens.get(owner)).add(token);
        }
        List.copyOf(words).stream()
                .filter(token -> token.contains(" "))
                .forEach(phrase -> words.addAll(List.of(phrase.split(" "))));
    }

    private Stream<Reading> readingsOf(String form) {
        return Notation.isUsedIn(form)
                ? Reading.of(
                        form,
                        text -> new Phrases.Run(
                                corpus.tokenization.requireTokenizer().tokenize(text), new BitSet()))
                        .stream()
                : Stream.of(Reading.of(Term.word(corpus.normalize(form))));
    }
}
