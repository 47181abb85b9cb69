package org.areaembed.internal.counting;

import java.util.List;
import java.util.Map;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/**
 * All that is worked out from a ledger.
 *
 * @param counts of words and of marks
 * @param concentration absent if the ledger does not trace people
 */
public record Tally(Counts counts, @Nullable Map<Concentration, Double> concentration) {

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
            return new Tally(counts, homes == null ? null : Concentration.of(persons, raw));
        });
    }
}
