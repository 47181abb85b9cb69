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

    private byte[] authors = new byte[64];
    private int[] lastAuthors = new int[64];

    /** For each word, its cell plus one, or zero. */
    private final int[] cells;

    private final int[] positions;

    WordTally(OpenLedger ledger) {
        positions = ledger.positions;
        cells = new int[positions.length];
    }

    /** Returns the word's cell. */
    int add(int word, int count) {
        if (cells[word] == 0) {
            open(word);
        }
        int cell = cells[word] - 1;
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

    /** All of one author's words must come before the next author's. */
    void sign(int cell, int author) {
        if (lastAuthors[cell] != author && authors[cell] < Privacy.FEWEST_PEOPLE) {
            lastAuthors[cell] = author;
            authors[cell]++;
        }
    }

    void clear() {
        for (int cell = 0; cell < size; cell++) {
            cells[words[cell]] = 0;
        }
        size = 0;
    }

    Row toRow(Posters posters, boolean isWeighted) {
        int[] inVocabulary = Row.pick(positions, Arrays.copyOf(words, size));
        int[] order = RadixSort.order(inVocabulary);
        byte[] wordAuthors = new byte[size];
        float[] uses = new float[size];
        for (int cell = 0; cell < size; cell++) {
            wordAuthors[cell] = authors[order[cell]];
            uses[cell] = (float) weights[order[cell]] / ONE_USE;
        }
        int[] sorted = Row.pick(inVocabulary, order);
        return new Row(posters, sorted, Row.pick(counts, order), wordAuthors, isWeighted ? uses : null, 0);
    }

    private void open(int word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            weights = Arrays.copyOf(weights, 2 * size);
            authors = Arrays.copyOf(authors, 2 * size);
            lastAuthors = Arrays.copyOf(lastAuthors, 2 * size);
        }
        words[size] = word;
        counts[size] = 0;
        weights[size] = 0;
        authors[size] = 0;
        lastAuthors[size] = -1;
        cells[word] = ++size;
    }
}
