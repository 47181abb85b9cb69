package org.areaembed.usage;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The words around each example of a sample, as terms that are numbered for this sample alone. */
final class Contexts {
    /** The terms of each example, each once, and how often it occurs. */
    final int[][] terms;

    final double[][] counts;

    /** The lemma of each term; a written form of the target itself has -1. */
    final int[] lemmas;

    private Contexts(int[][] terms, double[][] counts, int[] lemmas) {
        this.terms = terms;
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

    /** How often each term occurs in some examples. */
    double[] totals(IntStream rows) {
        double[] totals = new double[lemmas.length];
        rows.forEach(row -> {
            for (int cell = 0; cell < terms[row].length; cell++) {
                totals[terms[row][cell]] += counts[row][cell];
            }
        });
        return totals;
    }

    /** The counts of some terms, as columns in that order. */
    Examples.Block keeping(int[] kept) {
        int[] columnOf = new int[lemmas.length];
        Arrays.fill(columnOf, -1);
        IntStream.range(0, kept.length).forEach(column -> columnOf[kept[column]] = column);
        Examples.Block block =
                new Examples.Block(true, kept.length, new int[terms.length][], new double[terms.length][]);
        for (int row = 0; row < terms.length; row++) {
            int size = 0;
            for (int term : terms[row]) {
                size += columnOf[term] < 0 ? 0 : 1;
            }
            block.columns[row] = new int[size];
            block.values[row] = new double[size];
            for (int cell = terms[row].length - 1; size > 0; cell--) {
                if (columnOf[terms[row][cell]] >= 0) {
                    block.columns[row][--size] = columnOf[terms[row][cell]];
                    block.values[row][size] = counts[row][cell];
                }
            }
        }
        return block;
    }

    private static Contexts of(WordSample sample, Vocabulary vocabulary, int window, boolean isContentOnly) {
        int target = sample.lemma;
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        int[][] terms = new int[sample.size()][];
        double[][] counts = new double[sample.size()][];
        for (int row = 0; row < terms.length; row++) {
            int[] text = sample.posts.get(row).words;
            int position = sample.positions[row];
            int[] found = IntStream.range(start(position, window), end(position, window, text))
                    .filter(at -> !isContentOnly
                            || !(vocabulary.isStopForm.get(text[at]) || vocabulary.lemmaOf[text[at]] == target))
                    .map(at -> numbers.computeIfAbsent(
                            at == position ? ~text[at] : vocabulary.lemmaOf[text[at]], key -> numbers.size()))
                    .toArray();
            Arrays.sort(found);
            double[] uses = new double[found.length];
            int size = 0;
            for (int term : found) {
                if (size == 0 || found[size - 1] != term) {
                    found[size++] = term;
                }
                uses[size - 1]++;
            }
            terms[row] = Arrays.copyOf(found, size);
            counts[row] = Arrays.copyOf(uses, size);
        }
        return new Contexts(
                terms,
                counts,
                numbers.keySet().stream().mapToInt(key -> Math.max(-1, key)).toArray());
    }
}
