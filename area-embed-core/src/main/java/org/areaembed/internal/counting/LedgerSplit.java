package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One part of a ledger, with its posts dealt into piles. Several threads may each take a pile. */
final class LedgerSplit {
    private final List<String> words;

    /** Each pile's entries are copied together first, since reading them where they lie would miss the cache every time. */
    private final List<List<byte[]>> piles;

    LedgerSplit(Ledger.Part part, int[] labelOfPost, int[] pileOfLabel, int count) {
        words = part.words();

        List<LedgerWriter> writers =
                Stream.generate(LedgerWriter::new).limit(count).toList();
        LedgerEntry entry = new LedgerEntry();
        int post = -1;
        for (byte[] block : part.blocks()) {
            for (int start = 0; start < block.length; start = entry.end) {
                // A quotation stands for no post, and goes with the comment before it.
                post += entry.read(block, start, null).posts;
                writers.get(pileOfLabel[labelOfPost[post]]).copy(block, start, entry.end);
            }
        }
        piles = writers.stream().map(writer -> writer.finish(words).blocks()).toList();
    }

    /** It names only the words of its own posts. They keep their order, so each entry's words still rise. */
    Ledger.Part pile(int pile) {
        boolean[] isUsed = new boolean[words.size()];
        forEach(pile, null, entry -> {
            for (int index = 0; index < entry.size; index++) {
                isUsed[entry.words[index]] = true;
            }
        });
        List<String> used = new ArrayList<>();
        int[] numbers = new int[words.size()];
        for (int word = 0; word < numbers.length; word++) {
            if (isUsed[word]) {
                numbers[word] = used.size();
                used.add(words.get(word));
            }
        }
        LedgerWriter writer = new LedgerWriter();
        forEach(pile, numbers, writer::add);
        return writer.finish(used);
    }

    private void forEach(int pile, int @Nullable [] numbers, Consumer<LedgerEntry> visitor) {
        LedgerEntry entry = new LedgerEntry();
        for (byte[] block : piles.get(pile)) {
            for (int start = 0; start < block.length; start = entry.end) {
                visitor.accept(entry.read(block, start, numbers).readWords());
            }
        }
    }
}
