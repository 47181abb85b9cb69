package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Counts;

/** The counts by area of the words that the atlas can map. */
final class WordTable {
    /** About 5 MB of the file. */
    private static final int MOST_COUNTS = 4_000_000;

    private static final int MOST_WORDS = 50_000;

    final List<String> words = new ArrayList<>();
    final List<List<String>> pairs;
    private final List<AreaCounts> rows;
    private final BitSet published = new BitSet();
    private final int[] columns;
    private final int[] areasUsing;

    /** The pairs' words come first, and then the most widespread ones for as long as there is room. */
    WordTable(Atlas content, List<String> ids) {
        Corpus corpus = content.corpus;
        rows = ids.stream().map(corpus::row).toList();
        IntStream.range(0, ids.size())
                .filter(area -> !content.withholds(ids.get(area)))
                .forEach(published::set);
        Set<String> shown = published.stream().mapToObj(ids::get).collect(Collectors.toSet());
        areasUsing = Insides.convert(corpus, Counts.class)
                .areasUsing(
                        corpus.tokenizer(), area -> shown.contains(corpus.ids().get(area)), false);
        Map<String, Integer> listable = new LinkedHashMap<>();
        IntStream.range(0, areasUsing.length)
                .filter(word -> areasUsing[word] > 0)
                .forEach(word -> listable.put(corpus.vocabulary().get(word), word));
        List<List<String>> offered = content.pairs.stream()
                .map(set -> tokensOf(set, corpus))
                .filter(tokens -> !tokens.isEmpty() && listable.keySet().containsAll(tokens))
                .distinct()
                .toList();
        columns = new int[areasUsing.length];
        Arrays.fill(columns, -1);
        long counts = 0;
        for (int word : Stream.concat(
                        offered.stream().flatMap(List::stream).map(listable::get),
                        listable.values().stream().sorted(Comparator.comparingInt(word -> -areasUsing[word])))
                .distinct()
                .toList()) {
            counts += areasUsing[word];
            if (counts > MOST_COUNTS || words.size() == MOST_WORDS) {
                break;
            }
            columns[word] = words.size();
            words.add(corpus.vocabulary().get(word));
        }
        pairs = offered.stream().filter(Set.copyOf(words)::containsAll).toList();
    }

    /** For each word: how many areas use it, the gap before each of them, and each one's count less one. */
    String packed() {
        int[][] areas = new int[words.size()][];
        int[][] counts = new int[words.size()][];
        int[] filled = new int[words.size()];
        for (int area = published.nextSetBit(0); area >= 0; area = published.nextSetBit(area + 1)) {
            AreaCounts row = rows.get(area);
            for (int cell = 0; cell < row.size(); cell++) {
                int column = columns[row.word(cell)];
                if (column >= 0) {
                    if (filled[column] == 0) {
                        areas[column] = new int[areasUsing[row.word(cell)]];
                        counts[column] = new int[areas[column].length];
                    }
                    areas[column][filled[column]] = area;
                    counts[column][filled[column]++] = row.count(cell);
                }
            }
        }
        PackedNumbers packed = new PackedNumbers();
        for (int column = 0; column < areas.length; column++) {
            packed.addUnsigned(areas[column].length);
            int previous = -1;
            for (int area : areas[column]) {
                packed.addUnsigned(area - previous - 1);
                previous = area;
            }
            Arrays.stream(counts[column]).forEach(count -> packed.addUnsigned(count - 1));
        }
        return packed.toText();
    }

    private static List<String> tokensOf(VariantSet set, Corpus corpus) {
        try {
            return VariantUses.of(set, corpus).tokens();
        } catch (IllegalArgumentException neverCounted) {
            return List.of();
        }
    }
}
