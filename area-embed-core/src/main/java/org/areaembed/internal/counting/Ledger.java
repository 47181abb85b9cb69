package org.areaembed.internal.counting;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/**
 * Every placed post, as its area, hashes of its author, text and point, and its words in no order. A corpus is worked out from a
 * ledger, whatever the order of the posts, so corpora merge exactly by joining their ledgers.
 *
 * @param tracesPeople false if a part came from a file of format version 1, which tells too little of who wrote what
 */
public record Ledger(List<LedgerPart> parts, boolean tracesPeople) implements Serializable {
    public static Ledger join(List<Ledger> all) {
        return new Ledger(
                all.stream().flatMap(ledger -> ledger.parts.stream()).toList(),
                all.stream().allMatch(Ledger::tracesPeople));
    }

    public static Ledger readFrom(BinaryReader in, int areas) {
        List<LedgerPart> parts = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            parts.add(LedgerPart.readFrom(in, areas, UnaryOperator.identity()));
        }
        return new Ledger(parts, in.getBoolean());
    }

    public void writeTo(BinaryWriter out) {
        out.putInt(parts.size());
        parts.forEach(part -> part.writeTo(out));
        out.putBoolean(tracesPeople);
    }
}
