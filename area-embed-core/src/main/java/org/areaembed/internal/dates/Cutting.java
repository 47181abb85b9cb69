package org.areaembed.internal.dates;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * A rule that cuts time into periods. It is what a {@code Periods} wraps.
 *
 * @param length absent if there are cuts, or if it is to be chosen to suit the posts
 * @param cuts in rising order
 */
public record Cutting(@Nullable Length length, List<LocalDate> cuts, boolean keepsStrays) implements Serializable {
    /** Each period or group has a row for every area, so their number decides the memory. */
    public static final int MOST_CORPORA = 1000;

    private static final int SHORTEST_GAP_DAYS = 31;
    private static final int SHORTEST_GAP_PERIODS = 3;

    /** The periods by name, in their order and without gaps, for the number of posts on each day. There must be a post. */
    public Map<String, Span> periodsOf(NavigableMap<LocalDate, Long> postsByDay) {
        PostsByDay all = new PostsByDay(postsByDay);
        if (!cuts.isEmpty()) {
            return atCuts(all);
        }
        long gap = Math.max(SHORTEST_GAP_DAYS, length == null ? 0 : SHORTEST_GAP_PERIODS * length.days());
        PostsByDay kept = keepsStrays ? all : all.withoutStrays(gap);
        return byCalendar(kept, length == null ? Length.suiting(kept.first(), kept.last()) : length);
    }

    private static Map<String, Span> byCalendar(PostsByDay days, Length length) {
        long count = length.periodsOver(days.first(), days.last());
        if (count > MOST_CORPORA) {
            throw new AreaEmbedException("The posts run from " + days.first() + " to " + days.last() + ", which makes "
                    + Text.count(count, "period") + ", and the most is " + Text.whole(MOST_CORPORA)
                    + ". Take longer periods, or fewer posts with since(date) and before(date).");
        }
        Map<String, Span> periods = new LinkedHashMap<>();
        for (LocalDate start = length.startOfFirst(days.first());
                !start.isAfter(days.last());
                start = length.after(start)) {
            periods.put(length.nameOf(start), days.span(start, length.after(start)));
        }
        return periods;
    }

    private Map<String, Span> atCuts(PostsByDay days) {
        Map<String, Span> periods = new LinkedHashMap<>();
        LocalDate cut = cuts.get(0);
        periods.put("before " + cut, days.span(days.first().isBefore(cut) ? days.first() : cut.minusDays(1), cut));
        for (LocalDate next : cuts.subList(1, cuts.size())) {
            periods.put(cut + " to " + next.minusDays(1), days.span(cut, next));
            cut = next;
        }
        periods.put("since " + cut, days.span(cut, (days.last().isBefore(cut) ? cut : days.last()).plusDays(1)));
        return periods;
    }
}
