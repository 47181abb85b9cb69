package org.areaembed.internal.dates;

import java.io.Serializable;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What a caller or a layout says of how dates are written, and in which zone their days are to be told. */
public record DateNotation(
        @Nullable DatePattern pattern, @Nullable ZoneId zone) implements Serializable {
    public static final DateNotation USUAL = new DateNotation(null, null);

    /** What this one leaves open is taken from the other. */
    public DateNotation or(DateNotation other) {
        return new DateNotation(pattern == null ? other.pattern : pattern, zone == null ? other.zone : zone);
    }
}
