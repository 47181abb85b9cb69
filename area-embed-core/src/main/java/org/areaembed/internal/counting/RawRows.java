package org.areaembed.internal.counting;

import java.util.Arrays;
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
        private int[] cells = new int[0];

        @Override
        public void visit(int area) {
            LongCounter points = new LongCounter();
            LongCounter authors = new LongCounter();
            long posts = 0;
            int[] entries = persons.entriesByArea.of(area);
            persons.ledger.prefetch(entries, entry);
            for (int number : entries) {
                add(number);
                posts += entry.posts;
                if (entry.author != LedgerEntry.UNKNOWN) {
                    authors.add(entry.author, entry.posts);
                }
                if (entry.point != LedgerEntry.UNKNOWN) {
                    points.add(entry.point >> 1, 1);
                }
            }
            LongSummaryStatistics byAuthor = Arrays.stream(authors.counts()).summaryStatistics();
            rows[area] = tally.toRow(
                    new Posters(posts, authors.size(), byAuthor.getSum(), Math.max(0, byAuthor.getMax())),
                    homes != null);
            tally.clear();
            Arrays.stream(points.counts()).filter(pile -> pile >= POSTS_IN_PILE).forEach(ownPiles);
        }

        private void add(int number) {
            int person = persons.personOfEntry[number];
            persons.ledger.read(number, entry).readWords();
            if (cells.length < entry.size) {
                cells = new int[entry.words.length];
            }
            for (int index = 0; index < entry.size; index++) {
                cells[index] = tally.add(entry.words[index], entry.counts[index]);
                if (person < persons.authors) {
                    tally.sign(cells[index], person);
                }
            }
            if (homes != null && !persons.copies.contains(number)) {
                homes.addWeights(person, entry, cells, tally);
            }
        }
    }
}
