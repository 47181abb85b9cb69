package org.areaembed.internal.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.internal.tokens.Phrases.Run;
import org.areaembed.internal.wording.Text;

/**
 * The variants of one set, which compete for words. The longest match wins, and of equal ones the narrowest, so their order never
 * matters.
 */
public final class Rivals {
    /** What two variants match, of which neither is the narrower, counts for neither. */
    public static final int CONTESTED = -1;

    /** A reading of one variant, and the words that its wildcards must not match. */
    public record Claim(int variant, Reading reading, List<Term> exceptions) {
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

    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, List<Claim>> byFirstWord = new HashMap<>();
    private final List<Claim> openAtStart = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} if a form has no readings, or two variants have the same one. */
    public Rivals(List<Forms> variants, Function<String, List<Reading>> readingsOf) {
        Map<Reading, Integer> owners = new HashMap<>();
        for (int variant = 0; variant < variants.size(); variant++) {
            List<Term> exceptions = variants.get(variant).exceptions().stream()
                    .flatMap(word -> readingsOf.apply(word).stream().map(reading -> onlyTerm(reading, word)))
                    .toList();
            for (String form : variants.get(variant).forms()) {
                for (Reading reading : readingsOf.apply(form)) {
                    Integer owner = owners.putIfAbsent(reading, variant);
                    if (owner == null) {
                        add(new Claim(variant, reading, exceptions));
                    } else if (owner != variant) {
                        throw new IllegalArgumentException("Two variants cannot be told apart: "
                                + Text.quote(variants.get(owner).toString()) + " and " + Text.quote(form)
                                + " both count " + Text.quote(reading.toString()) + ".");
                    }
                }
            }
        }
    }

    /** Each term of the claims as a claim of its own, but not the star that stands for any word. */
    public List<Claim> slots() {
        return claims.stream()
                .flatMap(claim -> claim.reading.terms().stream()
                        .filter(term -> !term.equals(Term.ANY))
                        .map(term ->
                                new Claim(claim.variant, new Reading(List.of(term), new BitSet()), claim.exceptions)))
                .distinct()
                .toList();
    }

    List<Claim> claims() {
        return claims;
    }

    /** Whether some reading is longer than one token. */
    public boolean needsText() {
        return claims.stream().anyMatch(claim -> claim.reading.length() > 1);
    }

    /** The variant that a matched token counts for when it stands alone, or {@link #CONTESTED}. */
    public int ownerOf(String token) {
        return usesIn(new Run(List.of(token), new BitSet())).get(0).variant;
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

    private void add(Claim claim) {
        claims.add(claim);
        Term first = claim.reading.terms().get(0);
        (first.isWord() ? byFirstWord.computeIfAbsent(first.start(), word -> new ArrayList<>()) : openAtStart)
                .add(claim);
    }

    private static Term onlyTerm(Reading exception, String typed) {
        if (exception.length() > 1) {
            throw new IllegalArgumentException(
                    "An exception must be a single word, but " + Text.quote(typed) + " is several.");
        }
        return exception.terms().get(0);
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
