package org.areaembed.corpus;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The sparse matrix of a corpus. The vocabulary is sorted, so equal counts are equal however they were gathered. */
record Counts(List<String> vocabulary, List<AreaCounts> rows) implements Serializable {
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

    Counts without(Set<String> tokens) {
        List<String> kept = new ArrayList<>();
        int[] positions = new int[vocabulary.size()];
        for (int word = 0; word < positions.length; word++) {
            boolean keep = !tokens.contains(vocabulary.get(word));
            positions[word] = keep ? kept.size() : -1;
            if (keep) {
                kept.add(vocabulary.get(word));
            }
        }
        return new Counts(
                List.copyOf(kept),
                rows.stream().map(row -> row.renumbered(positions)).toList());
    }

    /** The parts have the same rows. */
    static Counts sum(List<Counts> parts, int threads) {
        List<String> union = parts.stream()
                .flatMap(part -> part.vocabulary.stream())
                .distinct()
                .sorted()
                .toList();
        List<int[]> positions =
                parts.stream().map(part -> part.positionsIn(union)).toList();
        int[] unchanged = IntStream.range(0, union.size()).toArray();
        AreaCounts[] merged = new AreaCounts[parts.get(0).rows.size()];
        AreaTally.forEachArea(merged.length, threads, (area, scratch) -> {
            int[] holders = IntStream.range(0, parts.size())
                    .filter(part -> parts.get(part).rows.get(area).posts > 0)
                    .toArray();
            if (holders.length == 1) {
                merged[area] = parts.get(holders[0]).rows.get(area).withWordsAt(positions.get(holders[0]));
            } else {
                AreaTally tally = new AreaTally();
                IntStream.of(holders)
                        .forEach(part -> tally.addAll(parts.get(part).rows.get(area), positions.get(part), scratch));
                merged[area] = tally.toCounts(unchanged, scratch);
            }
        });
        return new Counts(union, List.of(merged));
    }

    /** Every so-manieth row from the first one given, with only the words that those rows use. */
    Counts slice(int first, int step) {
        List<AreaCounts> chosen = IntStream.iterate(first, area -> area < rows.size(), area -> area + step)
                .mapToObj(rows::get)
                .toList();
        BitSet isUsed = new BitSet();
        chosen.forEach(row -> IntStream.of(row.words).forEach(isUsed::set));
        int[] used = isUsed.stream().toArray();
        int[] positions = new int[isUsed.length()];
        IntStream.range(0, used.length).forEach(position -> positions[used[position]] = position);
        return new Counts(
                IntStream.of(used).mapToObj(vocabulary::get).toList(),
                chosen.stream().map(row -> row.withWordsAt(positions)).toList());
    }

    /** Puts a slice's rows back among empty ones. Slices have most words in common, so each is kept once, in {@code known}. */
    Counts unsliced(int first, int step, int areas, Map<String, String> known) {
        return new Counts(
                vocabulary.stream()
                        .map(word -> known.computeIfAbsent(word, key -> key))
                        .toList(),
                new AbstractList<>() {
                    @Override
                    public AreaCounts get(int area) {
                        return area % step == first ? rows.get(area / step) : AreaCounts.EMPTY;
                    }

                    @Override
                    public int size() {
                        return areas;
                    }
                });
    }

    boolean canMerge() {
        return rows.stream().allMatch(row -> row.authors == 0 || row.marks != null);
    }

    private int[] positionsIn(List<String> union) {
        return vocabulary.stream()
                .mapToInt(word -> Collections.binarySearch(union, word))
                .toArray();
    }
}
