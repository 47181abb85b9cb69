package org.areaembed.internal.dates;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates that are one number. Each kind is taken only in a range that no other kind shares, so its size tells which it is. */
final class NumberDates {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,19}(?:[.,]\\d{1,20})?(?:[eE]\\+?\\d{1,2})?");

    /** As in 20150709, perhaps with the hour, minute and second. */
    private static final Pattern DIGITS_OF_ISO = Pattern.compile("(?:1[89]|20)\\d{6}(?:\\d{4}|\\d{6})?(?:\\.0)?");

    /** As in 2015070912, which as Unix time would be a day of 2033. */
    private static final Pattern DAY_AND_HOUR =
            Pattern.compile("20\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])(?:[01]\\d|2[0-4])(?:\\.0)?");

    private static final LocalDate EXCEL_ZERO = LocalDate.of(1899, 12, 30);

    // The years 1970 to 2049.
    private static final double FIRST_SERIAL = 25_569;
    private static final double END_OF_SERIALS = 54_789;

    // The years 1980 to 2099.
    private static final double FIRST_SECOND = 315_532_800;
    private static final double END_OF_SECONDS = 4_102_444_800.0;

    /** A spreadsheet leaves 1.42007E+12 of a time, which may be hours from the truth. */
    private static final double COARSEST_SECONDS = 1000;

    private NumberDates() {}

    static boolean isNumber(String cell) {
        return cell.indexOf('-') < 0 && NUMBER.matcher(cell).matches();
    }

    static LocalDate read(String cell, @Nullable ZoneId zone) {
        if (DIGITS_OF_ISO.matcher(cell).matches()) {
            return LocalDate.of(
                    Integer.parseInt(cell, 0, 4, 10),
                    Integer.parseInt(cell, 4, 6, 10),
                    Integer.parseInt(cell, 6, 8, 10));
        }
        if (DAY_AND_HOUR.matcher(cell).matches()) {
            throw new DateTimeException("it could be a day and an hour, or Unix time");
        }
        BigDecimal exact = new BigDecimal(cell.replace(',', '.'));
        double number = exact.doubleValue();
        if (number >= FIRST_SERIAL && number < END_OF_SERIALS && exact.scale() >= 0) {
            return EXCEL_ZERO.plusDays(exact.longValue());
        }
        // Seconds, milliseconds, microseconds and nanoseconds.
        for (int digits = 0; digits <= 9; digits += 3) {
            BigDecimal seconds = exact.scaleByPowerOfTen(-digits);
            if (seconds.doubleValue() >= FIRST_SECOND
                    && seconds.doubleValue() < END_OF_SECONDS
                    && seconds.ulp().doubleValue() <= COARSEST_SECONDS) {
                return LocalDate.ofInstant(
                        Instant.ofEpochSecond(seconds.longValue()), zone == null ? ZoneOffset.UTC : zone);
            }
        }
        throw new DateTimeException("no date has this size");
    }
}
