package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.LongCounter;

/** The posts that repeat another's text. One post of each text is kept, and the same one in whatever order they come. */
final class Copies {
    /** A near copy has at least this share of its words in common with most posts that begin or end as it does. */
    private static final double SHARE_IN_COMMON = 0.75;

    /** Among fewer, there is no majority to compare with. */
    private static final int FEWEST_NEAR_COPIES = 3;

    /** The entries that quote another post. None of them is kept, since their author is someone else. */
    final int retweets;

    /** By the entries' numbers. */
    final BitSet copies = new BitSet();

    private final OpenLedger ledger;
    private final LedgerEntry entry = new LedgerEntry();

    /** For each kept entry, the copies that it stands for. */
    private final LongCounter repeats = new LongCounter();

    Copies(OpenLedger ledger) {
        this.ledger = ledger;
        int[] texts = new int[ledger.size()];
        int[] heads = new int[texts.length];
        int[] tails = new int[texts.length];
        ledger.forEach((post, number) -> {
            if (post.text == CopyMark.QUOTED) {
                copies.set(number);
            }
            texts[number] = CopyMark.shortened(post.text);
            heads[number] = post.head;
            tails[number] = post.tail;
        });
        retweets = copies.cardinality();
        forEachGroup(texts, 2, this::keepOneOfEachText);
        WordTally postsUsing = new WordTally(ledger);
        forEachGroup(heads, FEWEST_NEAR_COPIES, group -> keepOne(alike(group, postsUsing)));
        forEachGroup(tails, FEWEST_NEAR_COPIES, group -> keepOne(alike(group, postsUsing)));
    }

    boolean contains(int number) {
        return copies.get(number);
    }

    /** For each text that was posted more than once, how often. */
    LongSummaryStatistics repeatedTexts() {
        return Arrays.stream(repeats.counts())
                .filter(count -> count > 0)
                .map(count -> count + 1)
                .summaryStatistics();
    }

    /** The entries that share a mark, and are not yet known as copies. */
    private void forEachGroup(int[] marks, int fewest, Consumer<int[]> action) {
        // Most marks are alone in their slot, which spares a table of them all.
        int slots = (int) Math.min(1 << 30, 16L * Integer.highestOneBit(marks.length + 1));
        forEachGroup(suspects(marks, slots, fill(marks, slots)), number -> marks[number], fewest, action);
    }

    /** Two bits for each slot: that one mark fell into it, and that another did. */
    private static long[] fill(int[] marks, int slots) {
        long[] seen = new long[slots / Integer.SIZE + 1];
        for (int mark : marks) {
            int slot = mark & (slots - 1);
            long taken = 1L << (2 * slot);
            seen[slot / Integer.SIZE] |= taken | (seen[slot / Integer.SIZE] & taken) << 1;
        }
        return seen;
    }

    private int[] suspects(int[] marks, int slots, long[] seen) {
        int[] suspects = new int[marks.length];
        int size = 0;
        for (int number = 0; number < marks.length; number++) {
            int slot = marks[number] & (slots - 1);
            int isOpen = marks[number] == CopyMark.NONE || copies.get(number) ? 0 : 1;
            suspects[size] = number;
            size += (int) (seen[slot / Integer.SIZE] >>> (2 * slot + 1)) & isOpen;
        }
        return Arrays.copyOf(suspects, size);
    }

    private static void forEachGroup(int[] numbers, IntToLongFunction markOf, int fewest, Consumer<int[]> action) {
        long[] own = new long[numbers.length];
        for (int at = 0; at < own.length; at++) {
            own[at] = markOf.applyAsLong(numbers[at]);
        }
        LongCounter marks = new LongCounter();
        int[] groupOf = marks.addAll(own, own.length);
        Buckets groups = new Buckets(groupOf, marks.size());
        for (int group = 0; group < marks.size(); group++) {
            if (marks.countOf(group) >= fewest) {
                action.accept(Row.pick(numbers, groups.of(group)));
            }
        }
    }

    /** Different texts can share a shortened mark. */
    private void keepOneOfEachText(int[] group) {
        forEachGroup(group, number -> ledger.read(number, entry).text, 2, this::keepOne);
    }

    private int[] alike(int[] group, WordTally postsUsing) {
        postsUsing.clear();
        for (int number : group) {
            ledger.read(number, entry).readWords().dropWords(ledger.marks);
            for (int index = 0; index < entry.size; index++) {
                postsUsing.add(entry.words[index], 1);
            }
        }
        return Arrays.stream(group)
                .filter(number -> {
                    ledger.read(number, entry).readWords().dropWords(ledger.marks);
                    int common = 0;
                    for (int index = 0; index < entry.size; index++) {
                        common += postsUsing.countOf(entry.words[index]) > group.length / 2 ? 1 : 0;
                    }
                    return common >= Math.max(CopyMark.FEWEST_PLAIN_WORDS, SHARE_IN_COMMON * entry.size);
                })
                .toArray();
    }

    private void keepOne(int[] group) {
        if (group.length < 2) {
            return;
        }
        int kept = group[0];
        long lowestLot = Long.MAX_VALUE;
        long posts = 0;
        for (int number : group) {
            long lot = lotOf(number);
            if (lot < lowestLot) {
                lowestLot = lot;
                kept = number;
            }
            copies.set(number);
            long own = repeats.countOf(repeats.add(Hashes.mix(number), 0));
            repeats.add(Hashes.mix(number), -own);
            posts += 1 + own;
        }
        copies.clear(kept);
        repeats.add(Hashes.mix(kept), posts - 1);
    }

    private long lotOf(int number) {
        ledger.read(number, entry).readWords().dropWords(ledger.marks);
        long lot = Hashes.mix(Hashes.mix(Hashes.mix(entry.author) + entry.head) + entry.tail) + entry.area;
        for (int index = 0; index < entry.size; index++) {
            lot += Hashes.mix(ledger.words.get(entry.words[index]).hashCode()) * entry.counts[index];
        }
        return Hashes.mix(lot);
    }
}
