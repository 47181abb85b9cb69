package org.areaembed.internal.counting;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.areaembed.internal.threads.Workers;

/**
 * All that is worked out from a ledger.
 *
 * @param tokensOfAuthors each known author's tokens, copies included
 * @param areasOfAuthors the number of areas from which each of them posted
 * @param repeatedTexts for each text that was posted more than once, how often
 * @param piles the posts on each point that has at least {@link #POSTS_IN_PILE}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Tally(
        Counts counts,
        long[] tokensOfAuthors,
        int[] areasOfAuthors,
        LongSummaryStatistics repeatedTexts,
        int retweets,
        LongSummaryStatistics piles) {
    public static final int POSTS_IN_PILE = 50;

    private static final String TASK = "Counting words";
    private static final int STAGES = 3;

    public static Tally of(Ledger ledger, int areas) {
        return Workers.within(() -> {
            Workers.report(TASK, 0, STAGES);
            Persons persons = new Persons(new OpenLedger(ledger), areas);
            Workers.report(TASK, 1, STAGES);
            HomeRows homes = ledger.tracesPeople() ? new HomeRows(persons, areas) : null;
            Workers.report(TASK, 2, STAGES);
            RawRows raw = new RawRows(persons, homes, areas);
            Workers.report(TASK, STAGES, STAGES);
            Counts counts = new Counts(
                    persons.ledger.vocabulary, List.of(raw.rows), homes == null ? null : List.of(homes.rows));
            Copies copies = persons.copies;
            return new Tally(
                    counts,
                    persons.allTokens,
                    persons.areasVisited,
                    copies.repeatedTexts(),
                    copies.retweets,
                    raw.piles);
        });
    }
}
