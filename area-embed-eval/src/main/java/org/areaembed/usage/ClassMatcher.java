package org.areaembed.usage;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.text.Tokenizer;

/**
 * Finds a lexicon's entries among numbered words. The longest phrase wins; for one word, an exact entry wins over a wildcard, a
 * longer wildcard over a shorter, and the written form over the lemma.
 */
final class ClassMatcher {
    private record Phrase(List<String> words, boolean isOpen, BitSet classes) {}

    private static final BitSet NO_CLASS = new BitSet();

    private final Vocabulary vocabulary;
    private final int classCount;
    private final BitSet[] byForm;

    /** By the form that begins them, longest first. */
    private final List<List<Phrase>> phrases;

    ClassMatcher(WordClasses lexicon, Vocabulary vocabulary, Tokenizer tokenizer) {
        this.vocabulary = vocabulary;
        this.classCount = lexicon.classes().size();
        Map<String, BitSet> exact = new HashMap<>();
        Map<String, BitSet> open = new HashMap<>();
        Map<List<String>, Phrase> longer = new LinkedHashMap<>();
        lexicon.entries.forEach((entry, classes) -> {
            boolean isOpen = entry.endsWith("*");
            List<String> words = tokenizer.tokenize(isOpen ? entry.substring(0, entry.length() - 1) : entry);
            if (words.size() == 1) {
                (isOpen ? open : exact)
                        .computeIfAbsent(words.get(0), key -> new BitSet())
                        .or(classes);
            } else if (!words.isEmpty()) {
                longer.computeIfAbsent(
                                List.of(words.toString(), isOpen ? "*" : ""),
                                key -> new Phrase(words, isOpen, new BitSet()))
                        .classes
                        .or(classes);
            }
        });
        Map<String, List<Phrase>> byStart = longer.values().stream()
                .sorted(Comparator.comparingInt((Phrase phrase) -> -phrase.words.size())
                        .thenComparing(Phrase::isOpen))
                .collect(Collectors.groupingBy(phrase -> phrase.words.get(0)));
        phrases = vocabulary.forms.stream()
                .map(form -> byStart.getOrDefault(form, List.of()))
                .toList();
        byForm = IntStream.range(0, vocabulary.forms.size())
                .mapToObj(form -> Stream.of(vocabulary.forms.get(form), vocabulary.lemmas.get(vocabulary.lemmaOf[form]))
                        .flatMap(word -> Stream.concat(Stream.of(exact.get(word)), wildcards(word, open)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(NO_CLASS))
                .toArray(BitSet[]::new);
    }

    /** For each class, its words in a stretch of text, less one position. The last count is of the words in no class. */
    double[] count(int[] text, int from, int to, int leftOut) {
        double[] counts = new double[classCount + 1];
        for (int at = from; at < to; ) {
            BitSet classes = byForm[text[at]];
            int length = 1;
            for (Phrase phrase : phrases.get(text[at])) {
                if (matches(phrase, text, at, to)) {
                    classes = phrase.classes;
                    length = phrase.words.size();
                    break;
                }
            }
            int words = length - (leftOut >= at && leftOut < at + length ? 1 : 0);
            counts[classCount] += classes.isEmpty() ? words : 0;
            for (int member = classes.nextSetBit(0); member >= 0; member = classes.nextSetBit(member + 1)) {
                counts[member] += words;
            }
            at += length;
        }
        return counts;
    }

    private boolean matches(Phrase phrase, int[] text, int at, int to) {
        int length = phrase.words.size();
        for (int index = 1; index < length && at + length <= to; index++) {
            String form = vocabulary.forms.get(text[at + index]);
            String wanted = phrase.words.get(index);
            if (!((phrase.isOpen && index == length - 1) ? form.startsWith(wanted) : form.equals(wanted))) {
                return false;
            }
        }
        return at + length <= to;
    }

    private static Stream<BitSet> wildcards(String word, Map<String, BitSet> open) {
        int longest = open.isEmpty() ? 0 : Math.min(word.length(), 100);
        return IntStream.iterate(longest, length -> length > 0, length -> length - 1)
                .mapToObj(length -> open.get(word.substring(0, length)))
                .filter(Objects::nonNull);
    }
}
