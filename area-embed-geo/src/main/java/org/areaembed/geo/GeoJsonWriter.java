package org.areaembed.geo;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.boundaries.Property;
import org.areaembed.internal.boundaries.SavedProperties;
import org.areaembed.internal.threads.Workers;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Writes areas as RFC 7946 asks: longitude first, outer rings counter-clockwise and holes clockwise. */
final class GeoJsonWriter {
    private GeoJsonWriter() {}

    static void write(List<Area> areas, Function<String, Map<String, Object>> more, OutputStream out)
            throws IOException {
        SavedProperties saved = propertiesOf(areas);
        try (JsonGenerator json =
                new ObjectMapper().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            json.writeStringField("type", "FeatureCollection");
            json.writeArrayFieldStart("features");
            for (Area area : areas) {
                Workers.stopIfInterrupted();
                json.writeRaw('\n');
                json.writeStartObject();
                json.writeStringField("type", "Feature");
                json.writeObjectField("properties", saved.of(area.id(), more.apply(area.id())));
                json.writeObjectFieldStart("geometry");
                json.writeStringField("type", "MultiPolygon");
                json.writeObjectField(
                        "coordinates", coordinatesOf(area.outline().toGeometry()));
                json.writeEndObject();
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    static SavedProperties propertiesOf(List<Area> areas) {
        Set<String> taken = areas.stream()
                .flatMap(area -> area.properties().keySet().stream())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        boolean hasIds = areas.get(0).properties().keySet().stream()
                .anyMatch(name -> areas.stream()
                        .allMatch(area -> isId(area, area.properties().getOrDefault(name, Property.NULL))));
        Map<String, Area> byId = areas.stream().collect(Collectors.toMap(Area::id, area -> area));
        return (id, more) -> {
            Map<String, Object> properties = new LinkedHashMap<>();
            Objects.requireNonNull(byId.get(id))
                    .properties()
                    .forEach((name, value) -> properties.put(name, jsonOf(value)));
            if (!hasIds) {
                properties.put(freeName("id", taken), id);
            }
            more.forEach((name, value) -> properties.put(freeName(name, taken), value));
            return properties;
        };
    }

    private static boolean isId(Area area, Property value) {
        return value.type() == Property.Type.TEXT && value.text().equals(area.id());
    }

    private static Object jsonOf(Property value) {
        return switch (value.type()) {
            case TEXT, UNREADABLE -> value.text();
            case NUMBER, JSON -> new RawValue(value.text());
            case TRUE -> true;
            case FALSE -> false;
            case NULL -> NullNode.getInstance();
        };
    }

    /** GIS programs ignore the letter case of names. */
    private static String freeName(String name, Set<String> taken) {
        return taken.contains(name.toLowerCase(Locale.ROOT)) ? freeName("map_" + name, taken) : name;
    }

    private static List<List<double[][]>> coordinatesOf(Geometry shape) {
        return IntStream.range(0, shape.getNumGeometries())
                .mapToObj(part -> shape.getGeometryN(part).getBoundary())
                .map(rings -> IntStream.range(0, rings.getNumGeometries())
                        .mapToObj(ring -> positions(rings.getGeometryN(ring), ring == 0))
                        .toList())
                .toList();
    }

    private static double[][] positions(Geometry ring, boolean counterClockwise) {
        Coordinate[] vertices =
                (Orientation.isCCW(ring.getCoordinates()) == counterClockwise ? ring : ring.reverse()).getCoordinates();
        return Stream.of(vertices)
                .map(vertex -> new double[] {vertex.x, vertex.y})
                .toArray(double[][]::new);
    }
}
