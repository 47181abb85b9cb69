package org.areaembed.corpus;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.Hashes;
import org.areaembed.internal.LongCounter;
import org.areaembed.internal.Workers;

/** One area's counts while they grow. */
final class AreaTally {
    private static final int FEWEST_WAITING = 4096;
    private static final int POST_HEAD = 3;

    /** For each word, its cell plus one in the tally being counted, and otherwise zero. It serves one thread. */
    static final class Scratch {
        private int[] cells = new int[1024];

        private int[] covering(int word) {
            if (word >= cells.length) {
                cells = Arrays.copyOf(cells, Math.max(word + 1, 2 * cells.length));
            }
            return cells;
        }
    }

    private final LongCounter authors = new LongCounter();
    private int[] words = new int[0];
    private int[] counts = words;
    private int[] first = words;
    private int[] second = words;
    private int size;
    private long posts;

    /**
     * Posts not yet counted: each is its length, with the bits flipped if it has no author, the two halves of its author's
     * hash, and its words. Counting them all at once
     * needs no table for each area, which would never be in the cache.
     */
    private int[] waiting = words;

    private int waitingLength;

    /** Runs a task for each area with a scratch for its thread. */
    static void forEachArea(int areas, int threads, BiConsumer<Integer, Scratch> task) {
        int shares = 4 * threads;
        try (Workers workers = new Workers(threads)) {
            workers.forEach(shares, share -> {
                Scratch scratch = new Scratch();
                for (int area = share; area < areas; area += shares) {
                    task.accept(area, scratch);
                }
            });
        }
    }

    void addPost(Optional<String> authorId, int[] postWords, int length, Scratch scratch) {
        posts++;
        int needed = POST_HEAD + length;
        if (waitingLength + needed > waiting.length) {
            if (waiting.length >= Math.max(FEWEST_WAITING, 2 * size)) {
                countWaiting(scratch);
            }
            if (waitingLength + needed > waiting.length) {
                waiting = Arrays.copyOf(waiting, Math.max(2 * waiting.length, waitingLength + needed));
            }
        }
        long author = authorId.isPresent() ? Hashes.of(authorId.get()) : 0;
        waiting[waitingLength] = authorId.isPresent() ? length : ~length;
        waiting[waitingLength + 1] = (int) (author >>> 32);
        waiting[waitingLength + 2] = (int) author;
        System.arraycopy(postWords, 0, waiting, waitingLength + POST_HEAD, length);
        waitingLength += needed;
    }

    /** Adds finished counts, whose words are renumbered by {@code positions}. */
    void addAll(AreaCounts part, int[] positions, Scratch scratch) {
        posts += part.posts;
        AuthorMarks marks = part.marks;
        int[] renumbered = new int[part.authors + 1];
        for (int author = 0; marks != null && author < part.authors; author++) {
            renumbered[author + 1] = authors.add(marks.hashes[author], marks.posts[author]) + 1;
        }
        enter(scratch);
        for (int index = 0; index < part.size(); index++) {
            int cell = add(positions[part.word(index)], part.count(index), scratch);
            if (marks != null) {
                mark(cell, renumbered[marks.first[index]]);
                if (marks.second[index] == AuthorMarks.MANY) {
                    second[cell] = AuthorMarks.MANY;
                } else {
                    mark(cell, renumbered[marks.second[index]]);
                }
            }
        }
        leave(scratch);
    }

    /** The finished counts, with each word renumbered by {@code positions}. */
    AreaCounts toCounts(int[] positions, Scratch scratch) {
        countWaiting(scratch);
        int[] renumbered = AreaCounts.pick(positions, Arrays.copyOf(words, size));
        int[] order = RadixSort.order(renumbered);
        AuthorMarks marks = new AuthorMarks(
                authors.keys(), authors.counts(), AreaCounts.pick(first, order), AreaCounts.pick(second, order));
        return AreaCounts.of(posts, AreaCounts.pick(renumbered, order), AreaCounts.pick(counts, order), marks);
    }

    private void countWaiting(Scratch scratch) {
        enter(scratch);
        for (int index = 0; index < waitingLength; ) {
            boolean isSigned = waiting[index] >= 0;
            int end = index + POST_HEAD + (isSigned ? waiting[index] : ~waiting[index]);
            int author = isSigned
                    ? authors.add((long) waiting[index + 1] << 32 | Integer.toUnsignedLong(waiting[index + 2]), 1) + 1
                    : AuthorMarks.NOBODY;
            for (index += POST_HEAD; index < end; index++) {
                mark(add(waiting[index], 1, scratch), author);
            }
        }
        waitingLength = 0;
        leave(scratch);
    }

    private void enter(Scratch scratch) {
        for (int cell = 0; cell < size; cell++) {
            scratch.covering(words[cell])[words[cell]] = cell + 1;
        }
    }

    private void leave(Scratch scratch) {
        for (int cell = 0; cell < size; cell++) {
            scratch.cells[words[cell]] = 0;
        }
    }

    private int add(int word, int amount, Scratch scratch) {
        int[] cells = scratch.covering(word);
        if (cells[word] == 0) {
            if (size == words.length) {
                int room = Math.max(waitingLength / 3, size + size / 2) + 8;
                words = Arrays.copyOf(words, room);
                counts = Arrays.copyOf(counts, room);
                first = Arrays.copyOf(first, room);
                second = Arrays.copyOf(second, room);
            }
            words[size] = word;
            cells[word] = ++size;
        }
        int cell = cells[word] - 1;
        counts[cell] += amount;
        if (counts[cell] < 0) {
            throw new AreaEmbedException("One area uses one word over two billion times. Use smaller areas.");
        }
        return cell;
    }

    private void mark(int cell, int author) {
        if (second[cell] == AuthorMarks.MANY
                || author == AuthorMarks.NOBODY
                || author == first[cell]
                || author == second[cell]) {
            return;
        }
        if (first[cell] == AuthorMarks.NOBODY) {
            first[cell] = author;
        } else {
            second[cell] = second[cell] == AuthorMarks.NOBODY ? author : AuthorMarks.MANY;
        }
    }
}
