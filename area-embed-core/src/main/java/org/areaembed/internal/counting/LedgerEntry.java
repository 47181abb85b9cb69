package org.areaembed.internal.counting;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.areaembed.internal.format.BinaryReader;
import org.jspecify.annotations.Nullable;

/**
 * One post of a ledger, as it is written and read. It is filled again for each post, and serves one thread.
 *
 * <p>The hashes come first. All other numbers take seven bits a byte: the area, the posts, the tokens, the number of different
 * words, the bytes that they take, and then the words in rising order. A word is twice its step from the one before, plus one if
 * a count follows.
 */
final class LedgerEntry {
    /** In place of a hash of an author or a point. */
    static final int UNKNOWN = 0;

    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle WINDOW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The bit of each byte that says that another follows. */
    private static final long CONTINUATIONS = 0x8080808080808080L;

    private static final int HASH_BYTES = 2 * Long.BYTES + 3 * Integer.BYTES;
    private static final int LONGEST_NUMBER = 5;
    private static final int LONGEST_SHORT_POST = 32;
    private static final int USUAL_BYTES = 56;

    long author;
    int point;

    /** The {@linkplain CopyMark marks} of the whole text, its first words and its last. */
    long text;

    int head;
    int tail;

    int area;

    /** One, but zero for a retweet after a comment, and more for an author's posts in a file of format version 1. */
    int posts;

    /** Without the marks of variant sets. */
    int tokens;

    /** The number of different words, which {@link #readWords} puts at the start of these arrays. */
    int size;

    int[] words = new int[64];
    int[] counts = new int[64];

    /** Where the next entry begins. */
    int end;

    /** It has no meaning, and keeps the compiler from dropping the loops that fetch ahead. */
    int fetched;

    private byte[] bytes = new byte[0];
    private int @Nullable [] numbers;
    private int at;

    /** Reads all but the words, which {@code numbers} will renumber unless it is null. */
    LedgerEntry read(byte[] block, int start, int @Nullable [] numbers) {
        this.bytes = block;
        this.numbers = numbers;
        author = (long) LONG.get(block, start);
        text = (long) LONG.get(block, start + Long.BYTES);
        point = (int) INT.get(block, start + 2 * Long.BYTES);
        head = (int) INT.get(block, start + 2 * Long.BYTES + Integer.BYTES);
        tail = (int) INT.get(block, start + 2 * Long.BYTES + 2 * Integer.BYTES);
        at = start + HASH_BYTES;
        area = nextNumber();
        posts = nextNumber();
        tokens = nextNumber();
        size = nextNumber();
        end = nextNumber() + at;
        return this;
    }

    /** Brings a short entry into the cache. */
    void touch(byte[] block, int start) {
        fetched += block[start] + block[Math.min(block.length - 1, start + USUAL_BYTES)];
    }

    /** Call it once for each {@link #read}. */
    LedgerEntry readWords() {
        makeRoom(size);
        for (int index = 0, word = 0; index < size; index++) {
            int step = nextNumber();
            word += step >>> 1;
            words[index] = numbers == null ? word : numbers[word];
            counts[index] = (step & 1) == 0 ? 1 : nextNumber();
        }
        return this;
    }

    /** Call it after {@link #readWords}. */
    void dropWords(BitSet unwanted) {
        if (unwanted.isEmpty()) {
            return;
        }
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (!unwanted.get(words[index])) {
                words[kept] = words[index];
                counts[kept++] = counts[index];
            }
        }
        size = kept;
    }

    /** For an entry from a file. */
    void requireSound(int areas, IntPredicate isMark) {
        BinaryReader.require(
                area >= 0
                        && area < areas
                        && posts >= 0
                        && size >= 0
                        && size <= bytes.length - at
                        && end <= bytes.length,
                "a post is out of range");
        readWords();
        long sum = 0;
        for (int index = 0; index < size; index++) {
            BinaryReader.require(
                    counts[index] > 0 && (index == 0 || words[index] > words[index - 1]),
                    "a post's words are out of order");
            sum += isMark.test(words[index]) ? 0 : counts[index];
        }
        BinaryReader.require(at == end && sum == tokens, "a post's words do not fit its length");
    }

    /** Takes the words of some tokens, which may come in any order and be repeated. */
    void setWords(int[] numbers, int from, int to) {
        makeRoom(to - from);
        sort(numbers, from, to, words);
        size = 0;
        for (int index = 0, previous = -1, count = 0; index < to - from; index++) {
            int word = words[index];
            int isNew = (previous - word) >>> 31;
            size += isNew;
            count = (count & (isNew - 1)) + 1;
            words[size - 1] = word;
            counts[size - 1] = count;
            previous = word;
        }
    }

    private static void sort(int[] numbers, int from, int to, int[] sorted) {
        if (to - from > LONGEST_SHORT_POST) {
            System.arraycopy(numbers, from, sorted, 0, to - from);
            Arrays.sort(sorted, 0, to - from);
            return;
        }
        // An insertion sort that never stops early, and so has no branch to guess wrong.
        for (int done = 0; done < to - from; done++) {
            int carried = numbers[from + done];
            for (int at = 0; at < done; at++) {
                int other = sorted[at];
                sorted[at] = Math.min(other, carried);
                carried = Math.max(other, carried);
            }
            sorted[done] = carried;
        }
    }

    void makeRoom(int different) {
        if (words.length < different) {
            words = new int[different];
            counts = new int[different];
        }
    }

    /** With room for {@link #putNumber} to write past the end. */
    int mostBytes() {
        return HASH_BYTES + LONGEST_NUMBER * (5 + 2 * size) + Long.BYTES;
    }

    /** Returns where the entry ends. */
    int write(byte[] block, int start) {
        bytes = block;
        LONG.set(block, start, author);
        LONG.set(block, start + Long.BYTES, text);
        INT.set(block, start + 2 * Long.BYTES, point);
        INT.set(block, start + 2 * Long.BYTES + Integer.BYTES, head);
        INT.set(block, start + 2 * Long.BYTES + 2 * Integer.BYTES, tail);
        at = start + HASH_BYTES;
        int wordBytes = 0;
        for (int index = 0; index < size; index++) {
            wordBytes += bytesOf(stepTo(index)) + (counts[index] == 1 ? 0 : bytesOf(counts[index]));
        }
        putNumber(area);
        putNumber(posts);
        putNumber(tokens);
        putNumber(size);
        putNumber(wordBytes);
        for (int index = 0; index < size; index++) {
            putNumber(stepTo(index));
            if (counts[index] != 1) {
                putNumber(counts[index]);
            }
        }
        return at;
    }

    private int stepTo(int index) {
        return (words[index] - (index == 0 ? 0 : words[index - 1])) << 1 | (counts[index] == 1 ? 0 : 1);
    }

    private static int bytesOf(int number) {
        return (Integer.SIZE + 6 - Integer.numberOfLeadingZeros(number | 1)) / 7;
    }

    /** Numbers are written and read eight bytes at a time, since a loop over their bytes would end unpredictably. */
    private void putNumber(int number) {
        long bits = Integer.toUnsignedLong(number);
        long spread = (bits & 0x7f)
                | (bits << 1 & 0x7f00)
                | (bits << 2 & 0x7f0000)
                | (bits << 3 & 0x7f000000)
                | (bits << 4 & 0xf00000000L);
        int length = bytesOf(number);
        WINDOW.set(bytes, at, spread | (CONTINUATIONS & ((1L << (Byte.SIZE * (length - 1))) - 1)));
        at += length;
    }

    private int nextNumber() {
        int from = Math.min(at, bytes.length - Long.BYTES);
        long window = (long) WINDOW.get(bytes, from) >>> (Byte.SIZE * (at - from));
        long ends = ~window & CONTINUATIONS;
        long own = window & (ends ^ (ends - 1));
        at += 1 + (Long.numberOfTrailingZeros(ends) >>> 3);
        return (int) ((own & 0x7f)
                | (own >>> 1 & 0x3f80)
                | (own >>> 2 & 0x1fc000)
                | (own >>> 3 & 0xfe00000)
                | (own >>> 4 & 0xf0000000L));
    }
}
