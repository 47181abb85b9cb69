package org.areaembed.internal.dates;

import static java.time.temporal.ChronoUnit.DAYS;

import java.time.LocalDate;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The number of posts on each day that has any. */
record PostsByDay(NavigableMap<LocalDate, Long> posts) {
    /** Among fewer posts, one that lies apart is too large a part to be called stray. */
    private static final int FEWEST_TO_JUDGE = 20;

    LocalDate first() {
        return posts.firstKey();
    }

    LocalDate last() {
        return posts.lastKey();
    }

    Span span(LocalDate start, LocalDate end) {
        NavigableMap<LocalDate, Long> inside = posts.subMap(start, true, end, false);
        return inside.isEmpty() ? new Span(start, end) : new Span(start, end, dayAfter(total(inside) / 2, inside));
    }

    /** Leaves out the outermost hundredth at either end, where a gap parts it from the others that is longer than they last. */
    PostsByDay withoutStrays(long shortestGap) {
        long total = total(posts);
        long outer = total < FEWEST_TO_JUDGE ? 0 : Math.max(1, total / 100);
        LocalDate from = dayAfter(outer, posts);
        LocalDate to = dayAfter(outer, posts.descendingMap());
        long gap = Math.max(shortestGap, DAYS.between(from, to));
        return new PostsByDay(new TreeMap<>(
                posts.subMap(reach(from, gap, posts.descendingMap()), true, reach(to, gap, posts), true)));
    }

    private static LocalDate reach(LocalDate from, long longestStep, NavigableMap<LocalDate, Long> outward) {
        LocalDate reached = from;
        for (LocalDate next : outward.tailMap(from, false).keySet()) {
            if (Math.abs(DAYS.between(reached, next)) > longestStep) {
                break;
            }
            reached = next;
        }
        return reached;
    }

    /** The day of the post that follows so many others. */
    private static LocalDate dayAfter(long skipped, NavigableMap<LocalDate, Long> days) {
        long seen = 0;
        for (Map.Entry<LocalDate, Long> day : days.entrySet()) {
            seen += day.getValue();
            if (seen > skipped) {
                return day.getKey();
            }
        }
        return days.lastKey();
    }

    private static long total(Map<LocalDate, Long> days) {
        return days.values().stream().mapToLong(Long::longValue).sum();
    }
}
