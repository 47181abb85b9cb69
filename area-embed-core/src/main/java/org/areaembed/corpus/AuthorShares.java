package org.areaembed.corpus;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.spatial.AreaValues;

/** For variant sets, the mean over each area's people of the commonest form's share in their own text. */
final class AuthorShares {
    private AuthorShares() {}

    static List<AreaValues> of(List<VariantUses> sets, PlacedPosts posts, Corpus corpus) {
        if (!corpus.knowsAuthors()) {
            throw new AreaEmbedException("Variants cannot be averaged over authors, because no post has an author.");
        }
        if (corpus.origin.isAltered()) {
            // No posts stand behind a shuffle or a resample, so its people's uses are pooled.
            return sets.stream().map(set -> set.share(set.commonest())).toList();
        }
        Corpus again = posts.collect(corpus.lexicon.requireTokenizer());
        if (!again.graph().hasSameAreas(corpus.graph())
                || corpus.ids().stream().anyMatch(id -> again.postCount(id) != corpus.postCount(id))) {
            throw new AreaEmbedException("The posts given to averagedOverAuthors are not those of the corpus.");
        }
        int areas = corpus.ids().size();
        Persons persons = new Persons(new OpenLedger(again.requireLedger()), areas);
        int[][] forms = sets.stream()
                .map(set ->
                        set.tokens().stream().mapToInt(persons.ledger::numberOf).toArray())
                .toArray(int[][]::new);
        int[] commonest = sets.stream().mapToInt(VariantUses::commonest).toArray();
        long[][] sums = new long[sets.size()][areas];
        double[][] voters = new double[sets.size()][areas];
        WordTally own = new WordTally(persons.ledger);
        LedgerEntry entry = new LedgerEntry();
        for (int area = 0; area < areas; area++) {
            for (int index = persons.residents.start(area); index < persons.residents.end(area); index++) {
                persons.addWordsOf(persons.residents.members[index], own, entry);
                for (int set = 0; set < forms.length; set++) {
                    long uses = 0;
                    for (int form : forms[set]) {
                        uses += own.countOf(form);
                    }
                    if (uses > 0) {
                        sums[set][area] += WordTally.ONE_USE * own.countOf(forms[set][commonest[set]]) / uses;
                        voters[set][area]++;
                    }
                }
                own.clear();
            }
        }
        return IntStream.range(0, sets.size())
                .mapToObj(set -> corpus.people()
                        .values(
                                "The authors' mean share",
                                IntStream.range(0, areas)
                                        .mapToDouble(area -> sums[set][area] / voters[set][area] / WordTally.ONE_USE)
                                        .toArray(),
                                voters[set],
                                sets.get(set).ofAll()))
                .toList();
    }
}
