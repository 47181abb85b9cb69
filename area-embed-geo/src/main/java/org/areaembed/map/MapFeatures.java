package org.areaembed.map;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.boundaries.SavedProperties;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.geojson.Feature;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.threads.Workers;
import org.locationtech.jts.geom.Geometry;

/** What a map shows, as properties and features for a GIS program. */
final class MapFeatures {
    private MapFeatures() {}

    static void save(Path file, Areas areas, List<Layer> layers, Overlays overlays) {
        if (!overlays.isoglosses().isEmpty()) {
            Stream<Feature> lines = of(Isoglosses.of(areas, overlays.isoglosses()));
            Feature.saveAll(file, layers.isEmpty() ? lines : Stream.concat(of(areas, layers), lines));
        } else if (layers.isEmpty()) {
            throw new IllegalStateException(
                    "GeoJSON holds colored areas and isoglosses, but no pies, beams or other lines. Save this map as a picture.");
        } else {
            areas.save(file, id -> factsOf(id, layers));
        }
    }

    private static Map<String, Object> factsOf(String id, List<Layer> layers) {
        Map<String, Object> all = new LinkedHashMap<>();
        for (int panel = 0; panel < layers.size(); panel++) {
            Layer layer = layers.get(panel);
            String suffix = layers.size() == 1 ? "" : "_" + (panel + 1);
            all.put("support" + suffix, layer.fillOf(id).texture().support());
            if (layer.fills().containsKey(id)) {
                all.put("fill" + suffix, Palette.hex(layer.fillOf(id).color()));
                layer.facts().apply(id).forEach((name, fact) -> all.put(name + suffix, fact));
            }
        }
        return all;
    }

    /** For a file that holds isoglosses too. */
    private static Stream<Feature> of(Areas areas, List<Layer> layers) {
        SavedProperties saved = Insides.convert(areas, SavedProperties.class);
        return areas.ids().stream().map(id -> {
            Map<String, Object> properties = new LinkedHashMap<>(Map.of("kind", "area"));
            properties.putAll(factsOf(id, layers));
            return new Feature(saved.of(id, properties), areas.geometry(id));
        });
    }

    /** The bands come first, so that a viewer draws the lines over them. */
    static Stream<Feature> of(Isoglosses isoglosses) {
        List<Isogloss> all = isoglosses.list();
        Geometry[] bands = new Geometry[all.size()];
        Workers.inOneCall(() -> Workers.runAll(
                "Tracing bands",
                bands.length,
                index -> bands[index] = all.get(index).band()));
        return Stream.concat(
                IntStream.range(0, bands.length)
                        .mapToObj(index -> new Feature(propertiesOf(all.get(index), "band"), bands[index])),
                all.stream().map(isogloss -> new Feature(propertiesOf(isogloss, "isogloss"), isogloss.lines())));
    }

    private static Map<String, Object> propertiesOf(Isogloss isogloss, String kind) {
        Map<String, Object> properties = new LinkedHashMap<>(Map.of("kind", kind));
        properties.put("variable", isogloss.variants().toString());
        properties.put("left", isogloss.left());
        properties.put("right", isogloss.right());
        properties.put("kilometers", isogloss.kilometers());
        return properties;
    }
}
