package org.areaembed.map;

import java.awt.Color;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.internal.charts.Timeline;
import org.areaembed.internal.layers.VariantLayer;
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
     * @return the chart for all areas together
     */
    public static Picture chart(Trend trend) {
        return chart(trend, trend.timeline(), "all areas");
    }

    /**
     * Plots the shares among the people at home in some areas.
     *
     * @param trend a variable through some periods
     * @param ids one or more areas, such as the members of a region
     * @return the chart for those areas together
     * @throws IllegalArgumentException if there is no id, or one is unknown
     */
    public static Picture chart(Trend trend, Collection<String> ids) {
        int count = Set.copyOf(ids).size();
        return chart(
                trend,
                trend.timeline(ids),
                count == 1 ? "area " + ids.iterator().next() : Text.count(count, "area"));
    }

    private static Picture chart(Trend trend, Table shares, String where) {
        Shares fullest = trend.periods().stream()
                .map(trend::in)
                .max(Comparator.comparingInt(own -> own.ids().size()))
                .orElseThrow();
        Map<String, Color> colors = VariantLayer.colorsOf(fullest);
        List<String> others =
                trend.names().stream().filter(name -> !colors.containsKey(name)).toList();
        String note = "The bands are " + Text.number(100 * fullest.level())
                + "% intervals. Every period is weighted to the same mix of places."
                + (Arrays.stream(shares.numbers("share")).anyMatch(Double::isNaN)
                        ? " A period with fewer than three users is left out."
                        : "")
                + (others.isEmpty() ? "" : " Not drawn: " + Text.some(others) + ".");
        return new Picture(Timeline.draw(shares, colors, "Share of each variant in " + where, note)
                .madeBy(trend.provenance()));
    }
}
