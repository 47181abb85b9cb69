package org.areaembed.internal.dates;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A post's date, or why it has none.
 *
 * @param reason the heading under which a report counts such posts
 * @param remedy what to tell a user whose posts are mostly like this one
 */
public record Day(@Nullable LocalDate date, String reason, String remedy) implements Stamp {
    static final String MISSING = "no date";
    static final String UNREADABLE = "unreadable date";

    public static final Day NONE =
            missing("For a file, name the column with dateColumn(name). For a post made in code, call on(date).");

    public static Day of(LocalDate date) {
        return new Day(date, "", "");
    }

    static Day missing(String remedy) {
        return new Day(null, MISSING, remedy);
    }

    @Override
    public Day read() {
        return this;
    }
}
