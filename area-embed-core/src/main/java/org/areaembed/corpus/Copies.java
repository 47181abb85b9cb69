package org.areaembed.corpus;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.areaembed.internal.CopyMark;
import org.areaembed.internal.Hashes;
import org.areaembed.internal.LongCounter;

/** The posts that repeat another's text. One post of each text is kept, and the same one in whatever order they come. */
final class Copies {
    private final BitSet copies = new BitSet();
    private final LongCounter texts = new LongCounter();

    Copies(OpenLedger ledger) {
        // Nearly every text is alone in its slot, which spares a table of them all.
        int slots = (int) Math.min(1 << 30, 32L * Integer.highestOneBit(ledger.size() + 1));
        BitSet taken = new BitSet(slots);
        BitSet shared = new BitSet(slots);
        ledger.forEach((number, entry) -> {
            int slot = (int) entry.text & (slots - 1);
            (taken.get(slot) ? shared : taken).set(slot);
        });
        IntStream.Builder textOfSuspect = IntStream.builder();
        ledger.forEach((number, entry) -> {
            if (entry.text != CopyMark.NONE && shared.get((int) entry.text & (slots - 1))) {
                copies.set(number);
                textOfSuspect.add(texts.add(entry.text, 1));
            }
        });
        keepOneOfEach(ledger, textOfSuspect.build().toArray());
    }

    boolean contains(int entry) {
        return copies.get(entry);
    }

    /** For each text that was posted more than once, how often. */
    LongSummaryStatistics repeatedTexts() {
        return Arrays.stream(texts.counts()).filter(posts -> posts > 1).summaryStatistics();
    }

    private void keepOneOfEach(OpenLedger ledger, int[] textOfSuspect) {
        int[] kept = new int[texts.size()];
        long[] lowestLot = new long[kept.length];
        Arrays.fill(lowestLot, Long.MAX_VALUE);
        LedgerEntry entry = new LedgerEntry();
        int number = -1;
        for (int text : textOfSuspect) {
            number = copies.nextSetBit(number + 1);
            long lot = texts.countOf(text) == 1
                    ? 0
                    : lotOf(ledger.read(number, entry).readWords(), ledger.words);
            if (lot <= lowestLot[text]) {
                lowestLot[text] = lot;
                kept[text] = number;
            }
        }
        Arrays.stream(kept).forEach(copies::clear);
    }

    private static long lotOf(LedgerEntry entry, List<String> words) {
        long lot = Hashes.mix(entry.author) + entry.area;
        for (int index = 0; index < entry.size; index++) {
            lot += Hashes.mix(words.get(entry.words[index]).hashCode()) * entry.counts[index];
        }
        return Hashes.mix(lot);
    }
}
