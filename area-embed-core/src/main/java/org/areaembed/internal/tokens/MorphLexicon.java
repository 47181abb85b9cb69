package org.areaembed.internal.tokens;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Morphs with their counts, and what Morfessor Baseline says that they cost, in nats. */
public final class MorphLexicon {
    private final Map<String, int[]> counts = new HashMap<>();
    private final int[] letters = new int[Character.MAX_VALUE + 1];

    /** x ln x for small x, which the cost needs millions of times. */
    private final double[] entropies = IntStream.range(0, 1 << 18)
            .mapToDouble(x -> x == 0 ? 0 : x * StrictMath.log(x))
            .toArray();

    private final int words;
    private long tokens;
    private long letterCount;
    private double morphSum;
    private double letterSum;

    MorphLexicon(int words) {
        this.words = words;
    }

    void add(String morph, int amount) {
        int[] count = counts.computeIfAbsent(morph, key -> new int[1]);
        morphSum += entropy(count[0] + amount) - entropy(count[0]);
        tokens += amount;
        if (count[0] == 0) {
            spell(morph, 1);
        }
        count[0] += amount;
        if (count[0] == 0) {
            spell(morph, -1);
            counts.remove(morph);
        }
    }

    /** The words as morphs with an end mark each, the morphs as letters with an end mark each, in any order, and their counts. */
    public double cost() {
        int morphs = counts.size();
        double corpus = entropy(tokens + words) - entropy(words) - morphSum;
        double lexicon = entropy(letterCount + morphs) - entropy(morphs) - letterSum - logFactorial(morphs);
        return corpus + lexicon + logFactorial(tokens - 1) - logFactorial(morphs - 1) - logFactorial(tokens - morphs);
    }

    public SortedMap<String, Integer> snapshot() {
        SortedMap<String, Integer> copy = new TreeMap<>();
        counts.forEach((morph, count) -> copy.put(morph, count[0]));
        return copy;
    }

    private void spell(String morph, int amount) {
        for (int index = 0; index < morph.length(); index++) {
            char letter = morph.charAt(index);
            letterSum += entropy(letters[letter] + amount) - entropy(letters[letter]);
            letters[letter] += amount;
        }
        letterCount += (long) amount * morph.length();
    }

    private double entropy(long count) {
        return count < entropies.length ? entropies[(int) count] : count * StrictMath.log((double) count);
    }

    /** By Stirling's formula. */
    private double logFactorial(long count) {
        return count < 2 ? 0 : entropy(count) * (1 + 0.5 / count) - count + 0.9189385332046727 + 1.0 / (12 * count);
    }
}
