package org.areaembed.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins runs of tokens that spell a listed phrase. */
final class Phrases implements Serializable {
    private static final long serialVersionUID = 1;

    /** Longest first. */
    private final Map<String, List<Phrase>> byFirstWord;

    private final List<String> listed;

    /** {@code pauses} are the words before which the phrase has punctuation, as "St. Louis" does. */
    private record Phrase(List<String> words, Set<Integer> pauses) implements Serializable {
        static Phrase of(TokenScanner typed) {
            return new Phrase(
                    List.copyOf(typed.tokens()),
                    IntStream.range(1, typed.tokens().size())
                            .filter(typed::interruptedBefore)
                            .boxed()
                            .collect(Collectors.toSet()));
        }

        /** A spelling that splits into this phrase again. */
        String spelling() {
            return IntStream.range(0, words.size())
                    .mapToObj(word -> (pauses.contains(word) ? ", " : "") + words.get(word))
                    .collect(Collectors.joining(" "))
                    .replace(" ,", ",");
        }
    }

    Phrases(List<TokenScanner> phrases) {
        List<Phrase> longestFirst = phrases.stream()
                .map(Phrase::of)
                .filter(phrase -> phrase.words.size() > 1)
                .distinct()
                .sorted(Comparator.comparingInt(phrase -> -phrase.words.size()))
                .toList();
        byFirstWord = longestFirst.stream().collect(Collectors.groupingBy(phrase -> phrase.words.get(0)));
        listed = longestFirst.stream().map(Phrase::spelling).sorted().toList();
    }

    List<String> list() {
        return listed;
    }

    /** A phrase spans no punctuation but its own: "thank you. All good" does not hold "you all". */
    List<String> join(List<String> tokens, IntPredicate interruptedBefore) {
        if (byFirstWord.isEmpty()) {
            return tokens;
        }
        List<String> result = new ArrayList<>(tokens.size());
        for (int start = 0; start < tokens.size(); ) {
            int end = endOfPhrase(tokens, start, interruptedBefore);
            result.add(end == start + 1 ? tokens.get(start) : String.join(" ", tokens.subList(start, end)));
            start = end;
        }
        return result;
    }

    private int endOfPhrase(List<String> tokens, int start, IntPredicate interruptedBefore) {
        for (Phrase phrase : byFirstWord.getOrDefault(tokens.get(start), List.of())) {
            int end = start + phrase.words.size();
            if (end <= tokens.size()
                    && tokens.subList(start, end).equals(phrase.words)
                    && IntStream.range(start + 1, end)
                            .filter(interruptedBefore)
                            .allMatch(token -> phrase.pauses.contains(token - start))) {
                return end;
            }
        }
        return start + 1;
    }
}
