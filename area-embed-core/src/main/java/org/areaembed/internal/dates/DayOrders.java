package org.areaembed.internal.dates;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.areaembed.internal.dates.YearLast.Order;
import org.jspecify.annotations.Nullable;

/**
 * Settles a date such as 03/04/2015 by the others of its column, such as 25/04/2015. Those may come later, so the files are read
 * once more, but only when somebody asks for such a date. One file proves nothing of another.
 */
public final class DayOrders {
    private final Consumer<Consumer<Stamp>> scan;
    private @Nullable Map<DateColumn, Set<Order>> proven;

    /** {@code scan} hands over the stamp of every post. */
    public DayOrders(Consumer<Consumer<Stamp>> scan) {
        this.scan = scan;
    }

    public Stamp settling(Stamp stamp) {
        return stamp instanceof DateCell cell && YearLast.mayBe(cell.text)
                ? new DateCell(cell.text, cell.column, () -> provenIn(cell.column))
                : stamp;
    }

    private synchronized Set<Order> provenIn(DateColumn column) {
        if (proven == null) {
            Map<DateColumn, Set<Order>> found = new HashMap<>();
            scan.accept(stamp -> {
                if (stamp instanceof DateCell cell) {
                    YearLast date = YearLast.in(cell.text);
                    found.computeIfAbsent(cell.column, key -> EnumSet.noneOf(Order.class))
                            .addAll(date == null ? Set.of() : date.proves());
                }
            });
            proven = found;
        }
        return proven.getOrDefault(column, Set.of());
    }
}
