package org.areaembed.internal.counting;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/** The entries that one {@link LedgerWriter} made, in blocks of bytes, and the words that they name by number. */
record LedgerPart(List<String> words, List<byte[]> blocks) implements Serializable {
    /** Parts have most words in common, so {@code shared} may give one string for all that are equal. */
    static LedgerPart readFrom(BinaryReader in, int areas, UnaryOperator<String> shared) {
        List<String> words = in.getStrings().stream().map(shared).toList();
        BinaryReader.require(new HashSet<>(words).size() == words.size(), "it has a word twice");
        List<byte[]> blocks = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            blocks.add(in.getBytes());
        }
        int[] unchanged = IntStream.range(0, words.size()).toArray();
        LedgerEntry entry = new LedgerEntry();
        try {
            for (byte[] block : blocks) {
                for (int start = 0; start < block.length; start = entry.end) {
                    entry.read(block, start, unchanged).requireSound(areas);
                }
            }
        } catch (IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("a post is cut short, or has a word that is out of range", e);
        }
        return new LedgerPart(words, blocks);
    }

    void writeTo(BinaryWriter out) {
        out.putStrings(words);
        out.putInt(blocks.size());
        blocks.forEach(out::putBytes);
    }
}
