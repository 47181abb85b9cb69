package org.areaembed.embed;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.change.PeriodWords;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;

/**
 * The uses of the commonest words in each period and area, with each person's bounded. Unlike the share of people who use a word, a
 * rate of these does not depend on how much people wrote in the period.
 */
final class PeriodCounts {
    private static final int MOST_WORDS = 3000;

    interface Visitor {
        void visit(int word, double uses);
    }

    final int periods;
    final int areas;
    final int words;

    /** By period and area, the uses of all words, and how many people those are worth. */
    final double[][] tokens;

    final double[][] people;

    /** By period and area, the people at home, however little they wrote. */
    final double[][] heads;

    private final List<List<Row>> rows;

    /** For each period, the number of each word of its vocabulary, or -1. */
    private final int[][] numbers;

    PeriodCounts(List<Corpus> corpora) {
        periods = corpora.size();
        areas = corpora.get(0).ids().size();
        heads = corpora.stream()
                .map(corpus -> corpus.ids().stream()
                        .mapToDouble(corpus.people()::count)
                        .toArray())
                .toArray(double[][]::new);
        rows = corpora.stream()
                .map(corpus ->
                        requireNonNull(Insides.convert(corpus, Counts.class).people()))
                .toList();
        tokens = rows.stream()
                .map(own -> own.stream().mapToDouble(Row::weightedTokens).toArray())
                .toArray(double[][]::new);
        people = new double[periods][areas];
        IntStream.range(0, periods).forEach(this::discountTheBrief);
        Map<String, Integer> common = commonWords(corpora);
        words = common.size();
        numbers = corpora.stream()
                .map(corpus -> corpus.vocabulary().stream()
                        .mapToInt(word -> common.getOrDefault(word, -1))
                        .toArray())
                .toArray(int[][]::new);
    }

    void forEachWord(int period, int area, Visitor visitor) {
        Row row = rows.get(period).get(area);
        for (int cell = 0; cell < row.size(); cell++) {
            int word = numbers[period][row.word(cell)];
            if (word >= 0) {
                visitor.visit(word, row.weight(cell));
            }
        }
    }

    /** People who wrote less than is usual count for less, and those who wrote more for no more. */
    private void discountTheBrief(int period) {
        double usual = StatUtils.sum(tokens[period]) / StatUtils.sum(heads[period]);
        for (int area = 0; area < areas; area++) {
            people[period][area] =
                    tokens[period][area] == 0 ? 0 : Math.min(heads[period][area], tokens[period][area] / usual);
        }
    }

    private Map<String, Integer> commonWords(List<Corpus> corpora) {
        Map<String, Integer> common = new HashMap<>();
        new PeriodWords(corpora.stream().map(Corpus::vocabulary).toList(), rows, word -> true, 1, MOST_WORDS)
                .words.forEach(word -> common.put(word, common.size()));
        return common;
    }
}
