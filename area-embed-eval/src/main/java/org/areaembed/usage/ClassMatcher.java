package org.areaembed.usage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.text.Tokenizer;

/**
 * Finds a lexicon's entries among numbered words. The longest phrase wins, then an exact entry, then the longest wildcard. A word that
 * matches nothing is tried as its lemma.
 */
final class ClassMatcher {

    private record Entry(List<EntryPart> parts, BitSet classes) {}

    private static final int LONGEST_WILDCARD = 100;
    private static final Comparator<Entry> BEST_FIRST = Comparator.comparingInt((Entry entry) -> -entry.parts.size())
            .thenComparingLong(
                    entry -> entry.parts.stream().filter(EntryPart::isOpen).count())
            .thenComparingInt(entry ->
                    -entry.parts.stream().mapToInt(part -> part.text().length()).sum());

    private final Vocabulary vocabulary;
    private final int classCount;

    /** For each form, the entries that can begin with it, best first. The last always matches. */
    private final Entry[][] candidates;

    ClassMatcher(WordClasses lexicon, Vocabulary vocabulary, Tokenizer tokenizer) {
        this.vocabulary = vocabulary;
        this.classCount = lexicon.classes().size();
        Map<List<EntryPart>, BitSet> merged = new LinkedHashMap<>();
        lexicon.entries.forEach(
                (entry, classes) -> merged.computeIfAbsent(EntryPart.of(entry, tokenizer), key -> new BitSet())
                        .or(classes));
        merged.remove(List.of());
        Map<EntryPart, List<Entry>> byStart = merged.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .collect(Collectors.groupingBy(entry -> entry.parts.get(0)));
        Entry none = new Entry(List.of(new EntryPart("", true)), new BitSet());
        candidates = IntStream.range(0, vocabulary.forms.size())
                .mapToObj(form -> Stream.of(
                                startingWith(vocabulary.forms.get(form), byStart),
                                startingWith(vocabulary.lemmas.get(vocabulary.lemmaOf[form]), byStart),
                                List.of(none))
                        .flatMap(List::stream)
                        .toArray(Entry[]::new))
                .toArray(Entry[][]::new);
    }

    /** For each class, its words in a stretch of text, less one position. The last count is of the words in no class. */
    double[] count(int[] text, int from, int to, int leftOut) {
        double[] counts = new double[classCount + 1];
        for (int at = from; at < to; ) {
            Entry[] entries = candidates[text[at]];
            int best = 0;
            while (!continues(entries[best].parts, text, at, to)) {
                best++;
            }
            BitSet classes = entries[best].classes;
            int length = entries[best].parts.size();
            int words = length - ((leftOut >= at && leftOut < at + length) ? 1 : 0);
            counts[classCount] += classes.isEmpty() ? words : 0;
            for (int member = classes.nextSetBit(0); member >= 0; member = classes.nextSetBit(member + 1)) {
                counts[member] += words;
            }
            at += length;
        }
        return counts;
    }

    private boolean continues(List<EntryPart> parts, int[] text, int at, int to) {
        for (int index = 1; index < parts.size(); index++) {
            if (at + index >= to || !parts.get(index).matches(vocabulary.forms.get(text[at + index]))) {
                return false;
            }
        }
        return true;
    }

    private static List<Entry> startingWith(String word, Map<EntryPart, List<Entry>> byStart) {
        List<Entry> found = new ArrayList<>(byStart.getOrDefault(new EntryPart(word, false), List.of()));
        for (int length = Math.min(word.length(), LONGEST_WILDCARD); length > 0; length--) {
            found.addAll(byStart.getOrDefault(new EntryPart(word.substring(0, length), true), List.of()));
        }
        found.sort(BEST_FIRST);
        return found;
    }
}
