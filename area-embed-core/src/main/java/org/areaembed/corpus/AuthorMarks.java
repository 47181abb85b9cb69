package org.areaembed.corpus;

import java.io.Serializable;

/**
 * What a merge needs to recognize an author in two parts of one area: a hash and a number of posts for each author,
 * and for each word its first two authors. An author is a position in {@code hashes} plus one; zero is nobody.
 */
final class AuthorMarks implements Serializable {
    private static final long serialVersionUID = 1;

    static final int NOBODY = 0;
    /** In place of the second author, once a third has used the word. */
    static final int MANY = -1;

    final long[] hashes;
    final long[] posts;
    final int[] first;
    final int[] second;

    AuthorMarks(long[] hashes, long[] posts, int[] first, int[] second) {
        this.hashes = hashes;
        this.posts = posts;
        this.first = first;
        this.second = second;
    }

    byte authorsOf(int cell) {
        if (second[cell] == MANY) {
            return Corpus.AUTHOR_CAP;
        }
        return (byte) ((first[cell] == NOBODY ? 0 : 1) + (second[cell] == NOBODY ? 0 : 1));
    }

    AuthorMarks keeping(int[] cells) {
        return new AuthorMarks(hashes, posts, AreaCounts.pick(first, cells), AreaCounts.pick(second, cells));
    }
}
