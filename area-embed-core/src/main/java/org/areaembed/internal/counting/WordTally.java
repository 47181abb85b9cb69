package org.areaembed.internal.counting;

import java.util.Arrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.privacy.Privacy;

/** Counts for some of a ledger's words, by their numbers there. It is cleared and filled again, and serves one thread. */
final class WordTally {
    /** Weights are added as whole numbers of this part of a use, so that their order cannot change a bit of the sum. */
    static final long ONE_USE = 1 << 20;

    /** A cell for each word, in the order first seen. */
    int size;

    int[] words = new int[64];
    int[] counts = new int[64];
    long[] weights = new long[64];

    private int[] authors = new int[64];

    /** The last author's number plus one, or zero. */
    private int[] lastAuthors = new int[64];

    /** For each word, its cell plus one, or zero. */
    private final int[] cells;

    private final int[] positions;
    private final RadixSort order;

    WordTally(OpenLedger ledger) {
        positions = ledger.positions;
        cells = new int[positions.length];
        order = new RadixSort(positions.length);
    }

    /** Returns the word's cell. */
    int add(int word, int count) {
        if (size == words.length) {
            grow();
        }
        // In arithmetic, since no processor can predict whether a word is new, and each wrong guess costs more than all
        // the rest.
        int known = cells[word];
        int isNew = (known - 1) >>> 31;
        words[size] = word;
        size += isNew;
        int cell = (known | (size & -isNew)) - 1;
        cells[word] = cell + 1;
        counts[cell] += count;
        if (counts[cell] < 0) {
            throw new AreaEmbedException(
                    "One area or author uses one word over two billion times. Use smaller areas, or fewer posts.");
        }
        return cell;
    }

    /** A negative word is one that the ledger lacks. */
    int countOf(int word) {
        return word < 0 || cells[word] == 0 ? 0 : counts[cells[word] - 1];
    }

    /** Each word, and after it its count. */
    int[] pairs() {
        int[] pairs = new int[2 * size];
        for (int cell = 0; cell < size; cell++) {
            pairs[2 * cell] = words[cell];
            pairs[2 * cell + 1] = counts[cell];
        }
        return pairs;
    }

    /** All of one author's words must come before the next author's. */
    void sign(int cell, int author) {
        int difference = lastAuthors[cell] ^ (author + 1);
        authors[cell] += -difference >>> 31;
        lastAuthors[cell] = author + 1;
    }

    void clear() {
        for (int cell = 0; cell < size; cell++) {
            cells[words[cell]] = 0;
            counts[cell] = 0;
            weights[cell] = 0;
            authors[cell] = 0;
            lastAuthors[cell] = 0;
        }
        size = 0;
    }

    Row toRow(Posters posters, boolean isWeighted) {
        for (int cell = 0; cell < size; cell++) {
            order.set(cell, positions[words[cell]]);
        }
        order.sort(size);
        int[] sorted = new int[size];
        int[] wordCounts = new int[size];
        byte[] wordAuthors = new byte[size];
        float[] uses = new float[size];
        for (int rank = 0; rank < size; rank++) {
            int cell = order.positionAt(rank);
            sorted[rank] = order.keyAt(rank);
            wordCounts[rank] = counts[cell];
            wordAuthors[rank] = (byte) Math.min(Privacy.FEWEST_PEOPLE, authors[cell]);
            uses[rank] = (float) weights[cell] / ONE_USE;
        }
        return new Row(posters, sorted, wordCounts, wordAuthors, isWeighted ? uses : null, 0);
    }

    private void grow() {
        words = Arrays.copyOf(words, 2 * size);
        counts = Arrays.copyOf(counts, 2 * size);
        weights = Arrays.copyOf(weights, 2 * size);
        authors = Arrays.copyOf(authors, 2 * size);
        lastAuthors = Arrays.copyOf(lastAuthors, 2 * size);
    }
}
