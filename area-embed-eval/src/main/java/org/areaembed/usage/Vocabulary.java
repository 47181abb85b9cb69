package org.areaembed.usage;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.internal.wording.Text;

/** The written forms of words and their lemmas, each with a number. */
final class Vocabulary {
    final Lemmatizer lemmatizer;
    final Set<String> stopWords;
    final List<String> forms;
    final List<String> lemmas;
    final int[] lemmaOf;

    /** By form, since a stop word can share its lemma with a word that is none. */
    final BitSet isStopForm = new BitSet();

    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    /** The forms are numbered by their positions. */
    Vocabulary(List<String> forms, Lemmatizer lemmatizer, Set<String> stopWords) {
        this.lemmatizer = lemmatizer;
        this.stopWords = stopWords;
        this.forms = forms;
        this.lemmaOf = new int[forms.size()];
        for (int form = 0; form < lemmaOf.length; form++) {
            String lemma = requireNonNull(lemmatizer.lemma(forms.get(form)), "The lemmatizer returned null");
            lemmaOf[form] = numbers.computeIfAbsent(lemma, key -> numbers.size());
            isStopForm.set(form, stopWords.contains(forms.get(form)) || stopWords.contains(lemma));
        }
        this.lemmas = List.copyOf(numbers.keySet());
    }

    /** How the words were treated, which the posts' language may have decided. */
    String describe() {
        return "lemmatizer " + Text.describe(lemmatizer) + ", " + Text.count(stopWords.size(), "stop word");
    }

    /** A lemma's number, or -1. */
    int find(String lemma) {
        return numbers.getOrDefault(lemma, -1);
    }
}
