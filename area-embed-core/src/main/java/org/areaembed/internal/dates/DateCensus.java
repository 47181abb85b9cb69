package org.areaembed.internal.dates;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Counts the posts with and without a date, so that work by date never quietly comes to nothing. It serves one thread. */
public final class DateCensus {
    private final Map<Day, Long> undated = new HashMap<>();
    private long dated;

    /** For a job whose tasks each saw a part, from its dropped rows by reason. Any other row is taken to have a date. */
    public static DateCensus ofDropped(Map<String, Long> dropped, long rows) {
        DateCensus census = new DateCensus();
        Day unreadable = new Day(
                null, Day.UNREADABLE, "Say how they are written with datePattern(pattern), or name another column.");
        census.dated = rows;
        for (Day day : List.of(Day.NONE, unreadable)) {
            if (dropped.containsKey(day.reason())) {
                census.add(day, dropped.get(day.reason()));
                census.dated -= dropped.get(day.reason());
            }
        }
        return census;
    }

    public void add(Day day, long posts) {
        if (day.date() == null) {
            undated.merge(day, posts, Long::sum);
        } else {
            dated += posts;
        }
    }

    /** Refuses posts of which none has a date, or of whose dates most cannot be read. */
    public void check() {
        long unreadable = undated.entrySet().stream()
                .filter(posts -> isUnreadable(posts.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum();
        if (unreadable > dated) {
            throw new AreaEmbedException("The dates of " + Text.whole(unreadable) + " of "
                    + Text.count(unreadable + dated, "post") + " cannot be read. " + remedy());
        }
        if (dated == 0 && !undated.isEmpty()) {
            throw new AreaEmbedException("No post has a date. " + remedy());
        }
    }

    private String remedy() {
        Comparator<Map.Entry<Day, Long>> byNeed = Comparator.comparing(posts -> isUnreadable(posts.getKey()));
        return undated.entrySet().stream()
                .max(byNeed.thenComparing(Map.Entry::getValue)
                        .thenComparing(posts -> posts.getKey().remedy()))
                .orElseThrow()
                .getKey()
                .remedy();
    }

    private static boolean isUnreadable(Day day) {
        return day.reason().equals(Day.UNREADABLE);
    }
}
