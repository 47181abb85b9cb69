package org.areaembed.internal.counting;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.forms.RareForms;
import org.areaembed.internal.privacy.Privacy;
import org.jspecify.annotations.Nullable;

/**
 * The sparse matrices of a corpus. The vocabulary is sorted, so equal counts are equal however they were gathered.
 *
 * @param people the people's counts, which have no word of too few people. Format version 1 lacks them.
 */
public record Counts(
        List<String> vocabulary, List<Row> rows, @Nullable List<Row> people) implements Serializable {
    /** Reads what {@link #writeTo} wrote for this version. */
    public static Counts readFrom(BinaryReader in, int areas, int version) {
        List<String> words = readSorted(in);
        Supplier<Row> next = () -> Row.readFrom(in, words.size());
        List<Row> raw = Stream.generate(next).limit(areas).toList();
        if (version == 1) {
            return new Counts(words, raw, null);
        }
        List<Row> weighted = raw.stream().map(row -> row.readWeights(in)).toList();
        Stream<Row> people = Stream.generate(() -> next.get().readWeights(in)).limit(areas);
        return new Counts(words, weighted, in.getBoolean() ? people.toList() : null);
    }

    public static List<String> readSorted(BinaryReader in) {
        List<String> words = in.getStrings();
        for (int word = 1; word < words.size(); word++) {
            BinaryReader.require(words.get(word - 1).compareTo(words.get(word)) < 0, "its words are out of order");
        }
        return List.copyOf(words);
    }

    /** Format version 1 ends before the weights. */
    public void writeTo(BinaryWriter out, int version) {
        out.putStrings(vocabulary);
        rows.forEach(row -> row.writeTo(out));
        if (version > 1) {
            rows.forEach(row -> row.writeWeights(out));
            out.putBoolean(people != null);
            for (Row row : people == null ? List.<Row>of() : people) {
                row.writeTo(out);
                row.writeWeights(out);
            }
        }
    }

    /** Whether a saved file left out words. */
    public boolean withholdsWords() {
        return rows.stream().anyMatch(row -> row.withheld > 0);
    }

    /** The position of a token in the vocabulary, or a negative number. */
    public int find(String token) {
        return Collections.binarySearch(vocabulary, token);
    }

    public long[] wordTotals() {
        long[] totals = new long[vocabulary.size()];
        for (Row row : rows) {
            for (int cell = 0; cell < row.size(); cell++) {
                totals[row.word(cell)] += row.count(cell);
            }
        }
        return totals;
    }

    /** The positions of the words that enough people wrote for them to be saved or shown. */
    public BitSet shareableWords() {
        if (people == null) {
            return VersionOneCorpus.shareableWords(this);
        }
        BitSet shareable = new BitSet();
        for (Row row : people) {
            for (int word : row.words) {
                shareable.set(word);
            }
        }
        return shareable;
    }

    /** The positions of the shareable words that are no handle, link or address, which are those that a list may show. */
    public BitSet listableWords(String tokenizer) {
        Predicate<String> isImpersonal = Privacy.impersonalFor(tokenizer);
        BitSet words = shareableWords();
        for (int word = words.nextSetBit(0); word >= 0; word = words.nextSetBit(word + 1)) {
            words.set(word, isImpersonal.test(vocabulary.get(word)));
        }
        return words;
    }

    /** For each listable word, how many of some areas use it, or use it with some weight. Any other word has zero. */
    public int[] areasUsing(String tokenizer, IntPredicate areas, boolean needsWeight) {
        BitSet listable = listableWords(tokenizer);
        int[] using = new int[vocabulary.size()];
        IntStream.range(0, rows.size()).filter(areas).mapToObj(rows::get).forEach(row -> {
            for (int cell = 0; cell < row.size(); cell++) {
                using[row.word(cell)] += listable.get(row.word(cell)) && (!needsWeight || row.weight(cell) > 0) ? 1 : 0;
            }
        });
        return using;
    }

    /** What a file may hold: the shareable words, and only the total of the others in each area. */
    public Counts shareable() {
        return keeping(shareableWords()::get, true);
    }

    /** As {@link #shareable}, but an area of one or two people keeps only its totals, and nobody is at home there. */
    public Counts shareableWithoutSmallAreas() {
        int[] small = IntStream.range(0, rows.size())
                .filter(area -> rows.get(area).posters.areFew())
                .toArray();
        int[] none = new int[vocabulary.size()];
        Arrays.fill(none, -1);
        List<Row> left = rows.stream()
                .map(row -> row.posters.areFew() ? row.renumbered(none, true) : row)
                .toList();
        return new Counts(vocabulary, left, people == null ? null : Resampling.emptied(people, small)).shareable();
    }

    public Counts without(List<String> tokens) {
        Set<String> gone = Set.copyOf(tokens);
        return keeping(word -> !gone.contains(vocabulary.get(word)), false);
    }

    /** All but the marks of variant sets. */
    public Counts words() {
        int firstMark = firstMark();
        return keeping(word -> word < firstMark, false);
    }

    public Counts marks() {
        int firstMark = firstMark();
        return keeping(word -> word >= firstMark && !RareForms.isNote(vocabulary.get(word)), false);
    }

    /** The same counts, in a sorted vocabulary that has all of this one. */
    public Counts over(List<String> wider) {
        return renumbered(
                wider,
                vocabulary.stream()
                        .mapToInt(word -> Collections.binarySearch(wider, word))
                        .toArray(),
                false);
    }

    /** The reverse of {@link #words} and {@link #marks}. */
    public Counts with(Counts marks) {
        BinaryOperator<List<Row>> join = (own, theirs) -> IntStream.range(0, own.size())
                .mapToObj(area -> own.get(area).followedBy(theirs.get(area), vocabulary.size()))
                .toList();
        return new Counts(
                Stream.concat(vocabulary.stream(), marks.vocabulary.stream()).toList(),
                join.apply(rows, marks.rows),
                people == null || marks.people == null ? null : join.apply(people, marks.people));
    }

    /** What a file may hold of marks. No total is kept, since it would tell the count of a mark that too few people left. */
    public Counts shareableMarks() {
        return keeping(shareableWords()::get, false);
    }

    private int firstMark() {
        int found = find(MarkedSets.FIRST_MARK);
        return found < 0 ? ~found : found;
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
        return kept.size() == positions.length ? this : renumbered(kept, positions, keepsTotals);
    }

    private Counts renumbered(List<String> kept, int[] positions, boolean keepsTotals) {
        UnaryOperator<List<Row>> renumber = all ->
                all.stream().map(row -> row.renumbered(positions, keepsTotals)).toList();
        return new Counts(List.copyOf(kept), renumber.apply(rows), people == null ? null : renumber.apply(people));
    }
}
