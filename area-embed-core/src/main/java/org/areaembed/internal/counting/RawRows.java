package org.areaembed.internal.counting;

import java.util.LongSummaryStatistics;
import org.areaembed.internal.math.LongCounter;
import org.jspecify.annotations.Nullable;

/** The raw counts: every post in the area where it was written, and beside each count its weight by people. */
final class RawRows {
    private static final int POSTS_IN_PILE = 50;

    final Row[] rows;

    /** The posts on each point that has at least {@link Tally#POSTS_IN_PILE}. */
    final LongSummaryStatistics piles = new LongSummaryStatistics();

    private final Persons persons;
    private final @Nullable HomeRows homes;

    /** Without the people's counts there are no weights. */
    RawRows(Persons persons, @Nullable HomeRows homes, int areas) {
        this.persons = persons;
        this.homes = homes;
        rows = new Row[areas];
        AreaPass.overAll(areas, Pass::new).forEach(pass -> piles.combine(pass.ownPiles));
    }

    private final class Pass implements AreaPass {
        final LongSummaryStatistics ownPiles = new LongSummaryStatistics();

        private final WordTally tally = new WordTally(persons.ledger);
        private final LedgerEntry entry = new LedgerEntry();

        /** By word: how much less than usual a use by the person at hand weighs. */
        private final int[] reductions = new int[persons.ledger.words.size()];

        private final LongCounter points = new LongCounter();

        @Override
        public void visit(int area) {
            int[] entries = persons.entriesByArea.of(area);
            int[] writers = Row.pick(persons.personOfEntry, entries);
            LongSummaryStatistics byAuthor = new LongSummaryStatistics();
            long posts = 0;
            for (int from = 0, to = 0; from < entries.length; from = to) {
                while (to < entries.length && writers[to] == writers[from]) {
                    to++;
                }
                long own = add(writers[from], entries, from, to);
                posts += own;
                if (writers[from] < persons.authors) {
                    byAuthor.accept(own);
                }
            }
            finish(
                    area,
                    new Posters(posts, (int) byAuthor.getCount(), byAuthor.getSum(), Math.max(0, byAuthor.getMax())));
        }

        /** Adds one person's entries, and returns the number of their posts. */
        private long add(int person, int[] entries, int from, int to) {
            long posts = 0;
            long use = 0;
            if (homes != null) {
                use = homes.weights.ofOneUse(person);
                homes.setReductions(person, true, reductions);
            }
            for (int at = from; at < to; at++) {
                if (at % OpenLedger.ENTRIES_AHEAD == 0) {
                    persons.prefetch(entries, at, Math.min(entries.length, at + OpenLedger.ENTRIES_AHEAD), entry);
                }
                persons.ledger.read(entries[at], entry).readWords();
                addWords(person, use, !persons.copies.contains(entries[at]));
                posts += entry.posts;
                if (entry.point != LedgerEntry.UNKNOWN) {
                    points.add(entry.point >> 1, 1);
                }
            }
            if (homes != null) {
                homes.setReductions(person, false, reductions);
            }
            return posts;
        }

        private void addWords(int person, long use, boolean hasWeight) {
            for (int index = 0; index < entry.size; index++) {
                int cell = tally.add(entry.words[index], entry.counts[index]);
                if (person < persons.authors) {
                    tally.sign(cell, person);
                }
                if (hasWeight) {
                    tally.weights[cell] += (use - reductions[entry.words[index]]) * entry.counts[index];
                }
            }
        }

        private void finish(int area, Posters posters) {
            for (int cell = 0; homes != null && cell < tally.size; cell++) {
                // A word of too few people has a bound of zero, and weighs nothing.
                tally.weights[cell] *= Long.signum(homes.weights.most(tally.words[cell]));
            }
            rows[area] = tally.toRow(posters, homes != null);
            tally.clear();
            for (int point = 0; point < points.size(); point++) {
                if (points.countOf(point) >= POSTS_IN_PILE) {
                    ownPiles.accept(points.countOf(point));
                }
            }
            points.clear();
        }
    }
}
