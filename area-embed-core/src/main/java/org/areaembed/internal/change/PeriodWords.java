package org.areaembed.internal.change;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.variants.CommonWords;

/** The commonest words of some periods, whose vocabularies differ, with their weighted uses. Immutable. */
public final class PeriodWords {
    /** The commonest first. */
    public final List<String> words;

    /** By word and period. */
    final double[][] weights;

    /** Each word's users, who count once for each of their periods. */
    final double[] users;

    private final List<List<Row>> rows;

    /** By period, the number here of each word of its vocabulary, or a negative one. */
    private final int[][] numbers;

    /**
     * Chooses the words.
     *
     * @param rows by period, the rows of the people at home in each area
     * @param mayBeShown says which words a list may have
     */
    public PeriodWords(
            List<List<String>> vocabularies,
            List<List<Row>> rows,
            Predicate<String> mayBeShown,
            int fewestUsers,
            int mostWords) {
        this.rows = rows;
        Map<String, Long> usersOfWord = new HashMap<>();
        for (int period = 0; period < rows.size(); period++) {
            long[] own = CommonWords.usersOf(
                    rows.get(period), vocabularies.get(period).size());
            for (int word = 0; word < own.length; word++) {
                if (own[word] > 0) {
                    usersOfWord.merge(vocabularies.get(period).get(word), own[word], Long::sum);
                }
            }
        }
        words = usersOfWord.entrySet().stream()
                .filter(entry -> entry.getValue() >= fewestUsers && mayBeShown.test(entry.getKey()))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(mostWords)
                .map(Map.Entry::getKey)
                .toList();
        users = words.stream()
                .mapToDouble(word -> requireNonNull(usersOfWord.get(word)))
                .toArray();
        numbers = vocabularies.stream()
                .map(vocabulary -> {
                    int[] own = new int[vocabulary.size()];
                    Arrays.fill(own, -1);
                    for (int word = 0; word < words.size(); word++) {
                        int position = Collections.binarySearch(vocabulary, words.get(word));
                        if (position >= 0) {
                            own[position] = word;
                        }
                    }
                    return own;
                })
                .toArray(int[][]::new);
        weights = new double[words.size()][rows.size()];
        add(IntStream.range(0, rows.get(0).size()).toArray(), weights);
    }

    int size() {
        return words.size();
    }

    /** Adds the uses in some areas to sums by word and period, and says which words had any. */
    BitSet add(int[] areas, double[][] sums) {
        BitSet used = new BitSet();
        for (int period = 0; period < rows.size(); period++) {
            for (int area : areas) {
                Row row = rows.get(period).get(area);
                for (int cell = 0; cell < row.size(); cell++) {
                    int word = numbers[period][row.word(cell)];
                    if (word >= 0) {
                        sums[word][period] += row.weight(cell);
                        used.set(word);
                    }
                }
            }
        }
        return used;
    }
}
