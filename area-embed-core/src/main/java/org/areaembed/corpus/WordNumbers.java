package org.areaembed.corpus;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.Hashes;

/** Numbers words in the order first seen. */
final class WordNumbers {
    private static final long NOT_PACKED = 0;

    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> longWords = new HashMap<>();
    /** Pairs of a short word packed into a long, and its number. A look-up here is one cache miss, not a map's four. */
    private long[] shortWords = new long[1 << 10];

    int numberOf(String word) {
        long key = pack(word);
        if (key == NOT_PACKED) {
            Integer known = longWords.get(word);
            return known != null ? known : addLong(word);
        }
        int slot = find(key);
        if (shortWords[slot] == NOT_PACKED) {
            while (words.size() >= shortWords.length / 4) {
                grow();
                slot = find(key);
            }
            shortWords[slot] = key;
            shortWords[slot + 1] = append(word);
        }
        return (int) shortWords[slot + 1];
    }

    /** By number. */
    List<String> words() {
        return words;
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
    private static long pack(String word) {
        long key = 0;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (i == Long.BYTES || c == 0 || c > 0xff) {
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
