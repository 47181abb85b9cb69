package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers entries in blocks that are small enough for the garbage collector to move. */
final class LedgerWriter {
    private static final int BLOCK_BYTES = 1 << 17;

    private final List<byte[]> blocks = new ArrayList<>();

    /** It starts empty, since a split has a writer for each of up to a thousand periods. */
    private byte[] block = new byte[0];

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
        if (length + bytes > Math.max(BLOCK_BYTES, block.length)) {
            closeBlock();
        }
        if (length + bytes > block.length) {
            block = Arrays.copyOf(block, Math.max(length + bytes, Math.min(BLOCK_BYTES, 2 * block.length)));
        }
    }

    private void closeBlock() {
        blocks.add(Arrays.copyOf(block, length));
        length = 0;
    }
}
