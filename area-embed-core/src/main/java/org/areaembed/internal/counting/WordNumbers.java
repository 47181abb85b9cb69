package org.areaembed.internal.counting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.format.Hashes;

/** Numbers words in the order first seen. It takes a post's words together, so that their visits to memory overlap. */
final class WordNumbers {
    private static final long NOT_PACKED = 0;

    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> longWords = new HashMap<>();

    /** Pairs of a short word packed into a long, and its number. A look-up here is one cache miss, not a map's four. */
    private long[] shortWords = new long[1 << 10];

    private long[] queued = new long[64];
    private int queueLength;
    private final List<String> queuedLongWords = new ArrayList<>();

    /** Adds a part of a text to the words that {@link #numberQueued} will number. */
    void queue(String text, int start, int end) {
        if (queueLength == queued.length) {
            queued = Arrays.copyOf(queued, 2 * queueLength);
        }
        long key = pack(text, start, end);
        queued[queueLength++] = key;
        if (key == NOT_PACKED) {
            queuedLongWords.add(text.substring(start, end));
        }
    }

    int queueLength() {
        return queueLength;
    }

    /** Empties the queue into an array that is long enough. */
    void numberQueued(int[] numbers) {
        // Only to fetch the slots, which the search below would wait for one by one.
        for (int index = 0; index < queueLength; index++) {
            numbers[index] = (int) shortWords[firstSlotOf(queued[index]) + 1];
        }
        for (int index = 0, nextLong = 0; index < queueLength; index++) {
            numbers[index] = queued[index] == NOT_PACKED
                    ? numberOfLong(queuedLongWords.get(nextLong++))
                    : numberOfShort(queued[index]);
        }
        queueLength = 0;
        queuedLongWords.clear();
    }

    int numberOf(String word) {
        long key = pack(word, 0, word.length());
        return key == NOT_PACKED ? numberOfLong(word) : numberOfShort(key);
    }

    /** By number. */
    List<String> words() {
        return words;
    }

    private int numberOfShort(long key) {
        int slot = find(key);
        return shortWords[slot] == NOT_PACKED ? addShort(key) : (int) shortWords[slot + 1];
    }

    private int numberOfLong(String word) {
        Integer known = longWords.get(word);
        return known != null ? known : addLong(word);
    }

    private int addShort(long key) {
        while (words.size() >= shortWords.length / 3) {
            grow();
        }
        byte[] letters = new byte[Long.BYTES - Long.numberOfLeadingZeros(key) / Byte.SIZE];
        for (int at = 0; at < letters.length; at++) {
            letters[at] = (byte) (key >>> (Byte.SIZE * (letters.length - 1 - at)));
        }
        put(key, words.size());
        return append(new String(letters, StandardCharsets.ISO_8859_1));
    }

    private int addLong(String word) {
        // Half an emoji, from a tokenizer that cuts by chars, is counted as UTF-8 will save it.
        String savable = new String(word.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        int number = savable.equals(word) ? append(word) : numberOf(savable);
        longWords.put(word, number);
        return number;
    }

    private int append(String word) {
        words.add(word);
        return words.size() - 1;
    }

    /** Up to eight Latin-1 characters, a byte each. */
    private static long pack(String text, int start, int end) {
        if (end - start > Long.BYTES) {
            return NOT_PACKED;
        }
        long key = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            if (c == 0 || c > 0xff) {
                return NOT_PACKED;
            }
            key = key << Byte.SIZE | c;
        }
        return key;
    }

    private int firstSlotOf(long key) {
        return (int) Hashes.mix(key) & (shortWords.length - 2);
    }

    private int find(long key) {
        int slot = firstSlotOf(key);
        while (shortWords[slot] != key && shortWords[slot] != NOT_PACKED) {
            slot = (slot + 2) & (shortWords.length - 2);
        }
        return slot;
    }

    private void put(long key, int number) {
        int slot = find(key);
        shortWords[slot] = key;
        shortWords[slot + 1] = number;
    }

    /** The words go back in the order first seen, so that the common ones are found at the first try. */
    private void grow() {
        long[] keys = new long[words.size()];
        for (int slot = 0; slot < shortWords.length; slot += 2) {
            keys[(int) shortWords[slot + 1]] |= shortWords[slot];
        }
        shortWords = new long[2 * shortWords.length];
        for (int number = 0; number < keys.length; number++) {
            if (keys[number] != NOT_PACKED) {
                put(keys[number], number);
            }
        }
    }
}
