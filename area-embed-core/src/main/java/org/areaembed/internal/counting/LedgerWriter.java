package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers entries in blocks that are small enough for the garbage collector to move. */
final class LedgerWriter {
    private static final int BLOCK_BYTES = 1 << 17;

    private final List<byte[]> blocks = new ArrayList<>();
    private byte[] block = new byte[BLOCK_BYTES];
    private int length;

    void add(LedgerEntry entry) {
        if (length + entry.mostBytes() > block.length) {
            closeBlock();
            if (entry.mostBytes() > block.length) {
                block = new byte[entry.mostBytes()];
            }
        }
        length = entry.write(block, length);
    }

    Ledger.Part finish(List<String> words) {
        closeBlock();
        return new Ledger.Part(List.copyOf(words), List.copyOf(blocks));
    }

    private void closeBlock() {
        blocks.add(Arrays.copyOf(block, length));
        length = 0;
    }
}
