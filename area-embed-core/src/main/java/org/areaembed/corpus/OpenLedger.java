package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.areaembed.internal.Workers;

/** A ledger whose entries can be read in any order, with their words as positions in one sorted vocabulary. */
final class OpenLedger {
    /** One pass over the entries, in their order. */
    interface Visitor {
        void visit(int number, LedgerEntry entry);
    }

    final List<String> vocabulary;

    private final List<byte[]> blocks = new ArrayList<>();
    private final List<int[]> positionsOfBlock = new ArrayList<>();

    /** Each entry's block in the upper half, and its start there in the lower. */
    private final long[] places;

    OpenLedger(Ledger ledger) {
        vocabulary = ledger.parts().stream()
                .flatMap(part -> part.words().stream())
                .distinct()
                .sorted()
                .toList();
        Map<String, Integer> positions = new HashMap<>();
        vocabulary.forEach(word -> positions.put(word, positions.size()));
        LongStream.Builder found = LongStream.builder();
        LedgerEntry entry = new LedgerEntry();
        for (LedgerPart part : ledger.parts()) {
            int[] own = part.words().stream().mapToInt(positions::get).toArray();
            for (byte[] block : part.blocks()) {
                for (int start = 0; start < block.length; start = entry.read(block, start, own).end) {
                    found.add((long) blocks.size() << Integer.SIZE | start);
                }
                blocks.add(block);
                positionsOfBlock.add(own);
            }
        }
        places = found.build().toArray();
    }

    int size() {
        return places.length;
    }

    LedgerEntry read(int number, LedgerEntry into) {
        int block = (int) (places[number] >>> Integer.SIZE);
        return into.read(blocks.get(block), (int) places[number], positionsOfBlock.get(block));
    }

    void forEach(Visitor visitor) {
        Workers.stopIfInterrupted();
        LedgerEntry entry = new LedgerEntry();
        for (int number = 0; number < places.length; number++) {
            visitor.visit(number, read(number, entry));
        }
    }
}
