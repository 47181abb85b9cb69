package org.areaembed.corpus;

import java.util.Comparator;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.internal.LongCounter;
import org.areaembed.internal.Privacy;

/**
 * Ranks words by the log odds ratio of some areas against the rest, divided by its standard error. Both sides are
 * shrunk toward the whole corpus by a Dirichlet prior .
 */
final class CharacteristicWords {
    /** The weight of the prior, in tokens. */
    private static final double PRIOR_TOKENS = 1000;

    private CharacteristicWords() {}

    static Ranking of(
            Corpus corpus, long[] totals, String place, Set<String> ids, int count, Predicate<String> isWanted) {
        LongCounter inside = new LongCounter();
        for (String id : ids) {
            AreaCounts row = corpus.row(id);
            for (int cell = 0; cell < row.size(); cell++) {
                inside.add(row.word(cell), row.count(cell));
            }
        }
        boolean knowsAuthors =
                ids.stream().allMatch(id -> corpus.authorCount(id).isPresent());
        long allTokens = corpus.tokenCount();
        long ownTokens = ids.stream().mapToLong(corpus::tokenCount).sum();
        IntToLongFunction ownUses = word -> inside.countOf(inside.add(word, 0));
        Stream<Ranking.Entry> candidates = ListableWords.widelyUsed(corpus, ids)
                .filter(word -> (double) ownUses.applyAsLong(word) * allTokens > (double) totals[word] * ownTokens)
                .mapToObj(word -> new Ranking.Entry(
                        corpus.vocabulary().get(word),
                        zScore(ownUses.applyAsLong(word), ownTokens, totals[word], allTokens)))
                // Sorted first, so that only the best meet the slow tests.
                .sorted(Comparator.comparingDouble(Ranking.Entry::score).reversed())
                .filter(entry -> Privacy.isImpersonal(entry.name()) && isWanted.test(entry.name()))
                .limit(count);
        String rule = knowsAuthors ? "words of three or more authors" : "authors unknown";
        return new Ranking("Characteristic words of " + place + " (z-score; " + rule + ")", candidates, count);
    }

    private static double zScore(long ownUses, long ownTokens, long allUses, long allTokens) {
        double prior = PRIOR_TOKENS * allUses / allTokens;
        double own = ownUses + prior;
        // Half a use more, or a word found nowhere else would have so wide an error that it ranked last.
        double rest = allUses - ownUses + prior + 0.5;
        double ownOdds = own / (ownTokens + PRIOR_TOKENS - own);
        double restOdds = rest / (allTokens - ownTokens + PRIOR_TOKENS + 1 - rest);
        return StrictMath.log(ownOdds / restOdds) / Math.sqrt(1 / own + 1 / rest);
    }
}
