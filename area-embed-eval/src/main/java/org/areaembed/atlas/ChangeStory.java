package org.areaembed.atlas;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Table;
import org.areaembed.shares.Spread;
import org.areaembed.shares.Trend;

/** Says how one variant fared over time: on the whole map, in single areas, and whether it spread from somewhere. */
record ChangeStory(Trend trend, String name) {
    /** The share of fewer people is too rough to quote without its interval. */
    private static final int FEWEST_PEOPLE = 20;

    String tell(Draft draft) {
        Spread spread = trend.spread(name);
        return "In " + Prose.quoted(trend.variants()) + ", the share of " + Prose.quoted(name) + overall() + inAreas()
                + spread.origin()
                        .map(id -> " It spread outward from within about "
                                + Text.whole((long) Math.ceil(spread.originWithinKm())) + " km of " + draft.nameOf(id)
                                + ".")
                        .orElse("");
    }

    private String overall() {
        Table timeline = trend.timeline();
        double[] shares = timeline.numbers("share");
        double[] people = timeline.numbers("people");
        List<String> names = timeline.texts("variant");
        List<String> periods = timeline.texts("period");
        List<String> known = IntStream.range(0, shares.length)
                .filter(row ->
                        names.get(row).equals(name) && people[row] >= FEWEST_PEOPLE && !Double.isNaN(shares[row]))
                .mapToObj(row -> Prose.percent(shares[row]) + " (" + periods.get(row) + ")")
                .toList();
        return known.size() < 2
                ? " changed."
                : " went from " + known.get(0) + " to " + known.get(known.size() - 1) + " over the whole map.";
    }

    private String inAreas() {
        List<String> rose = trend.rising(name);
        int fell = trend.falling(name).size();
        if (rose.isEmpty()) {
            return fell == 0
                    ? " No single area shows a clear change."
                    : " It clearly fell in " + Text.count(fell, "area") + ".";
        }
        long led =
                rose.stream().filter(id -> trend.tookLead(id, name).isPresent()).count();
        return " It clearly rose in " + Text.count(rose.size(), "area")
                + (led == 0
                        ? "."
                        : led == rose.size()
                                ? ", and took the lead there."
                                : ", and took the lead in " + Text.whole(led) + " of them.")
                + (fell == 0 ? "" : " It clearly fell in " + Text.count(fell, "area") + ".");
    }
}
