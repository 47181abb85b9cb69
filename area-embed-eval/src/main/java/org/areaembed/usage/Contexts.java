package org.areaembed.usage;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.factorization.SparseRows;

/**
 * The words around each example of a sample, as terms that are numbered for this sample alone.
 *
 * @param counts how often each term occurs in each example
 * @param lemmas the lemma of each term; a written form of the target itself has -1
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record Contexts(SparseRows counts, int[] lemmas) {
    static int start(int position, int window) {
        return Math.max(0, position - window);
    }

    static int end(int position, int window, int[] text) {
        return Math.min(text.length, position + window + 1);
    }

    /** Every word of the window and the target as it was written, or only the words that are neither stop words nor the target. */
    static Contexts of(WordSample sample, int window, boolean isContentOnly) {
        Vocabulary vocabulary = sample.vocabulary;
        int target = sample.lemma;
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        int[][] terms = new int[sample.size()][];

        for (int row = 0; row < terms.length; row++) {
            int[] text = sample.posts.get(row).words();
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
