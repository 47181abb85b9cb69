package org.areaembed.internal.dates;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates that show which part is the month, by a year that comes first or by its English name. */
final class WrittenDates {
    private static final String PLAIN_ISO = "9999-99-99T99:99";
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*+\\.?,? )?";
    private static final String MONTH = "(?<month>\\p{L}{3,12})\\.?";
    private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
    private static final String YEAR = "(?<year>\\d{4})";
    private static final String GAP = "[-/, ]{1,2}";

    /** As Twitter's pages show it. */
    private static final String TIME_FIRST = "(?<time>\\d\\d?:\\d\\d(?: ?[ap]m)?) [-·] ";

    private static final List<Pattern> FORMS = List.of(
            form(YEAR + "[-/.:年년] ?(?<month>\\d\\d?)[-/.:月월] ?(?<day>\\d\\d?)[.日일]?+(?<time>.*)"),
            // Twitter's, and that of Unix's date.
            form(WEEKDAY + MONTH + " +" + DAY + "(?<time> \\d\\d?:.*) " + YEAR),
            form(WEEKDAY + DAY + "(?: of |" + GAP + ")?" + MONTH + "(?:" + GAP + ")?" + YEAR + "(?<time>.*)"),
            form(TIME_FIRST + DAY + GAP + MONTH + GAP + YEAR),
            form(TIME_FIRST + MONTH + GAP + DAY + GAP + YEAR),
            form(WEEKDAY + MONTH + GAP + DAY + GAP + YEAR + "(?<time>.*)"),
            form(YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)(?<time>T.*)"));

    private static final Pattern TIME =
            form("(?:[T_:]|,? +(?:(?:at|um|à|[-·]) )?)(?<hour>\\d\\d?)[:.h]?(?<minute>\\d\\d)"
                    + "(?:[:.]?\\d\\d(?:[.,]\\d+)?)?[ \u202f]?(?<half>[ap]\\.?m\\b\\.?)? ?(?<utc>Z|UTC|GMT)?"
                    + "(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)? ?(?:[a-z][a-z ]+|\\[[\\w/+-]+]|\\([\\p{L} ]+\\))?");

    /** A date that is well formed but for the name of its month. */
    static final class UnknownMonth extends DateTimeException {
        private static final long serialVersionUID = 1;

        UnknownMonth() {
            super("no English month");
        }
    }

    private WrittenDates() {}

    static LocalDate read(String cell, @Nullable ZoneId zone) {
        if (zone == null && isPlainIso(cell)) {
            return LocalDate.of(
                    Integer.parseInt(cell, 0, 4, 10),
                    Integer.parseInt(cell, 5, 7, 10),
                    Integer.parseInt(cell, 8, 10, 10));
        }
        for (Pattern form : FORMS) {
            Matcher parts = form.matcher(cell);
            if (parts.matches()) {
                LocalDate written = LocalDate.of(
                        Integer.parseInt(parts.group("year")),
                        monthOf(parts.group("month")),
                        Integer.parseInt(parts.group("day")));
                String time = parts.group("time");
                return atTime(written, parts.start("time") == 0 ? " " + time : time, zone);
            }
        }
        throw new DateTimeException("no known form");
    }

    /** The day in a zone, of a date and the time that follows it, if any. A time without an offset is taken to be local. */
    static LocalDate atTime(LocalDate written, String time, @Nullable ZoneId zone) {
        if (time.isEmpty()) {
            return written;
        }
        Matcher parts = TIME.matcher(time);
        if (!parts.matches()) {
            throw new DateTimeException("what follows the date is no time");
        }
        String offset = parts.group("offset");
        if (zone == null || (offset == null && parts.group("utc") == null)) {
            return written;
        }
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        return written.atStartOfDay(
                        offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset.replaceFirst("^(.)(\\d:)", "$10$2")))
                .plusHours(half == null ? hour : hour % 12 + (Character.toLowerCase(half.charAt(0)) == 'p' ? 12 : 0))
                .plusMinutes(Integer.parseInt(parts.group("minute")))
                .withZoneSameInstant(zone)
                .toLocalDate();
    }

    /** Most files have this form, whose time matters only to another zone. Regular expressions would slow their counting down. */
    private static boolean isPlainIso(String cell) {
        int length = Math.min(cell.length(), PLAIN_ISO.length());
        for (int at = 0; at < length; at++) {
            char found = cell.charAt(at);
            char wanted = PLAIN_ISO.charAt(at);
            if (wanted == '9' ? (found < '0' || found > '9') : (found != wanted && !(wanted == 'T' && found == ' '))) {
                return false;
            }
        }
        return length == PLAIN_ISO.indexOf('T') || length == PLAIN_ISO.length();
    }

    private static Month monthOf(String written) {
        if (Character.isDigit(written.charAt(0))) {
            return Month.of(Integer.parseInt(written));
        }
        String name = written.toUpperCase(Locale.ROOT);
        for (Month month : Month.values()) {
            if (month.name().startsWith(name)) {
                return month;
            }
        }
        throw new UnknownMonth();
    }

    private static Pattern form(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
