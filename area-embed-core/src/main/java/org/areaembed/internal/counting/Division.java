package org.areaembed.internal.counting;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.Cutting;
import org.areaembed.internal.dates.DateCensus;
import org.areaembed.internal.dates.Day;
import org.areaembed.internal.dates.Span;
import org.areaembed.internal.dates.Stamp;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.jspecify.annotations.Nullable;

/**
 * Recorded posts, divided into periods or groups. {@code Insides} makes corpora of it.
 *
 * @param spans by name; empty for groups
 * @param piles makes the recording for each name's position, and after the last that of the posts which are left out
 * @param leftOut the number of those posts by reason
 * @param account of the whole pass
 */
public record Division(
        String method,
        List<String> names,
        Map<String, Span> spans,
        IntFunction<Recording> piles,
        Map<String, Long> leftOut,
        RowAccount account) {
    private static final Function<Post, Stamp> STAMP = Insides.unwrapping(Post.class, Stamp.class);

    /** The label that {@link #byPeriod} needs. */
    public static Day dayOf(Post post) {
        return STAMP.apply(post).read().unambiguous();
    }

    /** The label that {@link #byGroup} needs, for what a user's function gave. */
    public static String groupNamed(@Nullable String name) {
        return name == null ? "" : name.strip();
    }

    public static Division byPeriod(LabelledRecording<Day> posts, Periods periods) {
        DateCensus census = new DateCensus();
        NavigableMap<LocalDate, Long> days = new TreeMap<>();
        Map<String, Long> leftOut = new TreeMap<>();
        posts.postsByLabel().forEach((day, count) -> {
            census.add(day, count);
            if (day.date() == null) {
                leftOut.merge(day.reason(), count, Long::sum);
            } else {
                days.put(day.date(), count);
            }
        });
        census.check();
        Map<String, Span> spans = Insides.convert(periods, Cutting.class).periodsOf(days);
        List<Span> inOrder = List.copyOf(spans.values());
        int rest = inOrder.size();
        NavigableMap<LocalDate, Integer> pileFrom = new TreeMap<>(Map.of(LocalDate.MIN, rest));
        for (int period = 0; period < rest; period++) {
            pileFrom.put(inOrder.get(period).start(), period);
            pileFrom.put(inOrder.get(period).end(), rest);
        }
        noteStrays(days.headMap(inOrder.get(0).start(), false), leftOut);
        noteStrays(days.tailMap(inOrder.get(rest - 1).end(), true), leftOut);
        IntFunction<Recording> piles = posts.split(
                rest + 1,
                day -> day.date() == null
                        ? rest
                        : requireNonNull(pileFrom.floorEntry(day.date())).getValue());
        return new Division(
                "collect(" + periods + ")",
                List.copyOf(spans.keySet()),
                spans,
                piles,
                leftOut,
                posts.all().account());
    }

    public static Division byGroup(LabelledRecording<String> posts) {
        Map<String, Long> groups = new HashMap<>(posts.postsByLabel());
        Long without = groups.remove("");
        if (groups.isEmpty()) {
            throw new AreaEmbedException("No post has a group: the function gave an empty text or null for each.");
        }
        if (groups.size() > Cutting.MOST_CORPORA) {
            throw new AreaEmbedException("The posts fall into " + Text.count(groups.size(), "group")
                    + ", and the most is " + Text.whole(Cutting.MOST_CORPORA)
                    + ". Give many posts the same group, such as an age band in place of a date of birth.");
        }
        List<String> names = GroupOrder.sorted(groups.keySet());
        return new Division(
                "collectBy(group)",
                names,
                Map.of(),
                posts.split(names.size() + 1, name -> name.isEmpty() ? names.size() : names.indexOf(name)),
                without == null ? Map.of() : Map.of("no group", without),
                posts.all().account());
    }

    private static void noteStrays(NavigableMap<LocalDate, Long> days, Map<String, Long> leftOut) {
        if (!days.isEmpty()) {
            String when = days.firstKey() + (days.size() == 1 ? "" : " to " + days.lastKey());
            leftOut.put("stray date (" + when + ")", days.values().stream().reduce(0L, Long::sum));
        }
    }
}
