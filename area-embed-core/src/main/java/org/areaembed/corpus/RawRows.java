package org.areaembed.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.areaembed.internal.math.LongCounter;
import org.jspecify.annotations.Nullable;

/** The raw counts: every post in the area where it was written, and beside each count its weight by people. */
final class RawRows {
    final List<AreaCounts> rows;

    /** The posts on each point that has at least {@link Concentration#POSTS_IN_PILE}. */
    final LongSummaryStatistics piles = new LongSummaryStatistics();

    private final Persons persons;
    private final @Nullable HomeRows homes;

    /** Without the people's counts there are no weights. */
    RawRows(Persons persons, @Nullable HomeRows homes, int areas) {
        this.persons = persons;
        this.homes = homes;
        AreaCounts[] built = new AreaCounts[areas];
        AreaPass.overAll(areas, () -> new Pass(built)).forEach(pass -> piles.combine(pass.ownPiles));
        rows = List.of(built);
    }

    private final class Pass implements AreaPass {
        final LongSummaryStatistics ownPiles = new LongSummaryStatistics();

        private final AreaCounts[] built;
        private final WordTally tally = new WordTally(persons.ledger);
        private final LedgerEntry entry = new LedgerEntry();
        private int[] cells = new int[0];

        Pass(AreaCounts[] built) {
            this.built = built;
        }

        @Override
        public void visit(int area) {
            LongCounter points = new LongCounter();
            LongCounter authors = new LongCounter();
            long posts = 0;
            persons.ledger.prefetch(
                    persons.entriesByArea.members,
                    persons.entriesByArea.start(area),
                    persons.entriesByArea.end(area),
                    entry);
            for (int index = persons.entriesByArea.start(area); index < persons.entriesByArea.end(area); index++) {
                add(persons.entriesByArea.members[index]);
                posts += entry.posts;
                if (entry.author != LedgerEntry.UNKNOWN) {
                    authors.add(entry.author, entry.posts);
                }
                if (entry.point != LedgerEntry.UNKNOWN) {
                    points.add(entry.point >> 1, 1);
                }
            }
            LongSummaryStatistics signed = Arrays.stream(authors.counts()).summaryStatistics();
            built[area] = tally.toRow(
                    new Posters(posts, authors.size(), signed.getSum(), Math.max(0, signed.getMax())), homes != null);
            tally.clear();
            Arrays.stream(points.counts())
                    .filter(pile -> pile >= Concentration.POSTS_IN_PILE)
                    .forEach(ownPiles);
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
