package org.areaembed.corpus;

import org.areaembed.internal.counting.Row;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * One area's row of a corpus, as a sparse vector. It has a cell for each word used there, in the order of the vocabulary. Immutable.
 *
 * <pre>{@code
 * AreaCounts row = corpus.row(corpus.ids().get(0));
 * double[] dense = new double[corpus.vocabulary().size()];
 * for (int cell = 0; cell < row.size(); cell++) {
 *     dense[row.word(cell)] = row.weight(cell);
 * }
 * }</pre>
 */
public final class AreaCounts {
    private final Row row;

    AreaCounts(Row row) {
        this.row = row;
    }

    /** {@return the number of cells, which is that of different words} */
    public int size() {
        return row.size();
    }

    /**
     * {@return the position of a cell's word in {@link Corpus#vocabulary()}}
     *
     * @param cell from 0, and under {@link #size()}
     */
    public int word(int cell) {
        return row.word(cell);
    }

    /**
     * {@return the uses of a cell's word or, in a row of {@link People}, the people who use it}
     *
     * @param cell from 0, and under {@link #size()}
     */
    public int count(int cell) {
        return row.count(cell);
    }

    /**
     * {@return the uses from which an embedder should learn} No person is above the bounds that {@link People} describes, a copied
     * text counts once, and a word of fewer than three people has a weight of zero.
     *
     * @param cell from 0, and under {@link #size()}
     */
    public double weight(int cell) {
        return row.weight(cell);
    }

    /**
     * {@return how many known authors used a cell's word here, where 3 means three or more}
     *
     * @param cell from 0, and under {@link #size()}
     */
    public int authors(int cell) {
        return row.authors(cell);
    }

    /** {@return the area's posts or, in a row of {@link People}, the people at home there} */
    public long posts() {
        return row.posts();
    }

    /** {@return all tokens, also those of the words that a saved file left out} */
    public long tokens() {
        return row.tokens();
    }

    /** {@return the sum of the {@linkplain #weight weights}} */
    public double weightedTokens() {
        return row.weightedTokens();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaCounts counts && row.equals(counts.row);
    }

    @Override
    public int hashCode() {
        return row.hashCode();
    }

    @Override
    public String toString() {
        return Text.count(posts(), "post") + ", " + Text.count(tokens(), "token") + ", " + Text.count(size(), "word");
    }
}
