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
        makeRoom(entry.mostBytes());
        length = entry.write(block, length);
    }

    /** Adds an entry as another writer wrote it. */
    void copy(byte[] source, int start, int end) {
        makeRoom(end - start);
        System.arraycopy(source, start, block, length, end - start);
        length += end - start;
    }

    Ledger.Part finish(List<String> words) {
        closeBlock();
        return new Ledger.Part(List.copyOf(words), List.copyOf(blocks));
    }

    private void makeRoom(int bytes) {
        if (length + bytes > block.length) {
            closeBlock();
            if (bytes > block.length) {
                block = new byte[bytes];
            }
        }
    }

    private void closeBlock() {
        blocks.add(Arrays.copyOf(block, length));
        length = 0;
    }
}
