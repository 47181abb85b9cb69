package org.areaembed.corpus;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The sparse matrices of a corpus. The vocabulary is sorted, so equal counts are equal however they were gathered.
 *
 * @param people the people's counts, which have no word of too few people. Format version 1 lacks them.
 */
record Counts(
        List<String> vocabulary,
        List<AreaCounts> rows,
        @Nullable List<AreaCounts> people) implements Serializable {
    /** One word's value in each row, and zero where the row lacks it. */
    static double[] column(List<AreaCounts> rows, int position, ToDoubleBiFunction<AreaCounts, Integer> ofCell) {
        return rows.stream()
                .mapToDouble(row -> {
                    int cell = row.find(position);
                    return cell < 0 ? 0 : ofCell.applyAsDouble(row, cell);
                })
                .toArray();
    }

    /** The position of a token in the vocabulary, or a negative number. */
    int find(String token) {
        return Collections.binarySearch(vocabulary, token);
    }

    long[] wordTotals() {
        long[] totals = new long[vocabulary.size()];
        for (AreaCounts row : rows) {
            for (int cell = 0; cell < row.size(); cell++) {
                totals[row.word(cell)] += row.count(cell);
            }
        }
        return totals;
    }

    /** The positions of the words that enough people wrote for them to be saved or shown. */
    BitSet shareableWords() {
        if (people == null) {
            return VersionOneCorpus.shareableWords(this);
        }
        BitSet shareable = new BitSet();
        people.forEach(row -> Arrays.stream(row.words).forEach(shareable::set));
        return shareable;
    }

    /** What a file may hold: the shareable words, and only the total of the others in each area. */
    Counts shareable() {
        return keeping(shareableWords()::get, true);
    }

    Counts without(Set<String> tokens) {
        return keeping(word -> !tokens.contains(vocabulary.get(word)), false);
    }

    private Counts keeping(IntPredicate isKept, boolean keepsTotals) {
        List<String> kept = new ArrayList<>();
        int[] positions = new int[vocabulary.size()];
        for (int word = 0; word < positions.length; word++) {
            positions[word] = isKept.test(word) ? kept.size() : -1;
            if (positions[word] >= 0) {
                kept.add(vocabulary.get(word));
            }
        }
        if (kept.size() == positions.length) {
            return this;
        }
        UnaryOperator<List<AreaCounts>> renumber = all ->
                all.stream().map(row -> row.renumbered(positions, keepsTotals)).toList();
        return new Counts(List.copyOf(kept), renumber.apply(rows), people == null ? null : renumber.apply(people));
    }
}
