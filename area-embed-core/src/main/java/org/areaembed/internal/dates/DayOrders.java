package org.areaembed.internal.dates;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Settles a date such as 03/04/2015 by the others of its column, such as 25/04/2015. Those may come later, so the files are read
 * once more, but only when somebody asks for such a date. One file proves nothing of another.
 */
public final class DayOrders {
    private final Consumer<Consumer<Stamp>> scan;
    private @Nullable Map<DateColumn, OrderEvidence> evidence;
    private @Nullable DateColumn column;
    private boolean startsYearLast;

    /** {@code scan} hands over the stamp of every post. */
    public DayOrders(Consumer<Consumer<Stamp>> scan) {
        this.scan = scan;
    }

    /** It is given the stamps in their order, on one thread. */
    public Stamp settling(Stamp stamp) {
        if (!(stamp instanceof DateCell cell)) {
            return stamp;
        }
        boolean isYearLast = YearLast.mayBe(cell.text);
        if (!cell.column.equals(column)) {
            column = cell.column;
            startsYearLast = isYearLast;
        }
        boolean isMixed = isYearLast != startsYearLast;
        return isYearLast || isMixed ? new DateCell(cell, () -> evidenceIn(cell.column), isMixed) : stamp;
    }

    private synchronized OrderEvidence evidenceIn(DateColumn wanted) {
        if (evidence == null) {
            Map<DateColumn, OrderEvidence> found = new HashMap<>();
            scan.accept(stamp -> {
                if (stamp instanceof DateCell cell) {
                    found.computeIfAbsent(cell.column, key -> new OrderEvidence())
                            .add(cell);
                }
            });
            evidence = found;
        }
        return evidence.computeIfAbsent(wanted, key -> new OrderEvidence());
    }
}
