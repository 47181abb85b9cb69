package org.areaembed.corpus;

import java.util.Arrays;
import java.util.Optional;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.Hashes;
import org.areaembed.internal.LongCounter;

/** One area's counts while they grow. */
final class AreaTally {
    // A cell's four ints lie together, so that a token costs one cache miss.
    private static final int WORD = 0;
    private static final int COUNT = 1;
    private static final int FIRST = 2;
    private static final int SECOND = 3;
    private static final int CELL = 4;
    private static final int MOST_WAITING = 2048;

    private final LongCounter authors = new LongCounter();
    /** Open addressing; a cell with a count of zero is free. */
    private int[] table = new int[4 * CELL];

    /**
     * Posts not yet counted: each is its author with the bits flipped, and then its words. Counting many at once finds
     * the table in the cache.
     */
    private int[] waiting = new int[0];

    private int waitingLength;
    private int size;
    private long posts;

    void addPost(Optional<String> authorId, int[] words) {
        posts++;
        int author = authorId.isPresent() ? authors.add(Hashes.of(authorId.get()), 1) + 1 : AuthorMarks.NOBODY;
        if (waitingLength + words.length >= waiting.length) {
            countWaiting();
            if (waiting.length < MOST_WAITING || waiting.length <= words.length) {
                waiting = new int[Math.max(2 * waiting.length, words.length + 1)];
            }
        }
        waiting[waitingLength] = ~author;
        System.arraycopy(words, 0, waiting, waitingLength + 1, words.length);
        waitingLength += 1 + words.length;
    }

    /** Adds finished counts, whose words are renumbered by {@code positions}. */
    void addAll(AreaCounts part, int[] positions) {
        posts += part.posts;
        AuthorMarks marks = part.marks;
        int[] renumbered = new int[part.authors + 1];
        for (int author = 0; marks != null && author < part.authors; author++) {
            renumbered[author + 1] = authors.add(marks.hashes[author], marks.posts[author]) + 1;
        }
        for (int index = 0; index < part.size(); index++) {
            int cell = add(positions[part.word(index)], part.count(index));
            if (marks != null) {
                mark(cell, renumbered[marks.first[index]]);
                if (marks.second[index] == AuthorMarks.MANY) {
                    table[cell + SECOND] = AuthorMarks.MANY;
                } else {
                    mark(cell, renumbered[marks.second[index]]);
                }
            }
        }
    }

    /** The finished counts, with each word renumbered by {@code positions}. */
    AreaCounts toCounts(int[] positions) {
        countWaiting();
        long[] order = new long[size];
        for (int cell = 0, next = 0; cell < table.length; cell += CELL) {
            if (table[cell + COUNT] != 0) {
                order[next++] = (long) positions[table[cell + WORD]] << 32 | cell;
            }
        }
        Arrays.sort(order);
        int[] words = new int[size];
        Arrays.setAll(words, index -> (int) (order[index] >>> 32));
        AuthorMarks marks =
                new AuthorMarks(authors.keys(), authors.counts(), column(order, FIRST), column(order, SECOND));
        return AreaCounts.of(posts, words, column(order, COUNT), marks);
    }

    private void countWaiting() {
        int author = AuthorMarks.NOBODY;
        for (int index = 0; index < waitingLength; index++) {
            if (waiting[index] < 0) {
                author = ~waiting[index];
            } else {
                mark(add(waiting[index], 1), author);
            }
        }
        waitingLength = 0;
    }

    private int[] column(long[] order, int field) {
        int[] values = new int[size];
        Arrays.setAll(values, index -> table[(int) order[index] + field]);
        return values;
    }

    private int add(int word, int amount) {
        int cell = find(word);
        if (table[cell + COUNT] == 0) {
            if (4L * (size + 1) * CELL > 3L * table.length) {
                grow();
                cell = find(word);
            }
            table[cell + WORD] = word;
            size++;
        }
        table[cell + COUNT] += amount;
        if (table[cell + COUNT] < 0) {
            throw new AreaEmbedException("One area uses one word over two billion times. Use smaller areas.");
        }
        return cell;
    }

    private void mark(int cell, int author) {
        int first = table[cell + FIRST];
        int second = table[cell + SECOND];
        if (author == AuthorMarks.NOBODY || author == first || author == second) {
            return;
        }
        if (first == AuthorMarks.NOBODY) {
            table[cell + FIRST] = author;
        } else {
            table[cell + SECOND] = second == AuthorMarks.NOBODY ? author : AuthorMarks.MANY;
        }
    }

    private int find(int word) {
        int mask = table.length - 1;
        int scrambled = word * 0x9e3779b9;
        int cell = ((scrambled ^ (scrambled >>> 15)) * CELL) & mask;
        while (table[cell + COUNT] != 0 && table[cell + WORD] != word) {
            cell = (cell + CELL) & mask;
        }
        return cell;
    }

    private void grow() {
        int[] old = table;
        table = new int[2 * old.length];
        for (int cell = 0; cell < old.length; cell += CELL) {
            if (old[cell + COUNT] != 0) {
                System.arraycopy(old, cell, table, find(old[cell + WORD]), CELL);
            }
        }
    }
}
