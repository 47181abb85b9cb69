package org.areaembed.internal.tokens;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins runs of tokens that spell a listed phrase. */
public final class Phrases implements Serializable {
    private static final long serialVersionUID = 1;

    /** {@code pauses} are the words before which there is punctuation, as in "St. Louis". */
    public record Run(List<String> words, BitSet pauses) implements Serializable {
        /** A spelling that splits into this phrase again. */
        private String spelling() {
            return IntStream.range(0, words.size())
                    .mapToObj(word -> (word == 0 ? "" : pauses.get(word) ? ", " : " ") + words.get(word))
                    .collect(Collectors.joining());
        }
    }

    /** Longest first. */
    private final Map<String, List<Run>> byFirstWord;

    private final List<String> listed;

    public Phrases(Stream<Run> phrases) {
        List<Run> longestFirst = phrases.filter(phrase -> phrase.words.size() > 1)
                .map(phrase -> new Run(List.copyOf(phrase.words), phrase.pauses))
                .sorted(Comparator.comparingInt(phrase -> -phrase.words.size()))
                .toList();
        byFirstWord = longestFirst.stream().collect(Collectors.groupingBy(phrase -> phrase.words.get(0)));
        listed = longestFirst.stream().map(Run::spelling).distinct().sorted().toList();
    }

    public List<String> list() {
        return listed;
    }

    /** A phrase spans no punctuation but its own: "thank you. All good" does not hold "you all". */
    public List<String> join(Run text) {
        List<String> tokens = text.words;
        if (byFirstWord.isEmpty()) {
            return tokens;
        }
        List<String> result = new ArrayList<>(tokens.size());
        for (int start = 0; start < tokens.size(); ) {
            int end = endOfPhrase(text, start);
            result.add(end == start + 1 ? tokens.get(start) : String.join(" ", tokens.subList(start, end)));
            start = end;
        }
        return result;
    }

    /** As {@link #join}, with the punctuation that is left between the tokens. */
    public Run joinKeepingPauses(Run text) {
        if (byFirstWord.isEmpty()) {
            return text;
        }
        BitSet pauses = new BitSet();
        int token = 0;
        for (int start = 0; start < text.words.size(); start = endOfPhrase(text, start)) {
            pauses.set(token++, text.pauses.get(start));
        }
        pauses.set(token, text.pauses.get(text.words.size()));
        return new Run(join(text), pauses);
    }

    private int endOfPhrase(Run text, int start) {
        for (Run phrase : byFirstWord.getOrDefault(text.words.get(start), List.of())) {
            int end = start + phrase.words.size();
            if (end <= text.words.size()
                    && text.words.subList(start, end).equals(phrase.words)
                    && IntStream.range(start + 1, end)
                            .filter(text.pauses::get)
                            .allMatch(token -> phrase.pauses.get(token - start))) {
                return end;
            }
        }
        return start + 1;
    }
}
