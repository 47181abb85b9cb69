package org.areaembed.atlas;

import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.layers.Layer;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.Partition;
import org.jspecify.annotations.Nullable;

/** Encodes layers for layers.js. */
final class LayerData {
    /** As raster.js numbers them. */
    private static final List<Texture> TEXTURES =
            List.of(Texture.SOLID, Texture.THIN, Texture.BORROWED, Texture.NO_DATA);

    private static final MathContext PRECISION = new MathContext(4);

    private final Areas areas;
    private final Columns columns;
    private final Set<String> drawn;

    LayerData(Areas areas, Columns columns) {
        this.areas = areas;
        this.columns = columns;
        drawn = Set.copyOf(columns.ids);
    }

    /** Its colors, its legend and the names of its patches. */
    Map<String, Object> lookOf(Layer layer) {
        Map<Fill, Integer> fills = new LinkedHashMap<>();
        Map<String, Object> look = new LinkedHashMap<>();
        look.put("name", layer.name());
        look.put("fillOfArea", columns.add(id -> fills.computeIfAbsent(layer.fillOf(id), fill -> fills.size())));
        look.put(
                "fills",
                fills.keySet().stream()
                        .map(fill -> List.of(rgb(fill.color()), TEXTURES.indexOf(fill.texture())))
                        .toList());
        look.put(
                "keys",
                layer.legend().keys().stream()
                        .map(key -> List.of(
                                key.shades().stream()
                                        .map(shade -> rgb(shade.color()))
                                        .toList(),
                                key.label()))
                        .toList());
        look.put("thin", layer.legend().thin());
        look.put("note", layer.legend().note());
        look.put(
                "patches",
                layer.patches().entrySet().stream()
                        .flatMap(patch -> middleOf(patch.getValue()).map(id -> List.of(patch.getKey(), id)))
                        .toList());
        Ramp ramp = layer.legend().ramp();
        if (ramp != null) {
            look.put("ramp", ramp);
        }
        Partition regions = layer.regions();
        if (regions != null) {
            look.put("regions", columns.add(id -> regions.has(id) ? regions.regionOf(id) : Double.NaN));
        }
        return look;
    }

    /** Its look, and a list by area for each of its facts. */
    Map<String, Object> withFacts(Layer layer) {
        Map<String, List<@Nullable Object>> facts = new LinkedHashMap<>();
        for (int area = 0; area < columns.ids.size(); area++) {
            String id = columns.ids.get(area);
            Map<String, Object> own =
                    layer.fills().containsKey(id) ? layer.facts().apply(id) : Map.of();
            for (Map.Entry<String, Object> fact : own.entrySet()) {
                facts.computeIfAbsent(
                                fact.getKey(), name -> new ArrayList<>(Collections.nCopies(columns.ids.size(), null)))
                        .set(
                                area,
                                fact.getValue() instanceof Number number
                                        ? rounded(number.doubleValue())
                                        : fact.getValue());
            }
        }
        Map<String, Object> described = lookOf(layer);
        described.put("facts", facts);
        return described;
    }

    static int rgb(Color color) {
        return color.getRGB() & 0xffffff;
    }

    private static @Nullable Number rounded(double number) {
        if (!Double.isFinite(number)) {
            return null;
        }
        BigDecimal exact = BigDecimal.valueOf(Math.abs(number) >= 1000 ? Math.rint(number) : number);
        return Math.abs(number) >= 1000 ? exact.toBigInteger() : exact.round(PRECISION);
    }

    /** The drawn member that is nearest to their median point, if there is one. */
    private Stream<String> middleOf(List<String> members) {
        List<String> shown = members.stream().filter(drawn::contains).toList();
        if (shown.isEmpty()) {
            return Stream.empty();
        }
        List<GeoPoint> points = shown.stream().map(areas::point).toList();
        GeoPoint median = new GeoPoint(
                points.stream().mapToDouble(GeoPoint::latitude).sorted().toArray()[points.size() / 2],
                points.stream().mapToDouble(GeoPoint::longitude).sorted().toArray()[points.size() / 2]);
        return Stream.of(Collections.min(
                shown, Comparator.comparingDouble(id -> areas.point(id).kilometersTo(median))));
    }
}
