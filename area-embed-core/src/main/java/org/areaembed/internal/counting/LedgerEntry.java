package org.areaembed.internal.counting;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.areaembed.internal.format.BinaryReader;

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
    private static final int HASH_BYTES = 2 * Long.BYTES + 3 * Integer.BYTES;
    private static final int LONGEST_NUMBER = 5;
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

    private byte[] bytes = new byte[0];
    private int[] numbers = new int[0];
    private int at;

    /** Reads all but the words, which {@code numbers} will renumber. */
    LedgerEntry read(byte[] block, int start, int[] numbers) {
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
        at += block[start] + block[Math.min(block.length - 1, start + USUAL_BYTES)];
    }

    /** Call it once for each {@link #read}. */
    LedgerEntry readWords() {
        makeRoom(size);
        for (int index = 0, word = 0; index < size; index++) {
            int step = nextNumber();
            word += step >>> 1;
            words[index] = numbers[word];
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
                area >= 0 && area < areas && posts >= 0 && size >= 0 && size <= bytes.length - at,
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

    void makeRoom(int different) {
        if (words.length < different) {
            words = new int[different];
            counts = new int[different];
        }
    }

    int mostBytes() {
        return HASH_BYTES + LONGEST_NUMBER * (5 + 2 * size);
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

    private void putNumber(int number) {
        for (; number >>> 7 != 0; number >>>= 7) {
            bytes[at++] = (byte) (number | 0x80);
        }
        bytes[at++] = (byte) number;
    }

    private int nextNumber() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            number |= (next & 0x7f) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}
