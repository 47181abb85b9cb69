package org.areaembed.map;

import java.awt.Color;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.Timeline;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Table;
import org.areaembed.shares.Shares;
import org.areaembed.shares.Trend;

/**
 * Charts of shares over time. Their maps are drawn by {@link AreaMap}. Variants have the same colors in both.
 *
 * <pre>{@code
 * Sample sample = Sample.create().postCount(20_000);
 * Corpora years = sample.areas().collect(sample.posts(), Periods.years());
 * ChangePictures.chart(ShareModel.create().trend(VariantSet.of("movie", "film"), years)).save(Path.of("film.png"));
 * }</pre>
 */
public final class ChangePictures {
    private ChangePictures() {}

    /**
     * Plots each variant's share in each period with its band, as in {@link Trend#timeline()}.
     *
     * @param trend a variable through some periods
     * @param names the variants to draw, such as a rare one that needs an axis of its own; all if none is given
     * @return the chart for all areas together
     * @throws IllegalArgumentException if a name is unknown
     */
    public static Picture chart(Trend trend, String... names) {
        return chart(trend, trend.timeline(), "all areas", List.of(names));
    }

    /**
     * Plots the shares among the people at home in some areas.
     *
     * @param trend a variable through some periods
     * @param ids one or more areas, such as the members of a region
     * @param names the variants to draw; all if none is given
     * @return the chart for those areas together
     * @throws IllegalArgumentException if there is no id, or an id or a name is unknown
     */
    public static Picture chart(Trend trend, Collection<String> ids, String... names) {
        int count = Set.copyOf(ids).size();
        return chart(
                trend,
                trend.timeline(ids),
                count == 1 ? "area " + ids.iterator().next() : Text.count(count, "area"),
                List.of(names));
    }

    private static Picture chart(Trend trend, Table shares, String where, List<String> names) {
        for (String name : names) {
            if (!trend.names().contains(name)) {
                throw new IllegalArgumentException(Check.unknown("variant", name, trend.names()));
            }
        }
        Shares fullest = trend.periods().stream()
                .map(trend::in)
                .max(Comparator.comparingInt(own -> own.ids().size()))
                .orElseThrow();
        List<String> wanted = names.isEmpty() ? trend.names() : names;
        Map<String, Color> colors = new HashMap<>(VariantLayer.colorsOf(fullest));
        colors.keySet().retainAll(wanted);
        // A variant that is too rare for a color on the maps gets a free one.
        Iterator<Color> free = Palette.VARIANTS.stream()
                .filter(color -> !colors.containsValue(color))
                .toList()
                .iterator();
        wanted.forEach(name -> colors.computeIfAbsent(name, key -> free.hasNext() ? free.next() : null));
        List<String> others =
                wanted.stream().filter(name -> !colors.containsKey(name)).toList();
        String note = "The bands are " + Text.number(100 * fullest.level())
                + "% intervals. Every period is weighted to the same mix of places."
                + (Arrays.stream(shares.numbers("share")).anyMatch(Double::isNaN)
                        ? " A period with fewer than three users is left out."
                        : "")
                + (others.isEmpty() ? "" : " Not drawn: " + Text.some(others) + ".");
        return new Picture(Timeline.draw(
                        shares,
                        colors,
                        "Share of " + (names.size() == 1 ? names.get(0) + " among " + trend.variants() : "each variant")
                                + " in " + where,
                        note)
                .madeBy(trend.provenance()));
    }
}
