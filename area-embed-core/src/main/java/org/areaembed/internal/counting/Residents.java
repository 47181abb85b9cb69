package org.areaembed.internal.counting;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The known authors of a corpus, each at home, so that they can be found again in another corpus.
 *
 * @param isComplete false if the corpus has authors but no longer knows who they are, as a saved one does not
 */
public record Residents(List<Resident> authors, boolean isComplete) {
    /**
     * One author.
     *
     * @param part their share of the weighted text of all who are at home in the area
     */
    public record Resident(long hash, int area, double part) {}

    public static Residents of(@Nullable Ledger ledger, Counts counts) {
        boolean hasAuthors = requireNonNull(counts.people()).stream().anyMatch(row -> row.posters.authors() > 0);
        if (!hasAuthors || ledger == null) {
            return new Residents(List.of(), !hasAuthors);
        }
        int areas = counts.rows().size();
        Persons persons = new Persons(new OpenLedger(ledger), areas);
        double most = Weights.mostTokens(persons);
        List<Resident> authors = new ArrayList<>();
        for (int area = 0; area < areas; area++) {
            int[] home = persons.residents.of(area);
            double[] tokens = Arrays.stream(home)
                    .mapToDouble(person -> Math.min(most, (double) persons.ownTokens[person]))
                    .toArray();
            double all = Math.max(1, Arrays.stream(tokens).sum());
            for (int index = 0; index < home.length; index++) {
                if (home[index] < persons.authors) {
                    authors.add(new Resident(persons.hashes[home[index]], area, tokens[index] / all));
                }
            }
        }
        return new Residents(authors, true);
    }
}
