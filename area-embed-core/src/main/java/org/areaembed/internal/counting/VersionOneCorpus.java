package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.privacy.Privacy;
import org.jspecify.annotations.Nullable;

/** A corpus file of format version 1. It has no counts by people, and knows at most two authors of each word in each area. */
public final class VersionOneCorpus {
    private static final int NOBODY = 0;

    /** In place of the second author, once a third has used the word. */
    private static final int MANY = -1;

    private VersionOneCorpus() {}

    /** Each area's authors, if the file has them, become a ledger that gives the same raw counts, and so still merges. */
    public static @Nullable Ledger readLedger(BinaryReader in, Counts counts) {
        LedgerWriter ledger = new LedgerWriter();
        boolean canMerge = true;
        for (int area = 0; area < counts.rows().size(); area++) {
            Row row = counts.rows().get(area);
            if (in.getBoolean()) {
                enter(area, row, in.getLongs(), in.getLongs(), in.getInts(), in.getInts(), ledger);
            } else if (row.posters.authors() == 0) {
                enter(area, row, new long[0], new long[0], new int[row.size()], new int[row.size()], ledger);
            } else {
                canMerge = false;
            }
        }
        return canMerge ? new Ledger(List.of(ledger.finish(counts.vocabulary())), false) : null;
    }

    /**
     * One author can post from many areas, so only those of one area are surely different people. So are posts without an author, and so are
     * the areas themselves if none has two authors, as with interviews.
     */
    static BitSet shareableWords(Counts counts) {
        int[] authors = new int[counts.vocabulary().size()];
        int[] anonymous = new int[authors.length];
        boolean areasArePeople = counts.rows().stream().allMatch(row -> row.posters.authors() <= 1);
        for (Row row : counts.rows()) {
            for (int cell = 0; cell < row.size(); cell++) {
                authors[row.word(cell)] = areasArePeople
                        ? authors[row.word(cell)] + row.authors(cell)
                        : Math.max(authors[row.word(cell)], row.authors(cell));
                anonymous[row.word(cell)] += row.authors(cell) == 0 ? 1 : 0;
            }
        }
        BitSet shareable = new BitSet();
        IntStream.range(0, authors.length)
                .filter(word -> Privacy.isEnough(authors[word] + (long) anonymous[word]))
                .forEach(shareable::set);
        return shareable;
    }

    /** Authors are numbered from one. A word's first author gets all the uses that its other authors can spare. */
    private static void enter(
            int area, Row row, long[] hashes, long[] posts, int[] first, int[] second, LedgerWriter ledger) {
        int authors = row.posters.authors();
        BinaryReader.require(
                hashes.length == authors
                        && posts.length == authors
                        && first.length == row.size()
                        && second.length == row.size()
                        && Arrays.stream(first).allMatch(author -> author >= NOBODY && author <= authors)
                        && Arrays.stream(second)
                                .allMatch(author -> author <= authors
                                        && author >= (authors < Privacy.FEWEST_PEOPLE ? NOBODY : MANY)),
                "an area's authors do not fit its counts");
        List<IntStream.Builder> wordsAndCounts =
                Stream.generate(IntStream::builder).limit(authors + 1L).toList();
        for (int cell = 0; cell < row.size(); cell++) {
            int[] others = second[cell] == MANY
                    ? new int[] {first[cell] % authors + 1, (first[cell] + 1) % authors + 1}
                    : second[cell] == NOBODY ? new int[0] : new int[] {second[cell]};
            wordsAndCounts.get(first[cell]).add(row.word(cell)).add(row.count(cell) - others.length);
            for (int other : others) {
                wordsAndCounts.get(other).add(row.word(cell)).add(1);
            }
        }
        LedgerEntry entry = new LedgerEntry();
        entry.area = area;
        for (int author = NOBODY; author <= authors; author++) {
            int[] pairs = wordsAndCounts.get(author).build().toArray();
            entry.author = author == NOBODY ? LedgerEntry.UNKNOWN : hashes[author - 1];
            entry.posts = (int) (author == NOBODY ? row.posts() - row.posters.postsWithAuthor() : posts[author - 1]);
            entry.size = pairs.length / 2;
            entry.tokens = 0;
            entry.makeRoom(entry.size);
            for (int index = 0; index < entry.size; index++) {
                entry.words[index] = pairs[2 * index];
                entry.counts[index] = pairs[2 * index + 1];
                entry.tokens += entry.counts[index];
            }
            ledger.add(entry);
        }
    }
}
