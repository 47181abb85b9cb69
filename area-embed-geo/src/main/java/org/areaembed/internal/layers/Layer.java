package org.areaembed.internal.layers;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.HotSpots;
import org.areaembed.spatial.Partition;
import org.areaembed.topics.TopicModel;
import org.jspecify.annotations.Nullable;

/**
 * A result as colors.
 *
 * @param fills by id, for the areas that have a result
 * @param facts what lies behind an area's color, by name, for files that other programs read
 * @param method what made the result
 * @param patches the areas on which to write each name
 */
public record Layer(
        String name,
        Map<String, Fill> fills,
        Legend legend,
        Function<String, Map<String, Object>> facts,
        String method,
        @Nullable Partition regions,
        Map<String, List<String>> patches) {
    private static final double PALEST = 0.25;
    private static final int STEPS_TO_EDGE = 5;
    private static final Color UNTESTED = new Color(0x8f8f8f);

    Layer(
            String name,
            Map<String, Fill> fills,
            Legend legend,
            Function<String, Map<String, Object>> facts,
            String method) {
        this(name, fills, legend, facts, method, null, Map.of());
    }

    /** One plain color, as a ground for lines and pies. */
    public static Layer ofLand(List<String> ids, Map<String, List<String>> patches) {
        Map<String, Fill> fills = ids.stream().collect(Collectors.toMap(id -> id, id -> Fill.solid(Palette.LAND)));
        return new Layer("", fills, new Legend(null, List.of(), "", ""), id -> Map.of(), "", null, patches);
    }

    /** This and the other factories refuse a result that was not made for the areas. */
    public static Layer ofVectors(AreaVectors reduced, Areas areas) {
        return ofVectors(reduced, areas, 1);
    }

    /** For one of so many panels. */
    public static Layer ofVectors(AreaVectors reduced, Areas areas, int panels) {
        return ofVectors(
                "Vectors as color",
                reduced,
                reduced,
                areas,
                "Similar colors mean similar vectors; gray is near the average."
                        + (panels > 1 ? " Each panel has colors of its own." : ""));
    }

    public static Layer ofPeriod(PeriodVectors reduced, String period, Areas areas) {
        return ofVectors(
                period,
                reduced.in(period),
                reduced.whole(),
                areas,
                "A color means the same in every panel. An area keeps its color unless it changed, beyond chance, in another way than most areas.");
    }

    private static Layer ofVectors(String name, AreaVectors reduced, AreaVectors scale, Areas areas, String note) {
        reduced.graph().positionsOf(areas.graph());
        if (reduced.dimensions() > 3) {
            throw new IllegalArgumentException("Colors need at most 3 dimensions, but the vectors have "
                    + reduced.dimensions() + ". Use vectors.reduce(Pca.create().dimensions(3)).");
        }
        // Textures that changed from panel to panel would look like changes of color.
        AreaValues posts = scale.values("Posts", scale::evidence);
        Map<String, Color> colors = VectorColors.of(reduced, scale);
        return new Layer(
                name,
                fills(colors.keySet(), posts, colors::get),
                new Legend(null, List.of(), posts.thinMeans(), note),
                id -> {
                    Map<String, Object> facts = new LinkedHashMap<>(Map.of("evidence", reduced.evidence(id)));
                    IntStream.range(0, reduced.dimensions())
                            .forEach(column -> facts.put("dimension_" + (column + 1), reduced.vector(id)[column]));
                    return facts;
                },
                reduced.provenance().toString());
    }

    public static Layer ofValues(AreaVariable variable, Areas areas) {
        AreaValues values = variable.on(areas.graph());
        return ofValues(values, Ramp.fitting(List.of(values), Double.NaN));
    }

    public static Layer ofValues(AreaValues values, Ramp ramp) {
        return new Layer(
                values.name(),
                fills(values.ids(), values, id -> ramp.colorOf(values.get(id))),
                new Legend(values.ids().isEmpty() ? null : ramp, List.of(), values.thinMeans(), ""),
                id -> {
                    Map<String, Object> facts = new LinkedHashMap<>(Map.of("value", values.get(id)));
                    values.evidence(id).ifPresent(amount -> facts.put("evidence", amount));
                    return facts;
                },
                values.provenance().toString());
    }

    public static Layer ofHotSpots(HotSpots spots, Areas areas) {
        spots.tested().graph().positionsOf(areas.graph());
        AreaValues z = spots.z();
        AreaValues rates = spots.falseDiscoveryRate();
        Ramp ramp = Ramp.between(List.of(z), Palette.DIVERGING, -5, 5);
        Set<String> passing =
                Stream.concat(spots.hot().stream(), spots.cold().stream()).collect(Collectors.toSet());
        AreaValues tested = spots.tested();
        Function<String, Color> color =
                id -> !z.has(id) ? UNTESTED : passing.contains(id) ? ramp.colorOf(z.get(id)) : Palette.NEUTRAL;
        List<Legend.Key> keys = new ArrayList<>();
        keys.add(key(Palette.NEUTRAL, "Not significant at a false discovery rate of " + Text.number(spots.level())));
        if (z.ids().size() < tested.ids().size()) {
            keys.add(key(UNTESTED, "Not tested: too little data here or nearby"));
        }
        return new Layer(
                "Gi* z-score: " + tested.name(),
                fills(tested.ids(), tested, color),
                new Legend(ramp, keys, tested.thinMeans(), ""),
                id -> z.has(id)
                        ? new TreeMap<>(Map.of("z", z.get(id), "false_discovery_rate", rates.get(id)))
                        : Map.of(),
                spots.provenance().toString());
    }

    /** With a stability, an area is the paler the less stable it is. */
    public static Layer ofRegions(Partition partition, @Nullable AreaValues given, Areas areas) {
        Partition regions = partition.on(areas.graph());
        AreaValues stability = given == null ? null : given.on(regions.graph());
        AreaValues posts = regions.posts();
        ToDoubleFunction<String> share =
                id -> stability == null ? 1 : stability.has(id) ? Check.range("stability", stability.get(id), 0, 1) : 0;
        List<Legend.Key> keys = new ArrayList<>();
        Map<String, List<String>> patches = new LinkedHashMap<>();
        for (int region = 0; region < regions.count(); region++) {
            // The map shows the numbers.
            keys.add(key(
                    Palette.category(region), (regions.names().isEmpty() ? "" : region + ": ") + regions.name(region)));
            patches.put(String.valueOf(region), regions.members(region));
        }
        if (stability != null) {
            DoubleStream.of(1, 0.5, 0)
                    .forEach(
                            level -> keys.add(key(paled(Palette.FAINT_INK, level), "Stability " + Text.number(level))));
        }
        List<String> ids = regions.graph().ids().stream().filter(regions::has).toList();
        String note = stability == null ? "" : "The paler an area, the more often it changes region under resampling.";
        return new Layer(
                "Regions",
                fills(ids, posts, id -> paled(Palette.category(regions.regionOf(id)), share.applyAsDouble(id))),
                new Legend(null, keys, posts.thinMeans(), note),
                id -> {
                    int region = regions.regionOf(id);
                    Map<String, Object> facts = new LinkedHashMap<>(
                            Map.of("region", regions.names().isEmpty() ? region : regions.name(region)));
                    if (stability != null && stability.has(id)) {
                        facts.put("stability", stability.get(id));
                    }
                    return facts;
                },
                regions.provenance().toString(),
                regions,
                patches);
    }

    /** Each area in the color of its largest component, the paler the more mixed. A speaker counts in the areas around their rounded point. */
    public static Layer ofTopics(TopicModel model, Areas areas) {
        List<Legend.Key> keys = keysOf(model, 5);
        Locator locator = Insides.convert(areas, Locator.class);
        Map<String, double[]> sums = new HashMap<>();
        AreaValues evidence = model.share(0);
        Set<String> thin = new HashSet<>();
        boolean hasGroups = false;
        for (String id : model.ids()) {
            GeoPoint point = model.graph().point(id);
            boolean isArea = areas.ids().contains(id) && areas.point(id).equals(point);
            hasGroups |= !isArea;
            (isArea ? Stream.of(id) : areasAround(point, locator))
                    .forEach(area -> sums.merge(area, model.mixture(id), MathArrays::ebeAdd));
            if (isArea && evidence.isThin(id)) {
                thin.add(id);
            }
        }
        if (sums.isEmpty()) {
            throw new IllegalArgumentException("No document of the model lies in these areas");
        }
        Map<String, Fill> fills = new HashMap<>();
        Map<String, Map<String, Object>> facts = new HashMap<>();
        sums.forEach((id, sum) -> {
            double[] mixture = MathArrays.normalizeArray(sum, 1);
            int largest = Dense.largest(mixture);
            Color color = paled(Palette.category(largest), mixture[largest]);
            fills.put(id, new Fill(color, thin.contains(id) ? Texture.THIN : Texture.SOLID));
            facts.put(id, new TreeMap<>(Map.of("component", largest, "share", mixture[largest])));
        });
        String note = "Each area has the color of its largest component, and is paler where they mix."
                + (hasGroups ? " Speakers are placed only to a tenth of a degree." : "");
        Legend legend = new Legend(null, keys, thin.isEmpty() ? "" : evidence.thinMeans(), note);
        return new Layer(
                "Topic model",
                fills,
                legend,
                id -> facts.getOrDefault(id, Map.of()),
                model.provenance().toString());
    }

    /** Each component's color and top terms. On a map they have only their color to tell them apart, so there may be no more than colors. */
    public static List<Legend.Key> keysOf(TopicModel model, int terms) {
        String what = "The number of components on one map (for more, map each model.share(component))";
        return IntStream.range(0, Check.range(what, model.components(), 1, Palette.CATEGORY_COUNT))
                .mapToObj(component -> key(
                        Palette.category(component),
                        component + ": "
                                + String.join(
                                        " ", model.topTerms(component, terms).names())))
                .toList();
    }

    /** Also marks as thin what rests on the posts of only one or two authors. */
    public Layer thinWithFewAuthors(Corpus corpus) {
        if (legend.thin().isEmpty() || corpus.ids().stream().noneMatch(corpus::hasFewAuthors)) {
            return this;
        }
        String authors = Privacy.FEWEST_PEOPLE + " authors";
        Map<String, Fill> marked = new HashMap<>(fills);
        marked.replaceAll((id, fill) -> fill.texture() == Texture.SOLID && corpus.hasFewAuthors(id)
                ? new Fill(fill.color(), Texture.THIN)
                : fill);
        String thin =
                legend.thin().matches(".* (authors|respondents)") ? legend.thin() : legend.thin() + " or " + authors;
        return new Layer(
                name,
                marked,
                new Legend(legend.ramp(), legend.keys(), thin, legend.note()),
                facts,
                method,
                regions,
                patches);
    }

    public Layer noting(String note) {
        return new Layer(
                name,
                fills,
                new Legend(legend.ramp(), legend.keys(), legend.thin(), note),
                facts,
                method,
                regions,
                patches);
    }

    public boolean isPlain() {
        return fills.values().stream().allMatch(Fill.solid(Palette.LAND)::equals);
    }

    public Fill fillOf(String id) {
        return fills.getOrDefault(id, Fill.NO_DATA);
    }

    /** A group's point is the middle of a cell, anywhere in which the group may be. An area comes once for each spot of it there. */
    private static Stream<String> areasAround(GeoPoint middle, Locator locator) {
        double step = 0.49 / Privacy.CELLS_PER_DEGREE / STEPS_TO_EDGE;
        List<GeoPoint> cell = new ArrayList<>();
        for (int north = -STEPS_TO_EDGE; north <= STEPS_TO_EDGE; north++) {
            for (int east = -STEPS_TO_EDGE; east <= STEPS_TO_EDGE; east++) {
                double latitude = middle.latitude() + north * step;
                double longitude = middle.longitude() + east * step;
                if (GeoPoint.isValid(latitude, longitude)) {
                    cell.add(new GeoPoint(latitude, longitude));
                }
            }
        }
        return cell.stream()
                .map(locator::locate)
                .flatMap(Optional::stream)
                .map(match -> locator.graph().ids().get(match.area()));
    }

    private static Color paled(Color color, double stability) {
        return Palette.faded(color, PALEST + (1 - PALEST) * stability);
    }

    static Texture textureOf(AreaValues values, String id) {
        return values.evidence(id).orElse(1) == 0 ? Texture.BORROWED : values.isThin(id) ? Texture.THIN : Texture.SOLID;
    }

    static Map<String, Fill> fills(Collection<String> ids, AreaValues evidence, Function<String, Color> color) {
        return ids.stream()
                .collect(Collectors.toMap(id -> id, id -> new Fill(color.apply(id), textureOf(evidence, id))));
    }

    static Legend.Key key(Color color, String label) {
        return new Legend.Key(Fill.solid(color), label);
    }
}
