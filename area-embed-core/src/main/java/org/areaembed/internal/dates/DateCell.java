package org.areaembed.internal.dates;

import java.util.Set;
import java.util.function.Supplier;
import org.areaembed.internal.dates.YearLast.Order;

/** A date as its file has it. */
@SuppressWarnings("serial") // It is never written itself.
public final class DateCell implements Stamp {
    final String text;
    final DateColumn column;
    private final Supplier<Set<Order>> proven;

    public DateCell(String text, DateColumn column) {
        this(text, column, Set::of);
    }

    DateCell(String text, DateColumn column, Supplier<Set<Order>> proven) {
        this.text = text;
        this.column = column;
        this.proven = proven;
    }

    @Override
    public Day read() {
        return column.read(text, proven);
    }

    /** The file does not travel with a post, so the date is read before it leaves. */
    private Object writeReplace() {
        return read();
    }
}
