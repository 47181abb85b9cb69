package org.areaembed.internal.dates;

import java.time.LocalDate;
import org.areaembed.AreaEmbedException;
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
    private static final String AMBIGUOUS = "ambiguous date";

    public static final Day NONE = missing(
            "If a file has them, name the column with Posts.read(file).dateColumn(name). A post made in code gets one from on(date).");

    public static Day of(LocalDate date) {
        return new Day(date, "", "");
    }

    public static Day missing(String remedy) {
        return new Day(null, MISSING, remedy);
    }

    static Day ambiguous(String remedy) {
        return new Day(null, AMBIGUOUS, remedy);
    }

    /** Whether the post has no date at all, as against one that cannot be used. */
    public boolean isMissing() {
        return reason.equals(MISSING);
    }

    /** To drop only the ambiguous dates would drop certain days or months, so even one is an error. */
    public Day unambiguous() {
        if (reason.equals(AMBIGUOUS)) {
            throw new AreaEmbedException(remedy);
        }
        return this;
    }

    @Override
    public Day read() {
        return this;
    }
}
