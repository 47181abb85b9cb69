package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.areaembed.internal.Text;
import org.jspecify.annotations.Nullable;

/** One area's row of a corpus: the words used there, in the order of the vocabulary. Immutable. */
public final class AreaCounts implements Serializable {
    private static final long serialVersionUID = 1;

    static final AreaCounts EMPTY = new AreaCounts(0, 0, 0, 0, new int[0], new int[0], new byte[0], null);

    final long posts;
    final int authors;
    final long postsWithAuthor;
    final long postsOfTopAuthor;
    final int[] words;
    final int[] counts;
    final byte[] wordAuthors;
    /** Absent in a corpus that was saved without them. */
    final @Nullable AuthorMarks marks;

    private final long tokens;

    AreaCounts(
            long posts,
            int authors,
            long postsWithAuthor,
            long postsOfTopAuthor,
            int[] words,
            int[] counts,
            byte[] wordAuthors,
            @Nullable AuthorMarks marks) {
        this.posts = posts;
        this.authors = authors;
        this.postsWithAuthor = postsWithAuthor;
        this.postsOfTopAuthor = postsOfTopAuthor;
        this.words = words;
        this.counts = counts;
        this.wordAuthors = wordAuthors;
        this.marks = marks;
        this.tokens = Arrays.stream(counts).asLongStream().sum();
    }

    static AreaCounts of(long posts, int[] words, int[] counts, AuthorMarks marks) {
        byte[] wordAuthors = new byte[words.length];
        for (int cell = 0; cell < words.length; cell++) {
            wordAuthors[cell] = marks.authorsOf(cell);
        }
        int authors = marks.hashes.length;
        long withAuthor = Arrays.stream(marks.posts).sum();
        long top = Arrays.stream(marks.posts).max().orElse(0);
        return new AreaCounts(posts, authors, withAuthor, top, words, counts, wordAuthors, authors > 0 ? marks : null);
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

    /** How many known authors used the word here, up to {@link Corpus#AUTHOR_CAP}. */
    public int authors(int cell) {
        return wordAuthors[cell];
    }

    public long posts() {
        return posts;
    }

    public long tokens() {
        return tokens;
    }

    /** With most posts unsigned, the few known authors say nothing about the area. */
    boolean knowsAuthors() {
        return 2 * postsWithAuthor > posts;
    }

    /** The cell of a word of the vocabulary, or a negative number. */
    int find(int word) {
        return Arrays.binarySearch(words, word);
    }

    /** Renumbers every word, keeping their order. The counts are shared. */
    AreaCounts withWordsAt(int[] positions) {
        return new AreaCounts(
                posts, authors, postsWithAuthor, postsOfTopAuthor, pick(positions, words), counts, wordAuthors, marks);
    }

    /** Renumbers the words, keeping their order, and drops those whose new position is negative. */
    AreaCounts renumbered(int[] positions) {
        int[] cells = IntStream.range(0, size())
                .filter(cell -> positions[words[cell]] >= 0)
                .toArray();
        byte[] keptAuthors = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            keptAuthors[index] = wordAuthors[cells[index]];
        }
        return new AreaCounts(
                posts,
                authors,
                postsWithAuthor,
                postsOfTopAuthor,
                pick(positions, pick(words, cells)),
                pick(counts, cells),
                keptAuthors,
                marks == null ? null : marks.keeping(cells));
    }

    static int[] pick(int[] values, int[] positions) {
        int[] picked = new int[positions.length];
        Arrays.setAll(picked, index -> values[positions[index]]);
        return picked;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaCounts row
                && posts == row.posts
                && authors == row.authors
                && postsWithAuthor == row.postsWithAuthor
                && postsOfTopAuthor == row.postsOfTopAuthor
                && Arrays.equals(words, row.words)
                && Arrays.equals(counts, row.counts)
                && Arrays.equals(wordAuthors, row.wordAuthors);
    }

    @Override
    public int hashCode() {
        return Objects.hash(posts, authors, Arrays.hashCode(counts));
    }

    @Override
    public String toString() {
        return Text.count(posts, "post") + ", " + Text.count(tokens, "token") + ", " + Text.count(size(), "word");
    }
}
