package org.areaembed.internal.layers;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;

/**
 * The periods that get a panel.
 *
 * @param note sentences on those that do not, each after a space
 */
public record ShownPeriods(List<String> names, String note) {
    /** Those that were asked for, or else those with data, thinned to at most so many. */
    public static ShownPeriods of(List<String> all, List<String> asked, Predicate<String> hasData, int most) {
        for (String period : asked) {
            if (!hasData.test(period)) {
                throw new IllegalArgumentException("The period " + Text.quote(period) + " has no data to draw.");
            }
        }
        if (!asked.isEmpty()) {
            return new ShownPeriods(asked, "");
        }
        List<String> full = all.stream().filter(hasData).toList();
        int empty = all.size() - full.size();
        return new ShownPeriods(
                evenly(full, most),
                (empty == 0 ? "" : " Left out: " + Text.count(empty, "period") + " without data.")
                        + (full.size() <= most
                                ? ""
                                : " Of " + full.size() + " periods with data, " + most + " are shown."));
    }

    /** At most so many, at even steps from the first to the last. */
    static List<String> evenly(List<String> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(step -> all.get(step * (all.size() - 1) / (most - 1)))
                        .toList();
    }
}
