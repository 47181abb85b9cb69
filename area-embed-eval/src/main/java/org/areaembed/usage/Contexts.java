package org.areaembed.usage;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.factorization.SparseRows;

/** The words around each example of a sample, as terms that are numbered for this sample alone. */
final class Contexts {
    /** How often each term occurs in each example. */
    final SparseRows counts;

    /** The lemma of each term; a written form of the target itself has -1. */
    final int[] lemmas;

    private Contexts(SparseRows counts, int[] lemmas) {
        this.counts = counts;
        this.lemmas = lemmas;
    }

    /** Every word of the window, and the target as it was written. */
    static Contexts ofAllWords(WordSample sample, Vocabulary vocabulary, int window) {
        return of(sample, vocabulary, window, false);
    }

    /** Without stop words and the target. */
    static Contexts ofContentWords(WordSample sample, Vocabulary vocabulary, int window) {
        return of(sample, vocabulary, window, true);
    }

    static int start(int position, int window) {
        return Math.max(0, position - window);
    }

    static int end(int position, int window, int[] text) {
        return Math.min(text.length, position + window + 1);
    }

    private static Contexts of(WordSample sample, Vocabulary vocabulary, int window, boolean isContentOnly) {
        int target = sample.lemma;
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        int[][] terms = new int[sample.size()][];

        for (int row = 0; row < terms.length; row++) {
            int[] text = sample.posts.get(row).words;
            int position = sample.positions[row];
            terms[row] = IntStream.range(start(position, window), end(position, window, text))
                    .filter(at -> !isContentOnly
                            || !(vocabulary.isStopForm.get(text[at]) || vocabulary.lemmaOf[text[at]] == target))
                    .map(at -> numbers.computeIfAbsent(
                            at == position ? ~text[at] : vocabulary.lemmaOf[text[at]], key -> numbers.size()))
                    .toArray();
        }
        return new Contexts(
                SparseRows.counting(terms, numbers.size()),
                numbers.keySet().stream().mapToInt(key -> Math.max(-1, key)).toArray());
    }
}
