package org.areaembed.internal.counting;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The people's counts: for each area, how many of those at home there use each word, and with what weight. */
final class HomeRows {
    final Row[] rows;

    final Weights weights;

    private final Persons persons;
    private final KeptTexts kept;

    /** For each person who met the bound of some words: those words in the upper halves, sorted, and the weight of one use. */
    private final long[] @Nullable [] bounded;

    HomeRows(Persons persons, int areas) {
        this.persons = persons;
        kept = new KeptTexts(persons);
        weights = new Weights(persons, areas, kept);
        bounded = new long[persons.count][];
        rows = new Row[areas];
        AreaPass.overAll(areas, Pass::new);
    }

    /** Sets, for each word whose bound a person met, by how much a use of it weighs less than their others. Or clears that. */
    void setReductions(int person, boolean isSet, int[] byWord) {
        long[] exceptions = bounded[person];
        if (exceptions != null) {
            int use = (int) weights.ofOneUse(person);
            for (long exception : exceptions) {
                byWord[(int) (exception >>> Integer.SIZE)] = isSet ? use - (int) exception : 0;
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
        private final ResidentTexts texts = new ResidentTexts(persons);
        private long[] exceptions = new long[0];

        @Override
        public void visit(int area) {
            int residents = 0;
            int known = 0;
            for (texts.visit(area); texts.advance(); residents++) {
                add(texts.person, kept.take(texts));
                known += texts.person < persons.authors ? 1 : 0;
            }
            rows[area] = home.toRow(Posters.people(residents, known), true);
            home.clear();
        }

        private void add(int person, int[] uses) {
            if (exceptions.length < uses.length / 2) {
                exceptions = new long[uses.length];
            }
            long use = weights.ofOneUse(person);
            int found = 0;
            for (int at = 0; at < uses.length; at += 2) {
                int word = uses[at];
                int count = uses[at + 1];
                long most = weights.most(word);
                if (most > 0) {
                    int cell = home.add(word, 1);
                    home.weights[cell] += Math.min(most, use * count);
                    if (person < persons.authors) {
                        home.sign(cell, person);
                    }
                    if (use * count > most) {
                        exceptions[found++] = (long) word << Integer.SIZE | Math.max(1, most / count);
                    }
                }
            }
            if (found > 0) {
                Arrays.sort(exceptions, 0, found);
                bounded[person] = Arrays.copyOf(exceptions, found);
            }
        }
    }
}
