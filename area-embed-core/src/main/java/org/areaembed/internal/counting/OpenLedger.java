package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** A ledger whose entries can be read in any order, with one number for each word. */
final class OpenLedger {
    /** So many entries stay in the cache between {@link #prefetch} and their use. */
    static final int ENTRIES_AHEAD = 512;

    /** By number. They are numbered as first seen, so the common ones lie together in every table and stay in the cache. */
    final List<String> words;

    /** The words in sorted order, and the position there of each number. */
    final List<String> vocabulary;

    final int[] positions;

    /** By number: the marks of variant sets, which are no part of a text. */
    final BitSet marks = new BitSet();

    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    private final byte[][] blocks;

    /** Null for the blocks of a part whose words keep their numbers. */
    private final int[] @Nullable [] numbersOfBlock;

    /** Each entry's block in the upper half, and its start there in the lower. */
    private final long[] places;

    /** Most comparisons are settled by the first characters, without a visit to the text. */
    private record Word(long start, String text, int number) implements Comparable<Word> {
        static Word of(String text, int number) {
            long start = 0;
            // A byte for each character, as far as the first that does not fit in one.
            for (int at = 0, letter = 0; at < Long.BYTES; at++) {
                letter = letter == 0xff ? letter : Math.min(0xff, at < text.length() ? text.charAt(at) : 0);
                start = start << Byte.SIZE | letter;
            }
            return new Word(start, text, number);
        }

        @Override
        public int compareTo(Word other) {
            return start == other.start ? text.compareTo(other.text) : Long.compareUnsigned(start, other.start);
        }
    }

    OpenLedger(Ledger ledger) {

        blocks = ledger.parts().stream().flatMap(part -> part.blocks().stream()).toArray(byte[][]::new);
        numbersOfBlock = new int[blocks.length][];
        words = numberWords(ledger.parts());
        positions = new int[words.size()];
        String[] sorted = new String[words.size()];
        places = Workers.beside(() -> sortWords(sorted), this::findEntries);
        vocabulary = List.of(sorted);
    }

    private List<String> numberWords(List<Ledger.Part> parts) {

        int block = 0;
        for (Ledger.Part part : parts) {
            int[] own = new int[part.words().size()];
            Arrays.setAll(own, word -> numbers.computeIfAbsent(part.words().get(word), key -> numbers.size()));
            if (IntStream.range(0, own.length).anyMatch(word -> own[word] != word)) {
                Arrays.fill(numbersOfBlock, block, block + part.blocks().size(), own);
            }
            block += part.blocks().size();
        }
        return List.copyOf(numbers.keySet());
    }

    private void sortWords(String[] sorted) {
        Word[] all = new Word[sorted.length];
        Arrays.setAll(all, number -> Word.of(words.get(number), number));
        Arrays.sort(all);
        for (int position = 0; position < all.length; position++) {
            sorted[position] = all[position].text;
            positions[all[position].number] = position;
            marks.set(all[position].number, MarkedSets.isMark(sorted[position]));
        }
    }

    private long[] findEntries() {
        LongStream.Builder found = LongStream.builder();
        LedgerEntry entry = new LedgerEntry();
        for (int block = 0; block < blocks.length; block++) {
            for (int start = 0;
                    start < blocks[block].length;
                    start = entry.read(blocks[block], start, numbersOfBlock[block]).end) {
                found.add((long) block << Integer.SIZE | start);
            }
        }
        return found.build().toArray();
    }

    int size() {
        return places.length;
    }

    /** Negative for a word that nobody used. */
    int numberOf(String word) {
        return numbers.getOrDefault(word, -1);
    }

    /** Asks memory for some scattered entries all at once, which is several times faster than waiting for each in its turn. */
    void prefetch(int[] entries, int from, int to, LedgerEntry reader) {
        for (int at = from; at < to; at++) {
            long place = places[entries[at]];
            reader.touch(blocks[(int) (place >>> Integer.SIZE)], (int) place);
        }
    }

    LedgerEntry read(int number, LedgerEntry into) {
        int block = (int) (places[number] >>> Integer.SIZE);
        return into.read(blocks[block], (int) places[number], numbersOfBlock[block]);
    }

    /** Visits the entries in their order, each with its number. */
    void forEach(ObjIntConsumer<LedgerEntry> visitor) {
        Workers.stopIfInterrupted();
        LedgerEntry entry = new LedgerEntry();
        for (int number = 0; number < places.length; number++) {
            visitor.accept(read(number, entry), number);
        }
    }
}
