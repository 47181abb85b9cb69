package org.areaembed.internal.counting;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The people's counts: for each area, how many of those at home there use each word, and with what weight. */
final class HomeRows {
    final Row[] rows;

    private final Persons persons;
    private final Weights weights;

    /** For each person who met the bound of some words: those words in the upper halves, sorted, and the weight of one use. */
    private final long[] @Nullable [] bounded;

    HomeRows(Persons persons, int areas) {
        this.persons = persons;
        weights = new Weights(persons, areas);
        bounded = new long[persons.count][];
        rows = new Row[areas];
        AreaPass.overAll(areas, Pass::new);
    }

    /** Spreads a person's weights over the words of one of their posts, whose cells in the tally are given. */
    void addWeights(int person, LedgerEntry post, int[] cells, WordTally tally) {
        for (int index = 0; index < post.size; index++) {
            if (weights.most(post.words[index]) > 0) {
                tally.weights[cells[index]] += weightOfUse(person, post.words[index]) * post.counts[index];
            }
        }
    }

    /** The weight of each of a person's uses of a word, whether or not enough people wrote it. */
    long weightOfUse(int person, int word) {
        long[] exceptions = bounded[person];
        if (exceptions != null) {
            // No weight is zero, so the search ends just before the word's own.
            int next = ~Arrays.binarySearch(exceptions, (long) word << Integer.SIZE);
            if (next < exceptions.length && exceptions[next] >>> Integer.SIZE == word) {
                return (int) exceptions[next];
            }
        }
        return weights.ofOneUse(person);
    }

    private final class Pass implements AreaPass {

        private final WordTally home = new WordTally(persons.ledger);
        private final WordTally own = new WordTally(persons.ledger);
        private final LedgerEntry entry = new LedgerEntry();
        private long[] exceptions = new long[0];

        @Override
        public void visit(int area) {
            int[] residents = persons.residents.of(area);
            int known = 0;
            for (int person : residents) {
                add(person);
                known += person < persons.authors ? 1 : 0;
            }
            rows[area] = home.toRow(Posters.people(residents.length, known), true);
            home.clear();
        }

        private void add(int person) {
            persons.addWordsOf(person, own, entry);
            if (exceptions.length < own.size) {
                exceptions = new long[2 * own.size];
            }
            long use = weights.ofOneUse(person);
            int found = 0;
            for (int index = 0; index < own.size; index++) {
                int word = own.words[index];
                long most = weights.most(word);
                if (most > 0) {
                    int cell = home.add(word, 1);
                    home.weights[cell] += Math.min(most, use * own.counts[index]);
                    if (person < persons.authors) {
                        home.sign(cell, person);
                    }
                    if (use * own.counts[index] > most) {
                        exceptions[found++] = (long) word << Integer.SIZE | Math.max(1, most / own.counts[index]);
                    }
                }
            }
            if (found > 0) {
                Arrays.sort(exceptions, 0, found);
                bounded[person] = Arrays.copyOf(exceptions, found);
            }
            own.clear();
        }
    }
}
