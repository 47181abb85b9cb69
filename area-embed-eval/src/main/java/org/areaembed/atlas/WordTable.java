package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.forms.FormSyntax;

/** The counts by area of the words that the atlas can map. */
final class WordTable {
    private static final int MOST_WORDS = 50_000;

    final List<String> words = new ArrayList<>();
    final List<Pair> pairs = new ArrayList<>();

    /** The keys of the counts that follow those of the words: one for each variant that is more than a word. */
    final List<String> sums = new ArrayList<>();

    private final List<long[]> usesOfSums = new ArrayList<>();
    private final List<AreaCounts> rows;
    private final BitSet published = new BitSet();
    private final int[] columns;
    private final int[] areasUsing;

    /** {@code keys} are words or sums. */
    record Pair(List<String> names, List<String> keys) {}

    /** The pairs' words come first, and then the most widespread ones for as long as there is room. */
    WordTable(Corpus corpus, List<VariantSet> sets, List<String> ids, Predicate<String> isWithheld, long mostCounts) {
        rows = ids.stream().map(corpus::row).toList();
        IntStream.range(0, ids.size())
                .filter(area -> !isWithheld.test(ids.get(area)))
                .forEach(published::set);
        Set<String> shown = published.stream().mapToObj(ids::get).collect(Collectors.toSet());
        areasUsing = Insides.convert(corpus, Counts.class)
                .areasUsing(
                        corpus.tokenizer(), area -> shown.contains(corpus.ids().get(area)), false);
        Map<String, Integer> listable = new LinkedHashMap<>();
        IntStream.range(0, areasUsing.length)
                .filter(word -> areasUsing[word] > 0)
                .forEach(word -> listable.put(corpus.vocabulary().get(word), word));
        List<Pair> offered = sets.stream()
                .flatMap(set -> pairOf(set, corpus, ids, listable.keySet()).stream())
                .distinct()
                .toList();
        columns = new int[areasUsing.length];
        Arrays.fill(columns, -1);
        long counts = 0;
        for (int word : Stream.concat(
                        offered.stream()
                                .flatMap(pair -> pair.keys.stream())
                                .filter(listable::containsKey)
                                .map(listable::get),
                        listable.values().stream().sorted(Comparator.comparingInt(word -> -areasUsing[word])))
                .distinct()
                .toList()) {
            counts += areasUsing[word];
            if (counts > mostCounts || words.size() == MOST_WORDS) {
                break;
            }
            columns[word] = words.size();
            words.add(corpus.vocabulary().get(word));
        }
        Set<String> keys = Stream.concat(words.stream(), sums.stream()).collect(Collectors.toSet());
        offered.stream().filter(pair -> keys.containsAll(pair.keys)).forEach(pairs::add);
    }

    /** For each word and sum: how many areas use it, the gap before each of them, and each one's count less one. */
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
            pack(areas[column], counts[column], packed);
        }
        for (long[] uses : usesOfSums) {
            int[] using = published.stream().filter(area -> uses[area] > 0).toArray();
            pack(
                    using,
                    Arrays.stream(using)
                            .map(area -> Math.toIntExact(uses[area]))
                            .toArray(),
                    packed);
        }
        return packed.toText();
    }

    private static void pack(int[] areas, int[] counts, PackedNumbers packed) {
        packed.addUnsigned(areas.length);
        int previous = -1;
        for (int area : areas) {
            packed.addUnsigned(area - previous - 1);
            previous = area;
        }
        Arrays.stream(counts).forEach(count -> packed.addUnsigned(count - 1));
    }

    /** Nothing if the set was never counted, or a variant has no word that may be shown. */
    private Optional<Pair> pairOf(VariantSet set, Corpus corpus, List<String> ids, Set<String> listable) {
        try {
            List<String> tokens = set.forms().stream()
                    .flatMap(form -> corpus.tokensOf(form).stream())
                    .toList();
            boolean isPlain = set.forms().equals(set.names())
                    && set.forms().stream().noneMatch(FormSyntax::isUsedIn)
                    && tokens.size() == set.names().size();
            if (isPlain) {
                return Optional.of(new Pair(tokens, tokens))
                        .filter(pair -> listable.containsAll(tokens)
                                && Set.copyOf(tokens).size() == tokens.size());
            }
            VariantUses uses = VariantUses.of(set, corpus);
            if (!uses.matches().texts("variant").containsAll(set.names())) {
                return Optional.empty();
            }
            List<String> keys = new ArrayList<>();
            for (int variant = 0; variant < set.names().size(); variant++) {
                double[] byArea = uses.of(variant);
                usesOfSums.add(ids.stream()
                        .mapToLong(id -> (long) byArea[corpus.graph().indexOf(id)])
                        .toArray());
                // The search strips spaces, so nobody can type this key.
                keys.add(" " + usesOfSums.size());
            }
            sums.addAll(keys);
            return Optional.of(new Pair(set.names(), keys));
        } catch (IllegalArgumentException neverCounted) {
            return Optional.empty();
        }
    }
}
