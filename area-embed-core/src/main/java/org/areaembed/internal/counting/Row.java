package org.areaembed.internal.counting;

import static org.areaembed.internal.format.BinaryReader.require;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.jspecify.annotations.Nullable;

/** One area's words in the order of the vocabulary, a cell for each. It is what an {@code AreaCounts} wraps. Immutable. */
public final class Row implements Serializable {
    private static final long serialVersionUID = 2;

    public final Posters posters;
    final int[] words;
    final int[] counts;
    final byte[] wordAuthors;

    /** Absent in a corpus of format version 1. */
    final float @Nullable [] weights;

    /** The uses of words that a saved file left out. */
    final long withheld;

    private final long tokens;
    private final double weightedTokens;

    public Row(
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
            weighted += weight(cell);
        }
        this.tokens = uses;
        this.weightedTokens = weighted;
    }

    static Row readFrom(BinaryReader in, int vocabularySize) {
        Posters posters = new Posters(in.getLong(), in.getInt(), in.getLong(), in.getLong());
        require(posters.posts() >= 0 && posters.authors() >= 0, "an area has a negative count");
        Row row = new Row(posters, in.getInts(), in.getInts(), in.getBytes(), null, 0);
        int size = row.size();
        require(row.counts.length == size && row.wordAuthors.length == size, "an area's lists differ in length");
        for (int cell = 0; cell < row.size(); cell++) {
            int previous = cell == 0 ? -1 : row.word(cell - 1);
            require(row.word(cell) > previous && row.word(cell) < vocabularySize, "a word is out of range");
            require(row.count(cell) > 0, "a count is not positive");
        }
        return row;
    }

    /** Without what format version 2 added, which {@link #writeWeights} writes. */
    void writeTo(BinaryWriter out) {
        out.putLong(posts());
        out.putInt(posters.authors());
        out.putLong(posters.postsWithAuthor());
        out.putLong(posters.postsOfTopAuthor());
        out.putInts(words);
        out.putInts(counts);
        out.putBytes(wordAuthors);
    }

    Row readWeights(BinaryReader in) {
        long missing = in.getLong();
        float[] read = in.getBoolean() ? in.getFloats() : null;
        require(missing >= 0, "an area has a negative count");
        require(read == null || read.length == size(), "an area's weights do not fit its counts");
        for (float weight : read == null ? new float[0] : read) {
            require(weight >= 0 && Float.isFinite(weight), "an area's weights do not fit its counts");
        }
        return new Row(posters, words, counts, wordAuthors, read, missing);
    }

    void writeWeights(BinaryWriter out) {
        out.putLong(withheld);
        out.putBoolean(weights != null);
        if (weights != null) {
            out.putFloats(weights);
        }
    }

    /** The number of different words. */
    public int size() {
        return words.length;
    }

    /** A cell's position in the vocabulary. */
    public int word(int cell) {
        return words[cell];
    }

    public int count(int cell) {
        return counts[cell];
    }

    public double weight(int cell) {
        return weights == null ? (double) counts[cell] : weights[cell];
    }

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

    /** A value of the cell that holds a word of the vocabulary, or zero if there is none. */
    public double valueOf(int word, ToDoubleBiFunction<Row, Integer> ofCell) {
        int cell = Arrays.binarySearch(words, word);
        return cell < 0 ? 0 : ofCell.applyAsDouble(this, cell);
    }

    /** Visits the cells that hold some words, which are in rising order. */
    public void forEachCell(int[] wanted, IntConsumer action) {
        boolean areFew = wanted.length <= words.length;
        for (int index = 0; index < Math.min(wanted.length, words.length); index++) {
            int found = areFew ? Arrays.binarySearch(words, wanted[index]) : Arrays.binarySearch(wanted, words[index]);
            if (found >= 0) {
                action.accept(areFew ? found : index);
            }
        }
    }

    /** The sum of a value over some words, which are in rising order. */
    public double sumOf(int[] wanted, ToDoubleBiFunction<Row, Integer> ofCell) {
        double[] sum = {0};
        forEachCell(wanted, cell -> sum[0] += ofCell.applyAsDouble(this, cell));
        return sum[0];
    }

    /** With the cells of a row whose vocabulary follows this one's, from {@code offset} on. */
    Row followedBy(Row other, int offset) {
        int[] moved = Arrays.stream(other.words).map(word -> word + offset).toArray();
        return new Row(
                posters,
                ArrayUtils.addAll(words, moved),
                ArrayUtils.addAll(counts, other.counts),
                ArrayUtils.addAll(wordAuthors, other.wordAuthors),
                ArrayUtils.addAll(weights, other.weights),
                withheld);
    }

    /** Renumbers the words, keeping their order, and drops those whose new position is negative. */
    Row renumbered(int[] positions, boolean keepsTotal) {
        int[] cells = new int[size()];
        int size = 0;
        long dropped = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            // Minus one for a word that goes, and else zero. A branch on that could not be predicted.
            int goes = positions[words[cell]] >> 31;
            cells[size] = cell;
            size += 1 + goes;
            dropped += counts[cell] & goes;
        }
        long missing = withheld + (keepsTotal ? dropped : 0);
        if (dropped == 0) {
            return new Row(posters, pick(positions, words), counts, wordAuthors, weights, missing);
        }
        cells = Arrays.copyOf(cells, size);
        byte[] keptAuthors = new byte[size];
        float[] keptWeights = new float[size];
        for (int index = 0; index < size; index++) {
            keptAuthors[index] = wordAuthors[cells[index]];
            keptWeights[index] = (float) weight(cells[index]);
        }
        int[] keptWords = pick(positions, pick(words, cells));
        return new Row(
                posters, keptWords, pick(counts, cells), keptAuthors, weights == null ? null : keptWeights, missing);
    }

    static int[] pick(int[] values, int[] positions) {
        int[] picked = new int[positions.length];
        for (int index = 0; index < picked.length; index++) {
            picked[index] = values[positions[index]];
        }
        return picked;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row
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
}
