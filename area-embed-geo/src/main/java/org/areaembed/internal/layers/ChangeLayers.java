package org.areaembed.internal.layers;

import static org.areaembed.internal.layers.Layer.key;

import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.Shares;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.AreaValues;

/** Differences and changes of shares, as colors. Each factory refuses a result that was not made for the areas. */
public final class ChangeLayers {
    private static final int MOST_KEYS = 12;
    private static final double NARROWEST_SCALE = 0.1;
    private static final Color AHEAD = new Color(0x8f8f8f);

    private ChangeLayers() {}

    public static Layer ofDifference(Contrast contrast, String name, Areas areas) {
        AreaValues difference = contrast.difference(name).on(areas.graph());
        AreaValues low = contrast.low(name);
        AreaValues high = contrast.high(name);
        Set<String> passing = Stream.concat(contrast.higher(name).stream(), contrast.lower(name).stream())
                .collect(Collectors.toSet());
        double largest = difference.ids().stream()
                .mapToDouble(id -> Math.abs(difference.get(id)))
                .max()
                .orElse(0);
        double reach = Math.max(1, Math.ceil(largest / NARROWEST_SCALE)) * NARROWEST_SCALE;
        Ramp ramp = new Ramp(Palette.DIVERGING, -reach, reach, false, false);
        return new Layer(
                difference.name(),
                solid(
                        difference.ids(),
                        id -> passing.contains(id) ? ramp.colorOf(difference.get(id)) : Palette.NEUTRAL),
                new Legend(
                        ramp,
                        List.of(key(Palette.NEUTRAL, "Not significant at a false discovery rate of 0.05")),
                        "",
                        "A positive difference means a higher share in the later or second corpus." + Legend.SMOOTHED),
                id -> new TreeMap<>(Map.of(
                        "difference",
                        difference.get(id),
                        "difference_low",
                        low.get(id),
                        "difference_high",
                        high.get(id),
                        "significant",
                        passing.contains(id))),
                difference.provenance().toString());
    }

    public static Layer ofLead(Trend trend, String name, Areas areas) {
        List<String> ids = trend.change().difference(name).on(areas.graph()).ids();
        List<Shares> shares = trend.periods().stream().map(trend::in).toList();
        Map<String, String> since = new HashMap<>();
        ids.forEach(id -> trend.tookLead(id, name).ifPresent(period -> since.put(id, period)));
        Set<String> ahead = ids.stream()
                .filter(id -> shares.stream()
                        .allMatch(own -> !own.has(id) || own.dominant(id).equals(name)))
                .collect(Collectors.toSet());
        List<String> periods = trend.periods().stream()
                .filter(Set.copyOf(since.values())::contains)
                .toList();
        Function<String, Color> colorOf = period -> Palette.SEQUENTIAL.at(
                periods.size() == 1 ? 0.7 : 1 - 0.85 * periods.indexOf(period) / (periods.size() - 1));
        List<Legend.Key> keys = new ArrayList<>();
        evenly(periods, MOST_KEYS).forEach(period -> keys.add(key(colorOf.apply(period), period)));
        if (!ahead.isEmpty()) {
            keys.add(key(AHEAD, "Commonest throughout"));
        }
        if (since.size() + ahead.size() < ids.size()) {
            keys.add(key(Palette.NEUTRAL, "Did not surely take the lead"));
        }
        return new Layer(
                "When " + name + " took the lead",
                solid(
                        ids,
                        id -> since.containsKey(id)
                                ? colorOf.apply(since.get(id))
                                : ahead.contains(id) ? AHEAD : Palette.NEUTRAL),
                new Legend(
                        null,
                        keys,
                        "",
                        "Each area has the color of the period since which " + Text.quote(name)
                                + " has been its commonest variant, as estimated."),
                id -> Map.of("took_lead", since.getOrDefault(id, "")),
                trend.provenance().toString());
    }

    /** A variant's share under a caption. Among many areas it loses its textures, which would change from panel to panel. */
    public static AreaValues panel(String caption, Shares shares, String name) {
        AreaValues share = shares.share(name);
        return shares.graph().size() < VariantLayer.FEWEST_WITHOUT_TEXTURES
                ? share.withValues(caption, share.toArray()).asModeled()
                : new AreaValues(caption, shares.graph(), share.toArray())
                        .asModeled()
                        .withProvenance(share.provenance());
    }

    /** At most so many, at even steps from the first to the last. */
    public static List<String> evenly(List<String> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(step -> all.get(step * (all.size() - 1) / (most - 1)))
                        .toList();
    }

    private static Map<String, Fill> solid(List<String> ids, Function<String, Color> color) {
        return ids.stream().collect(Collectors.toMap(id -> id, id -> Fill.solid(color.apply(id))));
    }
}
