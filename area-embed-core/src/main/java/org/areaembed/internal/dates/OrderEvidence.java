package org.areaembed.internal.dates;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.Set;
import org.areaembed.internal.dates.YearLast.Order;

/** What the dates of one column show of the order of day and month. */
final class OrderEvidence {
    private static final int FEWEST_OF_EACH_KIND = 3;

    private final Set<Order> proven = EnumSet.noneOf(Order.class);
    private long yearLast;
    private long others;
    private boolean kindsShareDays;

    void add(DateCell cell) {
        YearLast numbers = YearLast.in(cell.text);
        if (numbers != null) {
            proven.addAll(numbers.proves());
            yearLast++;
            kindsShareDays |= numbers.needsOrder();
        } else if (!kindsShareDays) {
            LocalDate date = cell.read().date();
            others += date == null ? 0 : 1;
            kindsShareDays = date != null && date.getDayOfMonth() > 12;
        }
    }

    Set<Order> proven() {
        return proven;
    }

    /** A spreadsheet that expects the other order converts the days 1 to 12, swapping them with the month, and leaves the rest as text. */
    boolean isHalfConverted() {
        return !kindsShareDays && Math.min(yearLast, others) >= FEWEST_OF_EACH_KIND;
    }
}
