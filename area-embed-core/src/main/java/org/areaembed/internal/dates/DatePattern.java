package org.areaembed.internal.dates;

import java.io.Serializable;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** A user's pattern for dates, in the letters of {@link DateTimeFormatter}. */
public final class DatePattern implements Serializable {
    private static final long serialVersionUID = 1;

    /** As in POSIX, a year of two digits is from 1969 to 2068. */
    private static final int LATEST_SHORT_YEAR = 2068;

    private static final int LATEST_YEAR = 9999;

    private static final ZonedDateTime PROBE = ZonedDateTime.of(2015, 11, 25, 13, 47, 58, 0, ZoneOffset.UTC);

    private final String pattern;
    private final Locale language;
    private transient volatile @Nullable DateTimeFormatter formatter;

    public DatePattern(String pattern, Locale language) {
        this.pattern = pattern;
        this.language = language;
        if (!isUsable()) {
            throw new IllegalArgumentException("The pattern " + Text.quote(pattern) + " does not describe a date. Write"
                    + " d for the day, a capital M for the month and yyyy for the year, as in \"d/M/yyyy\" or"
                    + " \"MMM d, yyyy\". A small m stands for minutes.");
        }
    }

    /** The pattern need not cover a time that follows the date. */
    LocalDate read(String cell, @Nullable ZoneId zone) {
        ParsePosition end = new ParsePosition(0);
        TemporalAccessor parsed = formatter().parse(cell, end);
        LocalDate written = LocalDate.from(parsed);
        if (written.getYear() > LATEST_YEAR) {
            throw new DateTimeException("more digits than a year has");
        }
        if (written.getYear() > LATEST_SHORT_YEAR && !cell.contains(String.valueOf(written.getYear()))) {
            written = written.minusYears(100);
        }
        String rest = cell.substring(end.getIndex());
        // A column of years with a gap comes back from pandas as 1933.0.
        if (!rest.isEmpty() && !rest.equals(".0")) {
            return WrittenDates.atTime(written, rest, zone);
        }
        return zone == null || !parsed.isSupported(ChronoField.INSTANT_SECONDS)
                ? written
                : ZonedDateTime.from(parsed)
                        .with(written)
                        .withZoneSameInstant(zone)
                        .toLocalDate();
    }

    YearLast.Order order() {
        return pattern.matches("[^ML]*d.*") ? YearLast.Order.DAY_FIRST : YearLast.Order.MONTH_FIRST;
    }

    @Override
    public String toString() {
        return pattern;
    }

    /** The usual slips, mm for MM and YYYY for yyyy, make valid patterns that give wrong dates or none. */
    private boolean isUsable() {
        String letters = pattern.replaceAll("'[^']*'", "");
        LocalDate meant = PROBE.toLocalDate();
        if (!letters.contains("d")) {
            meant = letters.matches(".*[ML].*") ? meant.withDayOfMonth(1) : meant.withDayOfYear(1);
        }
        try {
            return !letters.matches(".*[DY%].*|[^Hhk]*m[^Hhk]*")
                    && read(formatter().format(PROBE), null).equals(meant);
        } catch (DateTimeException | IllegalArgumentException e) {
            return false;
        }
    }

    private DateTimeFormatter formatter() {
        DateTimeFormatter known = formatter;
        if (known == null) {
            // Lenient about leading zeros, but strict about the 31st of February.
            known = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .parseLenient()
                    .appendPattern(pattern)
                    .parseDefaulting(ChronoField.ERA, 1)
                    .parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
                    .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
                    .toFormatter(language)
                    .withResolverStyle(ResolverStyle.STRICT);
            formatter = known;
        }
        return known;
    }
}
