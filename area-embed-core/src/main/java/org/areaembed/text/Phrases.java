package org.areaembed.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins runs of tokens that spell a listed phrase. */
final class Phrases implements Serializable {
    private static final long serialVersionUID = 1;

    /** Longest first. */
    private final Map<String, List<List<String>>> byFirstWord;

    private final List<String> joined;

    Phrases(List<List<String>> phrases) {
        List<List<String>> longestFirst = phrases.stream()
                .filter(words -> words.size() > 1)
                .distinct()
                .sorted(Comparator.comparingInt(words -> -words.size()))
                .toList();
        byFirstWord = longestFirst.stream().collect(Collectors.groupingBy(words -> words.get(0)));
        joined = longestFirst.stream()
                .map(words -> String.join(" ", words))
                .sorted()
                .toList();
    }

    List<String> list() {
        return joined;
    }

    /** A phrase never spans punctuation: "thank you. All good" does not hold "you all". */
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
        for (List<String> words : byFirstWord.getOrDefault(tokens.get(start), List.of())) {
            int end = start + words.size();
            if (end <= tokens.size()
                    && tokens.subList(start, end).equals(words)
                    && IntStream.range(start + 1, end).noneMatch(interruptedBefore)) {
                return end;
            }
        }
        return start + 1;
    }
}
