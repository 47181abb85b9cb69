package org.areaembed.internal.layers;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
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
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;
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
 */
public record Layer(
        String name,
        Map<String, Fill> fills,
        Legend legend,
        Function<String, Map<String, Object>> facts,
        String method,
        @Nullable Partition regions) {
    private static final double PALEST = 0.25;
    private static final int STEPS_TO_EDGE = 5;
    private static final Color UNTESTED = new Color(0x8f8f8f);

    public static Layer ofVectors(AreaVectors reduced) {
        if (reduced.dimensions() > 3) {
            throw new IllegalArgumentException("Colors need at most 3 dimensions, but the vectors have "
                    + reduced.dimensions() + ". Use vectors.reduce(Pca.create().dimensions(3)).");
        }
        AreaValues posts = reduced.values("Posts", reduced::evidence);
        Map<String, Fill> fills = new HashMap<>();
        VectorColors.of(reduced).forEach((id, color) -> fills.put(id, new Fill(color, textureOf(posts, id))));
        return new Layer(
                "Vectors as color",
                fills,
                new Legend(
                        null,
                        List.of(),
                        posts.thinMeans(),
                        "Similar colors mean similar vectors; gray is near the average."),
                id -> {
                    Map<String, Object> facts = new LinkedHashMap<>(Map.of("evidence", reduced.evidence(id)));
                    IntStream.range(0, reduced.dimensions())
                            .forEach(column -> facts.put("dimension_" + (column + 1), reduced.vector(id)[column]));
                    return facts;
                },
                reduced.provenance().toString(),
                null);
    }

    public static Layer ofValues(AreaValues values, Ramp ramp) {
        return new Layer(
                values.name(),
                fills(values.ids(), id -> new Fill(ramp.colorOf(values.get(id)), textureOf(values, id))),
                new Legend(values.ids().isEmpty() ? null : ramp, List.of(), values.thinMeans(), ""),
                id -> {
                    Map<String, Object> facts = new LinkedHashMap<>(Map.of("value", values.get(id)));
                    values.evidence(id).ifPresent(amount -> facts.put("evidence", amount));
                    return facts;
                },
                values.provenance().toString(),
                null);
    }

    public static Layer ofHotSpots(HotSpots spots) {
        AreaValues z = spots.z();
        AreaValues rates = spots.falseDiscoveryRate();
        Ramp ramp = Ramp.between(List.of(z), Palette.DIVERGING, -5, 5);
        Set<String> passing =
                Stream.concat(spots.hot().stream(), spots.cold().stream()).collect(Collectors.toSet());
        AreaValues tested = spots.tested();
        Function<String, Color> color =
                id -> !z.has(id) ? UNTESTED : passing.contains(id) ? ramp.colorOf(z.get(id)) : Palette.NEUTRAL;
        List<Legend.Key> keys = Stream.of(
                        new Legend.Key(
                                Fill.solid(Palette.NEUTRAL),
                                "Not significant at a false discovery rate of " + Text.number(spots.level())),
                        new Legend.Key(Fill.solid(UNTESTED), "Not tested: too little data here or nearby"))
                .limit(z.ids().size() < tested.ids().size() ? 2 : 1)
                .toList();
        return new Layer(
                "Gi* z-score: " + tested.name(),
                fills(tested.ids(), id -> new Fill(color.apply(id), textureOf(tested, id))),
                new Legend(ramp, keys, tested.thinMeans(), ""),
                id -> z.has(id)
                        ? new TreeMap<>(Map.of("z", z.get(id), "false_discovery_rate", rates.get(id)))
                        : Map.of(),
                spots.provenance().toString(),
                null);
    }

    /** With a stability, an area is the paler the less stable it is. */
    public static Layer ofRegions(Partition regions, @Nullable AreaValues stability) {
        AreaValues posts = regions.posts();
        ToDoubleFunction<String> share =
                id -> stability == null ? 1 : stability.has(id) ? Check.range("stability", stability.get(id), 0, 1) : 0;
        List<Legend.Key> keys = new ArrayList<>();
        IntStream.range(0, regions.count())
                .forEach(region -> keys.add(new Legend.Key(Fill.solid(Palette.category(region)), "Region " + region)));
        if (stability != null) {
            DoubleStream.of(1, 0.5, 0)
                    .forEach(level -> keys.add(new Legend.Key(
                            Fill.solid(paled(Palette.FAINT_INK, level)), "Stability " + Text.number(level))));
        }
        return new Layer(
                "Regions",
                fills(
                        regions.graph().ids().stream().filter(regions::has).toList(),
                        id -> new Fill(
                                paled(Palette.category(regions.regionOf(id)), share.applyAsDouble(id)),
                                textureOf(posts, id))),
                new Legend(
                        null,
                        keys,
                        posts.thinMeans(),
                        stability == null
                                ? ""
                                : "The paler an area, the more often it changes region under resampling."),
                id -> {
                    Map<String, Object> facts = new LinkedHashMap<>(Map.of("region", regions.regionOf(id)));
                    if (stability != null && stability.has(id)) {
                        facts.put("stability", stability.get(id));
                    }
                    return facts;
                },
                regions.provenance().toString(),
                regions);
    }

    /** Each area in the color of its largest component, the paler the more mixed. A speaker counts in the areas around their rounded point. */
    public static Layer ofTopics(TopicModel model, Areas areas) {
        Palette.requireComponents(model.components());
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
        Function<String, double[]> mixture = id -> MathArrays.normalizeArray(requireNonNull(sums.get(id)), 1);
        ToIntFunction<String> largest = id -> IntStream.range(0, model.components())
                .boxed()
                .max(Comparator.comparingDouble(component -> mixture.apply(id)[component]))
                .orElseThrow();
        List<Legend.Key> keys = IntStream.range(0, model.components())
                .mapToObj(component -> new Legend.Key(
                        Fill.solid(Palette.category(component)),
                        component + ": "
                                + String.join(" ", model.topTerms(component, 5).names())))
                .toList();
        return new Layer(
                "Topic model",
                fills(
                        List.copyOf(sums.keySet()),
                        id -> new Fill(
                                paled(
                                        Palette.category(largest.applyAsInt(id)),
                                        mixture.apply(id)[largest.applyAsInt(id)]),
                                thin.contains(id) ? Texture.THIN : Texture.SOLID)),
                new Legend(
                        null,
                        keys,
                        thin.isEmpty() ? "" : evidence.thinMeans(),
                        "Each area has the color of its largest component, and is paler where they mix."
                                + (hasGroups ? " Speakers are placed only to a tenth of a degree." : "")),
                id -> new TreeMap<>(Map.of(
                        "component", largest.applyAsInt(id), "share", mixture.apply(id)[largest.applyAsInt(id)])),
                model.provenance().toString(),
                null);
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
        return new Layer(
                name,
                marked,
                new Legend(
                        legend.ramp(),
                        legend.keys(),
                        legend.thin().endsWith(" authors") ? legend.thin() : legend.thin() + " or " + authors,
                        legend.note()),
                facts,
                method,
                regions);
    }

    public Layer noting(String note) {
        return new Layer(
                name, fills, new Legend(legend.ramp(), legend.keys(), legend.thin(), note), facts, method, regions);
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

    private static Texture textureOf(AreaValues values, String id) {
        return values.evidence(id).orElse(1) == 0 ? Texture.BORROWED : values.isThin(id) ? Texture.THIN : Texture.SOLID;
    }

    private static Map<String, Fill> fills(List<String> ids, Function<String, Fill> fill) {
        return ids.stream().collect(Collectors.toMap(id -> id, fill));
    }
}
