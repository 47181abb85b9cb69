package org.areaembed.corpus;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.internal.privacy.Privacy;

/**
 * Ranks words by the log odds ratio of some areas' people against the rest, divided by its standard error. The odds come from
 * weighted uses, shrunk toward the whole corpus by a Dirichlet prior. The error comes from the numbers of people who use the word.
 */
final class CharacteristicWords {
    /** The weight of the prior, in tokens. */
    private static final double PRIOR_TOKENS = 1000;

    /** A word's users and their weighted uses. */
    private record Use(double people, double weight) {
        Use plus(Use other) {
            return new Use(people + other.people, weight + other.weight);
        }
    }

    private final Corpus corpus;
    private final String basis;
    private final double[] allUsers;
    private final double[] allWeights;
    private final double allTokens;

    CharacteristicWords(Corpus corpus) {
        this.corpus = corpus;
        basis = corpus.people().basis();
        allUsers = new double[corpus.vocabulary().size()];
        allWeights = new double[allUsers.length];
        for (String id : corpus.ids()) {
            AreaCounts row = corpus.people().row(id);
            for (int cell = 0; cell < row.size(); cell++) {
                allUsers[row.word(cell)] += row.count(cell);
                allWeights[row.word(cell)] += row.weight(cell);
            }
        }
        allTokens = Arrays.stream(allWeights).sum();
    }

    Ranking of(String place, List<String> ids, int count, Predicate<String> isWanted) {
        Map<Integer, Use> inside = new HashMap<>();
        List<AreaCounts> rows = ids.stream().map(corpus.people()::row).toList();
        for (AreaCounts row : rows) {
            for (int cell = 0; cell < row.size(); cell++) {
                inside.merge(row.word(cell), new Use(row.count(cell), row.weight(cell)), Use::plus);
            }
        }
        double ownTokens = rows.stream().mapToDouble(AreaCounts::weightedTokens).sum();
        Stream<Ranking.Entry> candidates = inside.entrySet().stream()
                // The margin keeps rounding from setting the whole corpus apart from itself.
                .filter(word -> Privacy.isEnough((long) word.getValue().people)
                        && word.getValue().weight / ownTokens > (1 + 1e-9) * allWeights[word.getKey()] / allTokens)
                .map(word -> new Ranking.Entry(
                        corpus.vocabulary().get(word.getKey()), zScore(word.getKey(), word.getValue(), ownTokens)))
                // Sorted first, so that only the best meet the slow tests.
                .sorted(Comparator.comparingDouble(Ranking.Entry::score)
                        .reversed()
                        .thenComparing(Ranking.Entry::name))
                .filter(entry ->
                        Privacy.impersonalFor(corpus.tokenizer()).test(entry.name()) && isWanted.test(entry.name()))
                .limit(count);
        String title = "Characteristic words of " + place + " (z-score; " + basis + ")";
        return new Ranking(
                title, candidates, count, corpus.provenanceOf("characteristicWords(" + ids + ")"), ids, Map.of());
    }

    private double zScore(int word, Use use, double ownTokens) {
        double prior = PRIOR_TOKENS * allWeights[word] / allTokens;
        double own = use.weight + prior;
        // Half a use more, or a word found nowhere else would have so wide an error that it ranked last.
        double rest = allWeights[word] - use.weight + prior + 0.5;
        double ownOdds = own / (ownTokens + PRIOR_TOKENS - own);
        double restOdds = rest / (allTokens - ownTokens + PRIOR_TOKENS + 1 - rest);
        double priorUsers = PRIOR_TOKENS * allUsers[word] / allTokens;
        double variance = 1 / (use.people + priorUsers) + 1 / (allUsers[word] - use.people + priorUsers + 0.5);
        return StrictMath.log(ownOdds / restOdds) / Math.sqrt(variance);
    }
}
