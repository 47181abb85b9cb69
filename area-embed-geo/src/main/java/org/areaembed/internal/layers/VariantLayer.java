package org.areaembed.internal.layers;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;

/** Which variant leads where, as colors. */
public final class VariantLayer {
    private static final double LIKELY = 0.75;

    /** How much of its color a variant has where its lead is sure, likely and unsure. */
    private static final List<Double> STRENGTHS = List.of(0.74, 0.42, 0.18);

    /** Among fewer areas each one is a large claim, so it shows how much data it has. Among more, textures would hide the shades. */
    static final int FEWEST_WITHOUT_TEXTURES = 200;

    private final Shares shares;
    private final Areas areas;
    private final Map<String, Color> colors;
    private final AreaValues evidence;
    private final Map<String, AreaValues> chances = new HashMap<>();
    private final Map<String, AreaValues> estimates = new HashMap<>();

    /** Refuses shares that were not made for the areas. */
    public VariantLayer(Shares shares, Areas areas) {
        shares.graph().positionsOf(areas.graph());
        this.shares = shares;
        this.areas = areas;
        colors = colorsOf(shares);
        evidence = shares.share(shares.names().get(0));
        for (String name : shares.names()) {
            chances.put(name, shares.leadProbability(name));
            estimates.put(name, shares.share(name));
        }
    }

    /** The probability from which a lead is sure. For two variants, the share's interval then leaves out one half. */
    public static double sure(Shares shares) {
        return (1 + shares.level()) / 2;
    }

    /** Given out by name, so that they do not depend on the order. If there are too few, the least used variants have none. */
    public static Map<String, Color> colorsOf(Shares shares) {
        Set<String> leaders = shares.ids().stream().map(shares::dominant).collect(Collectors.toSet());
        Map<String, Double> overall = overallShares(shares);
        List<String> chosen = shares.names().stream()
                .sorted()
                .sorted(Comparator.<String, Boolean>comparing(leaders::contains)
                        .thenComparing(name -> requireNonNull(overall.get(name)))
                        .reversed())
                .limit(Palette.VARIANTS.size())
                .sorted()
                .toList();
        return chosen.stream()
                .collect(Collectors.toMap(name -> name, name -> Palette.VARIANTS.get(chosen.indexOf(name))));
    }

    static String percent(double share) {
        return Text.number(Math.round(1000 * share) / 10.0) + "%";
    }

    public Layer colored() {
        if (!shares.placeMatters()) {
            return withoutPattern();
        }
        boolean isCoarse = areas.size() < FEWEST_WITHOUT_TEXTURES;
        Map<String, List<String>> leads = leads(id -> true);
        Map<String, Fill> fills = new HashMap<>();
        List<Legend.Key> keys = new ArrayList<>();
        for (String name : shares.names()) {
            List<Fill> shades = shadesOf(colors.getOrDefault(name, Palette.OTHER));
            if (leads.containsKey(name)) {
                leads.get(name)
                        .forEach(id -> fills.put(
                                id,
                                new Fill(
                                        shades.get(doubtAt(id)).color(),
                                        isCoarse ? Layer.textureOf(evidence, id) : Texture.SOLID)));
                keys.add(new Legend.Key(shades, name));
            }
        }
        if (!keys.isEmpty()) {
            keys.add(new Legend.Key(
                    shadesOf(Palette.FAINT_INK),
                    sure(shares) > LIKELY
                            ? "Leads with probability ≥ " + percent(sure(shares)) + ", ≥ " + percent(LIKELY) + ", lower"
                            : "Leads with probability ≥ " + percent(sure(shares)) + ", lower"));
        }
        List<String> others =
                shares.names().stream().filter(name -> !leads.containsKey(name)).toList();
        String note = "Each area has the color of its commonest variant, as estimated."
                + (isCoarse ? "" : noteOnPeople(fills.keySet()))
                + (others.isEmpty() ? "" : (" Commonest nowhere: " + Text.some(others) + ".").replace("....", "..."));
        return layer(fills, keys, note, surePatches());
    }

    private String noteOnPeople(Set<String> ids) {
        long own = ids.stream().filter(id -> shares.people(id) > 0).count();
        return " Areas with people of their own: " + Text.whole(own) + " of " + Text.whole(ids.size())
                + (own < ids.size() ? "; the others borrow from their neighbors." : ".");
    }

    /** The names of the variants where they surely lead. */
    public Map<String, List<String>> surePatches() {
        return shares.placeMatters() ? leads(id -> doubtAt(id) == 0) : Map.of();
    }

    /** Any patches would be noise, so the map has none. */
    public Layer withoutPattern() {
        Map<String, Double> overall = overallShares(shares);
        String everywhere = shares.names().stream()
                .filter(colors::containsKey)
                .map(name -> name + " " + Math.round(100 * requireNonNull(overall.get(name))) + "%")
                .collect(Collectors.joining(", "));
        Fill plain = Fill.solid(Palette.LAND);
        Map<String, Fill> fills =
                areas.ids().stream().filter(shares::has).collect(Collectors.toMap(id -> id, id -> plain));
        String label = "No sign that place matters" + (fills.isEmpty() ? "" : "; overall " + everywhere);
        return layer(fills, List.of(new Legend.Key(plain, label)), "", Map.of());
    }

    private Layer layer(
            Map<String, Fill> fills, List<Legend.Key> keys, String note, Map<String, List<String>> patches) {
        return new Layer(
                shares.variants().toString(),
                fills,
                new Legend(
                        null,
                        keys,
                        fills.values().stream().anyMatch(fill -> fill.texture() == Texture.THIN)
                                ? evidence.thinMeans()
                                : "",
                        note),
                this::factsOf,
                shares.provenance().toString(),
                null,
                patches);
    }

    private Map<String, Object> factsOf(String id) {
        String leader = shares.dominant(id);
        Map<String, Object> facts = new LinkedHashMap<>(Map.of("variant", leader));
        facts.put("share", requireNonNull(estimates.get(leader)).get(id));
        facts.put("lead_probability", requireNonNull(chances.get(leader)).get(id));
        facts.put("evidence", shares.people(id));
        // The fill may have no texture to tell it.
        facts.put("support", Layer.textureOf(evidence, id).support());
        return facts;
    }

    private Map<String, List<String>> leads(Predicate<String> isWanted) {
        return areas.ids().stream()
                .filter(shares::has)
                .filter(isWanted)
                .collect(Collectors.groupingBy(shares::dominant, TreeMap::new, Collectors.toList()));
    }

    /** A position among the shades. */
    private int doubtAt(String id) {
        double chance = requireNonNull(chances.get(shares.dominant(id))).get(id);
        return chance >= sure(shares) ? 0 : chance >= LIKELY || sure(shares) <= LIKELY ? 1 : 2;
    }

    private List<Fill> shadesOf(Color color) {
        return STRENGTHS.stream()
                .limit(sure(shares) > LIKELY ? 3 : 2)
                .map(share -> Fill.solid(Palette.faded(color, share)))
                .toList();
    }

    /** The estimates, averaged over the people. */
    public static Map<String, Double> overallShares(Shares shares) {
        List<String> ids = shares.ids();
        double people = ids.stream().mapToDouble(shares::people).sum();
        return shares.names().stream().collect(Collectors.toMap(name -> name, name -> {
            AreaValues share = shares.share(name);
            return ids.stream()
                            .mapToDouble(id -> shares.people(id) * share.get(id))
                            .sum()
                    / people;
        }));
    }
}
