package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One part of a ledger, with its posts dealt into piles. Several threads may each take a pile. */
final class LedgerSplit {
    private final Ledger.Part part;
    private final int[] unchanged;

    /** For each pile, its entries' blocks in the upper half, and their starts there in the lower. */
    private final List<long[]> places;

    LedgerSplit(Ledger.Part part, int[] labelOfPost, int[] pileOfLabel, int piles) {
        this.part = part;
        unchanged = IntStream.range(0, part.words().size()).toArray();
        List<LongStream.Builder> found =
                IntStream.range(0, piles).mapToObj(pile -> LongStream.builder()).toList();
        LedgerEntry entry = new LedgerEntry();
        int post = -1;
        for (int block = 0; block < part.blocks().size(); block++) {
            byte[] bytes = part.blocks().get(block);
            for (int start = 0; start < bytes.length; start = entry.end) {
                // A quotation stands for no post, and goes with the comment before it.
                post += entry.read(bytes, start, unchanged).posts;
                found.get(pileOfLabel[labelOfPost[post]]).add((long) block << Integer.SIZE | start);
            }
        }
        places = found.stream().map(pile -> pile.build().toArray()).toList();
    }

    /** It names only the words of its own posts. They keep their order, so each entry's words still rise. */
    Ledger.Part pile(int pile) {
        LedgerEntry entry = new LedgerEntry();
        BitSet used = new BitSet(unchanged.length);
        for (long place : places.get(pile)) {
            read(place, unchanged, entry);
            for (int index = 0; index < entry.size; index++) {
                used.set(entry.words[index]);
            }
        }
        List<String> words = new ArrayList<>();
        int[] numbers = new int[used.length()];
        used.stream().forEach(word -> {
            numbers[word] = words.size();
            words.add(part.words().get(word));
        });
        LedgerWriter writer = new LedgerWriter();
        for (long place : places.get(pile)) {
            writer.add(read(place, numbers, entry));
        }
        return writer.finish(words);
    }

    private LedgerEntry read(long place, int[] numbers, LedgerEntry into) {
        return into.read(part.blocks().get((int) (place >>> Integer.SIZE)), (int) place, numbers)
                .readWords();
    }
}
