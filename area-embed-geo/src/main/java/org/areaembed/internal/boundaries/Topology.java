package org.areaembed.internal.boundaries;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Check;
import org.locationtech.jts.geom.Polygon;

/** The members of a TopoJSON file, from which its polygons are put together once all are read. */
final class Topology {
    /** A real arc is used twice or so. A small file that uses one a million times must not fill the memory. */
    private static final int MOST_USES = 20;

    private double[][][] arcs = new double[0][][];
    private JsonNode objects = MissingNode.getInstance();
    private JsonNode transform = objects;
    private long verticesLeft;

    /** Reads the member at the parser, if it is one of TopoJSON's. */
    void offer(String member, JsonParser json) throws IOException {
        if (json.currentToken() == JsonToken.VALUE_NULL) {
            return;
        }
        switch (member) {
            case "arcs" -> arcs = JsonValues.arcs(json);
            case "objects" -> objects = JsonValues.tree(json);
            case "transform" -> transform = JsonValues.tree(json);
            default -> {}
        }
    }

    void readInto(Reading reading) {
        List<String> names = objects.properties().stream()
                .filter(object ->
                        object.getValue().findValuesAsText("type").stream().anyMatch(type -> type.endsWith("Polygon")))
                .map(Map.Entry::getKey)
                .toList();
        if (names.isEmpty()) {
            return;
        }
        JsonNode object = objects.path(reading.chooseLayer(names));
        Stream.of(arcs).forEach(this::decode);
        for (JsonNode geometry : object.has("geometries") ? object.path("geometries") : List.of(object)) {
            reading.add(
                    JsonBoundaries.propertiesOf(geometry.path("properties"), geometry.path("id")),
                    Rings.FACTORY.createMultiPolygon(
                            polygonsOf(geometry, reading).toArray(Polygon[]::new)));
        }
    }

    /** With a transform, each position is a step from the one before, in units of a grid. */
    private void decode(double[][] arc) {
        if (arc == null || Stream.of(arc).anyMatch(position -> position == null || position.length < 2)) {
            throw new AreaEmbedException("An arc is not a list of positions.");
        }
        verticesLeft += (long) MOST_USES * arc.length;
        for (int axis = 0; transform.isObject() && axis < 2; axis++) {
            double scale = transform.path("scale").path(axis).asDouble(Double.NaN);
            double origin = transform.path("translate").path(axis).asDouble(Double.NaN);
            double steps = 0;
            for (double[] position : arc) {
                steps += position[axis];
                position[axis] = origin + scale * steps;
            }
        }
    }

    private Stream<Polygon> polygonsOf(JsonNode geometry, Reading reading) {
        return switch (geometry.path("type").asText()) {
            case "Polygon" -> polygon(geometry.path("arcs"), reading);
            case "MultiPolygon" -> geometry.path("arcs").valueStream().flatMap(rings -> polygon(rings, reading));
            case "GeometryCollection" ->
                geometry.path("geometries").valueStream().flatMap(part -> polygonsOf(part, reading));
            default -> Stream.empty();
        };
    }

    private Stream<Polygon> polygon(JsonNode rings, Reading reading) {
        List<double[]> joined = rings.valueStream()
                .map(numbers -> ring(numbers, reading))
                .filter(ring -> ring.length > 0)
                .toList();
        return joined.isEmpty() ? Stream.empty() : Stream.of(Rings.polygon(joined));
    }

    /** A negative number is the complement of an arc's, and runs it backward. */
    private double[] ring(JsonNode numbers, Reading reading) {
        reading.reserveShape(0, 1);
        DoubleStream.Builder xy = DoubleStream.builder();
        int skipped = 0;
        for (JsonNode number : numbers) {
            boolean backward = number.asInt() < 0;
            double[][] arc = arcs[
                    Check.range(
                            "An arc's number",
                            !number.isInt() ? -1 : backward ? ~number.asInt() : number.asInt(),
                            0,
                            arcs.length - 1)];
            reading.reserveShape(arc.length, 0);
            verticesLeft -= arc.length;
            if (verticesLeft < 0) {
                throw new AreaEmbedException("Its arcs are used more than " + MOST_USES + " times over.");
            }
            for (int step = skipped; step < arc.length; step++) {
                double[] position = arc[backward ? arc.length - 1 - step : step];
                xy.add(position[0]).add(position[1]);
            }
            // Each further arc begins where the last one ended.
            skipped = 1;
        }
        return xy.build().toArray();
    }
}
