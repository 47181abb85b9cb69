package org.areaembed.internal.dates;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;

/** The length of periods that follow the calendar. */
public record Length(int count, ChronoUnit unit) implements Serializable {
    public static final Length DAY = new Length(1, ChronoUnit.DAYS);
    public static final Length WEEK = new Length(1, ChronoUnit.WEEKS);
    public static final Length MONTH = new Length(1, ChronoUnit.MONTHS);
    public static final Length QUARTER = new Length(3, ChronoUnit.MONTHS);
    public static final Length YEAR = years(1);

    private static final int MOST_CHOSEN = 12;

    /** Close enough together that where one gives over twelve periods, the next gives at least four. */
    private static final List<Length> CHOICES = List.of(
            DAY,
            new Length(2, ChronoUnit.DAYS),
            WEEK,
            new Length(2, ChronoUnit.WEEKS),
            MONTH,
            QUARTER,
            YEAR,
            years(2),
            years(5),
            years(10),
            years(25),
            years(50),
            years(100));

    /** The shortest that covers these days with at most twelve periods. */
    static Length suiting(LocalDate first, LocalDate last) {
        return CHOICES.stream()
                .filter(length -> length.periodsOver(first, last) <= MOST_CHOSEN)
                .findFirst()
                .orElse(CHOICES.get(CHOICES.size() - 1));
    }

    long periodsOver(LocalDate first, LocalDate last) {
        return unit.between(startOfFirst(first), last) / count + 1;
    }

    /** The start of the first period, for posts that begin on this day. */
    LocalDate startOfFirst(LocalDate day) {
        return switch (unit) {
            case WEEKS -> day.with(DayOfWeek.MONDAY);
            case MONTHS -> day.withDayOfMonth(1).minusMonths((day.getMonthValue() - 1) % count);
            case YEARS -> day.withDayOfYear(1).minusYears(Math.floorMod(day.getYear(), count));
            default -> day;
        };
    }

    LocalDate after(LocalDate start) {
        return start.plus(count, unit);
    }

    long days() {
        return count * unit.getDuration().toDays();
    }

    String nameOf(LocalDate start) {
        if (equals(QUARTER)) {
            return start.getYear() + "-Q" + start.get(IsoFields.QUARTER_OF_YEAR);
        }
        return nameOfUnit(start)
                + (count == 1 ? "" : " to " + nameOfUnit(after(start).minusDays(1)));
    }

    private String nameOfUnit(LocalDate day) {
        return switch (unit) {
            case WEEKS ->
                String.format(
                        Locale.ROOT,
                        "%d-W%02d",
                        day.get(IsoFields.WEEK_BASED_YEAR),
                        day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            case MONTHS -> YearMonth.from(day).toString();
            case YEARS -> String.valueOf(day.getYear());
            default -> day.toString();
        };
    }

    private static Length years(int count) {
        return new Length(count, ChronoUnit.YEARS);
    }
}
