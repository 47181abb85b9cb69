package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.threads.Workers;

/** A ledger whose entries can be read in any order, with one number for each word. */
final class OpenLedger {

    /** By number. They are numbered as first seen, so the common ones lie together in every table and stay in the cache. */
    final List<String> words;

    /** The words in sorted order, and the position there of each number. */
    final List<String> vocabulary;

    final int[] positions;

    /** By number: the marks of variant sets, which are no part of a text. */
    final BitSet marks = new BitSet();

    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    private final List<byte[]> blocks = new ArrayList<>();
    private final List<int[]> numbersOfBlock = new ArrayList<>();

    /** Each entry's block in the upper half, and its start there in the lower. */
    private final long[] places;

    OpenLedger(Ledger ledger) {

        LongStream.Builder found = LongStream.builder();
        LedgerEntry entry = new LedgerEntry();
        for (Ledger.Part part : ledger.parts()) {
            ToIntFunction<String> numbered = word -> numbers.computeIfAbsent(word, key -> numbers.size());
            int[] own = part.words().stream().mapToInt(numbered).toArray();
            for (byte[] block : part.blocks()) {
                for (int start = 0; start < block.length; start = entry.read(block, start, own).end) {
                    found.add((long) blocks.size() << Integer.SIZE | start);
                }
                blocks.add(block);
                numbersOfBlock.add(own);
            }
        }
        places = found.build().toArray();
        words = List.copyOf(numbers.keySet());
        List<Map.Entry<String, Integer>> sorted = new ArrayList<>(numbers.entrySet());
        sorted.sort(Map.Entry.comparingByKey());
        vocabulary = sorted.stream().map(Map.Entry::getKey).toList();
        IntStream.range(0, words.size())
                .filter(word -> MarkedSets.isMark(words.get(word)))
                .forEach(marks::set);
        positions = new int[words.size()];
        IntStream.range(0, words.size())
                .forEach(position -> positions[sorted.get(position).getValue()] = position);
    }

    int size() {
        return places.length;
    }

    /** Negative for a word that nobody used. */
    int numberOf(String word) {
        return numbers.getOrDefault(word, -1);
    }

    /** Asks memory for some scattered entries all at once, which is several times faster than waiting for each in its turn. */
    void prefetch(int[] entries, LedgerEntry reader) {
        for (int number : entries) {
            long place = places[number];
            reader.touch(blocks.get((int) (place >>> Integer.SIZE)), (int) place);
        }
    }

    LedgerEntry read(int number, LedgerEntry into) {
        int block = (int) (places[number] >>> Integer.SIZE);
        return into.read(blocks.get(block), (int) places[number], numbersOfBlock.get(block));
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
