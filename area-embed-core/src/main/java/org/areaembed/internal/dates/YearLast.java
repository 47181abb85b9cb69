package org.areaembed.internal.dates;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A date such as 03/04/2015, which need not show whether the day or the month comes first. */
record YearLast(int first, String separator, int second, String year, String time) {
    enum Order {
        DAY_FIRST,
        MONTH_FIRST
    }

    private static final Pattern FORM = Pattern.compile("(\\d\\d?)([-/.] ?)(\\d\\d?)\\2(\\d{4}|\\d\\d)((?:[T, ].*)?)");

    /** Quick, since it is asked of every post. */
    static boolean mayBe(String cell) {
        return cell.length() > 5 && cell.charAt(0) <= '9' && (cell.charAt(1) < '0' || cell.charAt(2) < '0');
    }

    static @Nullable YearLast in(String cell) {
        Matcher parts = mayBe(cell) ? FORM.matcher(cell) : null;
        return parts == null || !parts.matches()
                ? null
                : new YearLast(
                        Integer.parseInt(parts.group(1)),
                        parts.group(2),
                        Integer.parseInt(parts.group(3)),
                        parts.group(4),
                        parts.group(5));
    }

    /** In 25/04/15 the year too may come first, so it proves nothing. */
    boolean hasShortYear() {
        return year.length() == 2;
    }

    /** The order that this date proves, if any. */
    Set<Order> proves() {
        if (hasShortYear() || (first > 12) == (second > 12) || Math.max(first, second) > 31) {
            return EnumSet.noneOf(Order.class);
        }
        return EnumSet.of(first > 12 ? Order.DAY_FIRST : Order.MONTH_FIRST);
    }

    /** Whether the order would make a difference. */
    boolean needsOrder() {
        return first != second && Math.min(first, second) >= 1 && Math.max(first, second) <= 12;
    }

    /** Whether it and all others of its column that prove an order prove the opposite of a pattern's. One stray date does not. */
    boolean isAgainst(DatePattern pattern, Supplier<OrderEvidence> column) {
        return !proves().isEmpty()
                && !proves().contains(pattern.order())
                && column.get().proven().equals(proves());
    }

    LocalDate in(Set<Order> order) {
        int whole = Integer.parseInt(year);
        return order.contains(Order.DAY_FIRST)
                ? LocalDate.of(whole, second, first)
                : LocalDate.of(whole, first, second);
    }

    String pattern(String firstLetter, String secondLetter) {
        return String.join(separator, firstLetter, secondLetter, "y".repeat(year.length()));
    }
}
