package org.areaembed.internal.counting;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Words joined in one string, which travels between machines many times faster than a string for each. */
public final class PackedWords implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int WORDS_AT_ONCE = 256;

    /** Unpacks lists that have most words in common, so that one string serves for all that are equal. */
    public static final class Pool {
        private final WordNumbers known = new WordNumbers();
        private final int[] numbers = new int[WORDS_AT_ONCE];

        public List<String> unpack(PackedWords packed) {
            int size = packed.starts.length - 1;
            List<String> words = new ArrayList<>(size);
            for (int from = 0; from < size; from += WORDS_AT_ONCE) {
                int count = Math.min(WORDS_AT_ONCE, size - from);
                for (int word = from; word < from + count; word++) {
                    known.queue(packed.text, packed.starts[word], packed.starts[word + 1]);
                }
                known.numberQueued(numbers);
                for (int index = 0; index < count; index++) {
                    words.add(known.words().get(numbers[index]));
                }
            }
            return List.copyOf(words);
        }
    }

    private final String text;
    private final int[] starts;

    public PackedWords(List<String> words) {
        text = String.join("", words);
        starts = new int[words.size() + 1];
        for (int word = 0; word < words.size(); word++) {
            starts[word + 1] = starts[word] + words.get(word).length();
        }
    }
}
