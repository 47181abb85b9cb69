package org.areaembed.internal.dates;

import java.util.function.Supplier;

/** A date as its file has it. */
@SuppressWarnings("serial") // It is never written itself.
public final class DateCell implements Stamp {
    final String text;
    final DateColumn column;
    private final Supplier<OrderEvidence> evidence;

    /** Whether it is written otherwise than the first date of its column. */
    private final boolean isMixed;

    public DateCell(String text, DateColumn column) {
        this.text = text;
        this.column = column;
        evidence = OrderEvidence::new;
        isMixed = false;
    }

    DateCell(DateCell cell, Supplier<OrderEvidence> evidence, boolean isMixed) {
        text = cell.text;
        column = cell.column;
        this.evidence = evidence;
        this.isMixed = isMixed;
    }

    @Override
    public Day read() {
        return isMixed && evidence.get().isHalfConverted() ? column.halfConverted() : column.read(text, evidence);
    }

    /** The file does not travel with a post, so the date is read before it leaves. */
    private Object writeReplace() {
        return read();
    }
}
