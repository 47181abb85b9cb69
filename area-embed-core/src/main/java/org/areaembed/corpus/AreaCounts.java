package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** One area's row of a corpus: the words used there, in the order of the vocabulary. Immutable. */
public final class AreaCounts implements Serializable {
    private static final long serialVersionUID = 2;

    final Posters posters;
    final int[] words;
    final int[] counts;
    final byte[] wordAuthors;

    /** Absent in a corpus of format version 1. */
    final float @Nullable [] weights;

    /** The uses of words that a saved file left out. */
    final long withheld;

    private final long tokens;
    private final double weightedTokens;

    AreaCounts(
            Posters posters, int[] words, int[] counts, byte[] wordAuthors, float @Nullable [] weights, long withheld) {
        this.posters = posters;
        this.words = words;
        this.counts = counts;
        this.wordAuthors = wordAuthors;
        this.weights = weights;
        this.withheld = withheld;
        long uses = withheld;
        double weighted = 0;
        for (int cell = 0; cell < counts.length; cell++) {
            uses += counts[cell];
            weighted += weights == null ? (double) counts[cell] : weights[cell];
        }
        this.tokens = uses;
        this.weightedTokens = weighted;
    }

    /** The number of different words. */
    public int size() {
        return words.length;
    }

    /** The position in {@link Corpus#vocabulary()} of this area's word number {@code cell}. */
    public int word(int cell) {
        return words[cell];
    }

    public int count(int cell) {
        return counts[cell];
    }

    /**
     * The count as an embedder should learn from it: with no person above the bounds that {@link People} describes, and a copied
     * text once. It is zero for a word of fewer than three people.
     */
    public double weight(int cell) {
        return weights == null ? (double) counts[cell] : weights[cell];
    }

    /** How many known authors used the word here, up to {@link Corpus#AUTHOR_CAP}. */
    public int authors(int cell) {
        return wordAuthors[cell];
    }

    public long posts() {
        return posters.posts();
    }

    /** All tokens, also those of the words that a saved file left out. */
    public long tokens() {
        return tokens;
    }

    /** The sum of the {@linkplain #weight weights}. */
    public double weightedTokens() {
        return weightedTokens;
    }

    /** The cell of a word of the vocabulary, or a negative number. */
    int find(int word) {
        return Arrays.binarySearch(words, word);
    }

    /** Renumbers the words, keeping their order, and drops those whose new position is negative. */
    AreaCounts renumbered(int[] positions, boolean keepsTotal) {
        int[] cells = new int[size()];
        int size = 0;
        long dropped = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (positions[words[cell]] >= 0) {
                cells[size++] = cell;
            } else {
                dropped += counts[cell];
            }
        }
        long missing = withheld + (keepsTotal ? dropped : 0);
        if (dropped == 0) {
            return new AreaCounts(posters, pick(positions, words), counts, wordAuthors, weights, missing);
        }
        cells = Arrays.copyOf(cells, size);
        byte[] keptAuthors = new byte[size];
        float[] keptWeights = new float[size];
        for (int index = 0; index < size; index++) {
            keptAuthors[index] = wordAuthors[cells[index]];
            keptWeights[index] = (float) weight(cells[index]);
        }
        return new AreaCounts(
                posters,
                pick(positions, pick(words, cells)),
                pick(counts, cells),
                keptAuthors,
                weights == null ? null : keptWeights,
                missing);
    }

    static int[] pick(int[] values, int[] positions) {
        int[] picked = new int[positions.length];
        Arrays.setAll(picked, index -> values[positions[index]]);
        return picked;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaCounts row
                && posters.equals(row.posters)
                && withheld == row.withheld
                && Arrays.equals(words, row.words)
                && Arrays.equals(counts, row.counts)
                && Arrays.equals(wordAuthors, row.wordAuthors)
                && Arrays.equals(weights, row.weights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(posters, Arrays.hashCode(counts));
    }

    @Override
    public String toString() {
        return Text.count(posts(), "post") + ", " + Text.count(tokens, "token") + ", " + Text.count(size(), "word");
    }
}
