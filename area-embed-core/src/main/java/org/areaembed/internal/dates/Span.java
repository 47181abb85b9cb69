package org.areaembed.internal.dates;

import java.io.Serializable;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/**
 * The days of a period.
 *
 * @param end the first day after it
 * @param middle the median date of its posts, where that is known
 */
public record Span(LocalDate start, LocalDate end, LocalDate middle) implements Serializable {
    public Span(LocalDate start, LocalDate end) {
        this(start, end, start.plusDays(ChronoUnit.DAYS.between(start, end) / 2));
    }
}
