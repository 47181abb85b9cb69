package org.areaembed.internal.dates;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.areaembed.internal.dates.YearLast.Order;
import org.areaembed.internal.wording.Text;

/** The column of one file from which dates are read. */
public record DateColumn(String file, String name, DateNotation notation) {
    private static final int LONGEST = 80;
    private static final int EARLIEST_YEAR = 1000;

    /** How pandas, databases and programs write that there is no date. */
    private static final Set<String> NO_DATE =
            Set.of("NaT", "<NA>", "0", "0.0", "-1", "0000-00-00", "0000-00-00 00:00:00");

    private static final Pattern LETTERS = Pattern.compile("[^\\p{Punct}\\d ]+");

    /** {@code proven} tells the orders of day and month that the column's other dates prove. */
    Day read(String cell, Supplier<Set<Order>> proven) {
        if (NO_DATE.contains(cell)) {
            return empty();
        }
        try {
            Day day = cell.length() > LONGEST ? unreadable(cell) : parse(cell, proven);
            return day.date() != null && day.date().getYear() < EARLIEST_YEAR ? unreadable(cell) : day;
        } catch (DateTimeException e) {
            return unreadable(cell);
        }
    }

    public Day empty() {
        return Day.missing("The column " + this + " is empty. Name another with dateColumn(name).");
    }

    public Day twice() {
        return Day.missing("There are two columns " + this + ". Rename one.");
    }

    @Override
    public String toString() {
        return Text.quote(name) + " of " + file;
    }

    private Day parse(String cell, Supplier<Set<Order>> proven) {
        if (notation.pattern() != null) {
            try {
                return Day.of(notation.pattern().read(cell, notation.zone()));
            } catch (DateTimeException e) {
                // Other files of the source may have dates that need no pattern.
                return selfEvident(cell);
            }
        }
        YearLast numbers = YearLast.in(cell);
        if (numbers == null) {
            return selfEvident(cell);
        }
        if (numbers.hasShortYear()) {
            return ambiguous(
                    cell, numbers, "With a year of two digits, the day, month and year could be in any order.");
        }
        Set<Order> order = numbers.needsOrder() ? proven.get() : numbers.proves();
        if (numbers.needsOrder() && order.size() != 1) {
            return ambiguous(
                    cell,
                    numbers,
                    order.isEmpty()
                            ? "Either the day or the month could come first."
                            : "Some others in the column have the day first, and some the month.");
        }
        LocalDate written = numbers.in(order);
        return Day.of(WrittenDates.atTime(written, numbers.time(), notation.zone()));
    }

    private Day selfEvident(String cell) {
        return Day.of(
                NumberDates.isNumber(cell)
                        ? NumberDates.read(cell, notation.zone())
                        : WrittenDates.read(cell, notation.zone()));
    }

    private Day ambiguous(String cell, YearLast numbers, String cause) {
        String date = cell.substring(0, cell.length() - numbers.time().length());
        return new Day(
                null,
                Day.AMBIGUOUS,
                "The date " + Text.quote(date) + " in the column " + this + " is ambiguous. " + cause
                        + " Give the order with datePattern(" + Text.quote(numbers.pattern("d", "M"))
                        + ") or datePattern(" + Text.quote(numbers.pattern("M", "d"))
                        + "), after Posts.read(file) or in a PostLayout.");
    }

    /** Only the cell's form is shown, since a wrongly chosen column may hold anything. */
    private Day unreadable(String cell) {
        String start = cell.substring(0, Math.min(cell.length(), 30));
        String form = LETTERS.matcher(start).replaceAll("a").replaceAll("\\d", "9");
        String remedy;
        if (notation.pattern() != null) {
            remedy = "That is no date of the pattern "
                    + Text.quote(notation.pattern().toString()) + ".";
        } else if (form.matches("9[.,]9+a\\+?9+")) {
            remedy = "It seems that a spreadsheet has rounded them. Use the original file.";
        } else {
            remedy =
                    "Say how they are written, as in datePattern(\"d MMM yyyy\") or datePattern(\"yyyy\"), or name another column with dateColumn(name).";
        }
        return new Day(
                null,
                Day.UNREADABLE,
                "In the column " + this + " they look like " + Text.quote(form)
                        + ", with 9 for a digit and a for a word. " + remedy);
    }
}
