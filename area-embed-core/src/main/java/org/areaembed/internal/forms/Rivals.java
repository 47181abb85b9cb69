package org.areaembed.internal.forms;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.tokens.Phrases.Run;

/**
 * The variants of one set, which compete for words. The longest match wins, and of equal ones the narrowest, so their order never
 * matters.
 */
public final class Rivals implements Serializable {
    /** What two variants match, of which neither is the narrower, counts for neither. */
    public static final int CONTESTED = -1;

    public static final int NOBODY = -2;

    private static final long serialVersionUID = 1;

    /** A reading of one variant, and the words that its wildcards must not match. */
    public record Claim(int variant, Reading reading, List<Term> exceptions) implements Serializable {
        public boolean allows(Term term, String token) {
            return term.isWord() || exceptions.stream().noneMatch(exception -> exception.matches(token));
        }

        private boolean matches(Run text, int start) {
            return reading.matches(text, start)
                    && IntStream.range(0, reading.length())
                            .allMatch(term -> allows(
                                    reading.terms().get(term), text.words().get(start + term)));
        }

        private boolean isWithin(Claim other) {
            return other.reading.covers(reading) && !reading.covers(other.reading);
        }
    }

    /** The words from {@code start} to before {@code end} are one use of a variant, or {@link #CONTESTED}. */
    public record Use(int variant, int start, int end) {}

    private final List<Claim> claims;
    private final Map<String, List<Claim>> byFirstWord = new HashMap<>();
    private final List<Claim> openAtStart = new ArrayList<>();

    public Rivals(List<Claim> claims) {
        this.claims = claims;
        for (Claim claim : claims) {
            Term first = claim.reading.terms().get(0);
            (first.isWord() ? byFirstWord.computeIfAbsent(first.start(), word -> new ArrayList<>()) : openAtStart)
                    .add(claim);
        }
    }

    public List<Claim> claims() {
        return claims;
    }

    /** Whether some reading is longer than one token. */
    public boolean needsText() {
        return claims.stream().anyMatch(claim -> claim.reading.length() > 1);
    }

    /** The variant that a token counts for when it stands alone, or {@link #CONTESTED} or {@link #NOBODY}. */
    public int ownerOf(String token) {
        List<Use> uses = usesIn(new Run(List.of(token), new BitSet()));
        return uses.isEmpty() ? NOBODY : uses.get(0).variant;
    }

    /** From left to right, and no two share a word. */
    public List<Use> usesIn(Run text) {
        List<Use> uses = new ArrayList<>();
        List<Claim> found = new ArrayList<>();
        for (int start = 0; start < text.words().size(); ) {
            found.clear();
            addMatches(byFirstWord.getOrDefault(text.words().get(start), List.of()), text, start, found);
            addMatches(openAtStart, text, start, found);
            if (found.isEmpty()) {
                start++;
                continue;
            }
            Use use = winner(found, start);
            uses.add(use);
            start = use.end;
        }
        return uses;
    }

    private static void addMatches(List<Claim> candidates, Run text, int start, List<Claim> found) {
        for (Claim claim : candidates) {
            if (claim.matches(text, start)) {
                found.add(claim);
            }
        }
    }

    private static Use winner(List<Claim> found, int start) {
        int length = found.stream()
                .map(claim -> claim.reading.length())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        found.removeIf(claim -> claim.reading.length() < length);
        int[] narrowest = found.stream()
                .filter(claim -> found.stream().noneMatch(other -> other.isWithin(claim)))
                .mapToInt(Claim::variant)
                .distinct()
                .toArray();
        return new Use(narrowest.length == 1 ? narrowest[0] : CONTESTED, start, start + length);
    }
}
