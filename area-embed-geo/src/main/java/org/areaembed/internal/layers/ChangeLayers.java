package org.areaembed.internal.layers;

import static java.util.Objects.requireNonNull;
import static org.areaembed.internal.layers.Layer.key;

import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.charts.Ticks;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.Shares;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.AreaValues;

/** Differences and changes of shares, as colors. Each factory refuses a result that was not made for the areas. */
public final class ChangeLayers {
    private static final int MOST_KEYS = 12;
    /** Two periods in a row should not look like the two ends of time. */
    private static final int FEWEST_STEPS = 3;

    private static final double WIDEST_STEP = 0.1;

    /** Of a variant in an area where it did not surely take the lead. */
    @SuppressWarnings("ImmutableEnumChecker") // A Color does not change.
    private enum Standing {
        NEVER_BEHIND(new Color(0x8f8f8f), "Commonest, and never surely behind"),
        AHEAD_AT_LAST(new Color(0xe6c79c), "Commonest at the end, but no sure takeover"),
        BEHIND(Palette.NEUTRAL, "Not the commonest at the end");

        final Color color;
        final String label;

        Standing(Color color, String label) {
            this.color = color;
            this.label = label;
        }
    }

    private ChangeLayers() {}

    public static Layer ofDifference(Contrast contrast, String name, Areas areas) {
        AreaValues difference = contrast.difference(name).on(areas.graph());
        AreaValues low = contrast.low(name);
        AreaValues high = contrast.high(name);
        Set<String> passing = Stream.concat(contrast.higher(name).stream(), contrast.lower(name).stream())
                .collect(Collectors.toSet());
        double largest = passing.stream()
                .mapToDouble(id -> Math.abs(difference.get(id)))
                .max()
                .orElse(WIDEST_STEP);
        double step = Math.min(WIDEST_STEP, Ticks.roundBelow(largest));
        double reach = Math.ceil(largest / step) * step;
        Ramp ramp = new Ramp(Palette.DIVERGING, -reach, reach, false, false);
        return new Layer(
                difference.name(),
                solid(
                        difference.ids(),
                        id -> passing.contains(id) ? ramp.colorOf(difference.get(id)) : Palette.NEUTRAL),
                new Legend(
                        ramp,
                        passing.size() == difference.ids().size()
                                ? List.of()
                                : List.of(key(Palette.NEUTRAL, "Not significant at a false discovery rate of 0.05")),
                        "",
                        "A positive difference means a higher share in the later or second corpus."
                                + (passing.isEmpty() || contrast.isRegional(name)
                                        ? ""
                                        : " There is no sign that the difference in log odds depends on place, so the shades mostly follow how common the form is.")
                                + Legend.SMOOTHED),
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
        List<AreaValues> chances =
                shares.stream().map(own -> own.leadProbability(name)).toList();
        Map<String, String> since = new HashMap<>();
        ids.forEach(id -> trend.tookLead(id, name).ifPresent(period -> since.put(id, period)));
        Map<String, Standing> others = ids.stream()
                .filter(id -> !since.containsKey(id))
                .collect(Collectors.toMap(id -> id, id -> standingOf(name, id, shares, chances)));
        List<String> all = trend.periods();
        List<String> periods =
                all.stream().filter(Set.copyOf(since.values())::contains).toList();
        Function<String, Color> colorOf = period -> {
            int first = all.indexOf(periods.get(0));
            int steps = Math.max(FEWEST_STEPS, all.indexOf(periods.get(periods.size() - 1)) - first);
            return Palette.SEQUENTIAL.at(1 - 0.85 * (all.indexOf(period) - first) / steps);
        };
        List<Legend.Key> keys = new ArrayList<>();
        ShownPeriods.evenly(periods, MOST_KEYS).forEach(period -> keys.add(key(colorOf.apply(period), period)));
        others.values().stream().distinct().sorted().forEach(standing -> keys.add(key(standing.color, standing.label)));
        return new Layer(
                "When " + name + " took the lead",
                solid(
                        ids,
                        id -> since.containsKey(id)
                                ? colorOf.apply(since.get(id))
                                : requireNonNull(others.get(id)).color),
                new Legend(
                        null,
                        keys,
                        "",
                        "Each area has the color of the period since which " + Text.quote(name)
                                + " has been its commonest variant, as estimated. An area is judged by the periods in which it has an estimate."),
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

    private static Standing standingOf(String name, String id, List<Shares> periods, List<AreaValues> leadChances) {
        Optional<Shares> last =
                periods.stream().filter(shares -> shares.has(id)).reduce((earlier, later) -> later);
        if (last.isEmpty() || !last.get().dominant(id).equals(name)) {
            return Standing.BEHIND;
        }
        double doubt = (1 - last.get().level()) / 2;
        return leadChances.stream().anyMatch(chance -> chance.has(id) && chance.get(id) <= doubt)
                ? Standing.AHEAD_AT_LAST
                : Standing.NEVER_BEHIND;
    }

    private static Map<String, Fill> solid(List<String> ids, Function<String, Color> color) {
        return ids.stream().collect(Collectors.toMap(id -> id, id -> Fill.solid(color.apply(id))));
    }
}
