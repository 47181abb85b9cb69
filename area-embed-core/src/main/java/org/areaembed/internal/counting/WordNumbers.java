package org.areaembed.internal.counting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.format.Hashes;

/** Numbers words in the order first seen. */
final class WordNumbers {
    private static final long NOT_PACKED = 0;
    private static final int RECENT_SLOTS = 1 << 13;

    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> longWords = new HashMap<>();

    /** Pairs of a short word packed into a long, and its number. A look-up here is one cache miss, not a map's four. */
    private long[] shortWords = new long[1 << 10];

    /** The same pairs for the words last seen, which are most words, and few enough to stay in the cache. */
    private final long[] recent = new long[2 * RECENT_SLOTS];

    /** The number of a part of a text. */
    int numberOf(String text, int start, int end) {
        long key = pack(text, start, end);
        if (key == NOT_PACKED) {
            String word = text.substring(start, end);
            Integer known = longWords.get(word);
            return known != null ? known : addLong(word);
        }
        int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> 40) & (recent.length - 2);
        if (recent[slot] != key) {
            recent[slot + 1] = numberOfShort(key, text, start, end);
            recent[slot] = key;
        }
        return (int) recent[slot + 1];
    }

    /** By number. */
    List<String> words() {
        return words;
    }

    private long numberOfShort(long key, String text, int start, int end) {
        int slot = find(key);
        if (shortWords[slot] == NOT_PACKED) {
            while (words.size() >= shortWords.length / 3) {
                grow();
                slot = find(key);
            }
            shortWords[slot] = key;
            shortWords[slot + 1] = append(text.substring(start, end));
        }
        return shortWords[slot + 1];
    }

    private int addLong(String word) {
        // Half an emoji, from a tokenizer that cuts by chars, is counted as UTF-8 will save it.
        String savable = new String(word.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        int number = savable.equals(word) ? append(word) : numberOf(savable, 0, savable.length());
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

    private int find(long key) {
        int mask = shortWords.length - 2;
        int slot = (int) Hashes.mix(key) & mask;
        while (shortWords[slot] != NOT_PACKED && shortWords[slot] != key) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] old = shortWords;
        shortWords = new long[2 * old.length];
        for (int slot = 0; slot < old.length; slot += 2) {
            if (old[slot] != NOT_PACKED) {
                System.arraycopy(old, slot, shortWords, find(old[slot]), 2);
            }
        }
    }
}
