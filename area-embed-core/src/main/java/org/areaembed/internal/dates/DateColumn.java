package org.areaembed.internal.dates;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.areaembed.internal.dates.YearLast.Order;
import org.areaembed.internal.wording.Text;

/** The column of one file from which dates are read. */
public record DateColumn(String file, String name, DateNotation notation) {
    private static final int LONGEST = 80;
    private static final int EARLIEST_YEAR = 1000;
    private static final int LATEST_YEAR = 2099;

    /** How pandas, databases and programs write that there is no date. */
    private static final Set<String> NO_DATE = Set.of("NaT", "<NA>", "0", "0.0", "-1");

    /** What they write where a zero or a limit stood for no date. A bare 1970-01-01 may stand for its year. */
    private static final List<String> PLACEHOLDERS = List.of(
            "0000-00-00",
            "0001-01-01",
            "1899-12-30",
            "1900-01-00",
            "9999-12-31",
            "1970-01-01 00:00:00",
            "1970-01-01T00:00:00");

    /** The patterns for the forms that are read only on request, since they lack a day or a century, or look like Unix time. */
    private static final Map<String, String> PATTERNS = Map.of(
            "9999",
            "yyyy",
            "9999.9",
            "yyyy",
            "9999999999",
            "yyyyMMddHH",
            "9999-99",
            "yyyy-MM",
            "99/9999",
            "M/yyyy",
            "9/9999",
            "M/yyyy",
            "a 9999",
            "MMMM yyyy",
            "a-99",
            "MMM-yy",
            "9-a-99",
            "d-MMM-yy",
            "99-a-99",
            "d-MMM-yy");

    private static final Pattern LETTERS = Pattern.compile("[^\\p{Punct}\\d ]+");

    Day read(String cell, Supplier<OrderEvidence> evidence) {
        if (meansNoDate(cell)) {
            return empty();
        }
        try {
            Day day = cell.length() > LONGEST ? unreadable(cell) : parse(cell, evidence);
            LocalDate date = day.date();
            if (date != null && date.getYear() > LATEST_YEAR) {
                return otherCalendar();
            }
            return date != null && date.getYear() < EARLIEST_YEAR ? unreadable(cell) : day;
        } catch (WrittenDates.UnknownMonth e) {
            return notation.pattern() == null ? foreignMonth() : unreadable(cell);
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

    Day halfConverted() {
        return Day.ambiguous(
                "In the column " + this
                        + ", the dates of the days 1 to 12 are written in one way and all later ones in another."
                        + " It seems that a spreadsheet has swapped their day and month. Use the original file, or import the column as text.");
    }

    @Override
    public String toString() {
        return Text.quote(name) + " of " + file;
    }

    private static boolean meansNoDate(String cell) {
        for (String start : PLACEHOLDERS) {
            if (cell.startsWith(start)) {
                return true;
            }
        }
        return NO_DATE.contains(cell);
    }

    private Day parse(String cell, Supplier<OrderEvidence> evidence) {
        if (notation.pattern() != null) {
            try {
                return Day.of(notation.pattern().read(cell, notation.zone()));
            } catch (DateTimeException e) {
                YearLast misfit = YearLast.in(cell);
                if (misfit != null && misfit.isAgainst(notation.pattern(), evidence)) {
                    return ambiguous(
                            cell,
                            misfit,
                            "It does not fit the pattern "
                                    + Text.quote(notation.pattern().toString())
                                    + ", and no date in that file shows the pattern's order.");
                }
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
        Set<Order> order = numbers.needsOrder() ? evidence.get().proven() : numbers.proves();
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
        return Day.ambiguous("The date " + Text.quote(date) + " in the column " + this + " is ambiguous. " + cause
                + " Give the order with datePattern(" + Text.quote(numbers.pattern("d", "M"))
                + ") or datePattern(" + Text.quote(numbers.pattern("M", "d"))
                + "), after Posts.read(file) or in a PostLayout.");
    }

    /** April and September are English too, so to drop the others would drop some months of every year. */
    private Day foreignMonth() {
        return Day.ambiguous(
                "The column " + this + " has a month whose name is not English. Give the pattern and the language,"
                        + " as in datePattern(\"d. MMMM yyyy\", Locale.GERMAN).");
    }

    private Day otherCalendar() {
        return new Day(
                null,
                Day.UNREADABLE,
                "The column " + this + " has years after " + LATEST_YEAR
                        + ". If they are of another calendar, such as the Buddhist one, convert them to the Gregorian.");
    }

    /** Only the cell's form is shown, since a wrongly chosen column may hold anything. */
    private Day unreadable(String cell) {
        String start = cell.substring(0, Math.min(cell.length(), 30));
        String form = LETTERS.matcher(start).replaceAll("a").replaceAll("\\d", "9");
        String remedy;
        if (notation.pattern() != null) {
            remedy = "That is no date of the pattern "
                    + Text.quote(notation.pattern().toString()) + ".";
        } else if (PATTERNS.containsKey(form)) {
            remedy = "If that is right, add datePattern(" + Text.quote(PATTERNS.get(form))
                    + "). Otherwise name another column with dateColumn(name).";
        } else if (form.matches("9[.,]9+a\\+?9+|99:99\\.9")) {
            remedy = "It seems that a spreadsheet has cut them short. Use the original file.";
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
