package org.areaembed.internal.geojson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.threads.Workers;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Lineal;

/** Lines or polygons in degrees, with their properties. */
public record Feature(Map<String, Object> properties, Geometry shape) {
    public static void saveAll(Path file, Stream<Feature> features) {
        OutputFile.replace(file, FileType.GEOJSON, out -> {
            try (JsonGenerator json =
                    new ObjectMapper().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
                json.writeStartObject();
                json.writeStringField("type", "FeatureCollection");
                json.writeArrayFieldStart("features");
                for (Iterator<Feature> each = features.iterator(); each.hasNext(); ) {
                    each.next().write(json);
                }
                json.writeEndArray();
                json.writeEndObject();
                json.writeRaw('\n');
            }
        });
    }

    private void write(JsonGenerator json) throws IOException {
        Workers.stopIfInterrupted();
        boolean isLines = shape instanceof Lineal;
        json.writeRaw('\n');
        json.writeStartObject();
        json.writeStringField("type", "Feature");
        json.writeObjectField("properties", properties);
        json.writeObjectFieldStart("geometry");
        json.writeStringField("type", isLines ? "MultiLineString" : "MultiPolygon");
        // RFC 7946 asks for outer rings that run counter-clockwise, which is the reverse of JTS's normal form.
        json.writeObjectField(
                "coordinates",
                isLines
                        ? positionsOf(shape)
                        : parts(shape.norm().reverse())
                                .filter(part -> !part.isEmpty())
                                .map(polygon -> positionsOf(polygon.getBoundary()))
                                .toList());
        json.writeEndObject();
        json.writeEndObject();
    }

    private static List<double[][]> positionsOf(Geometry lines) {
        return parts(lines)
                .map(line -> Stream.of(line.getCoordinates())
                        .map(vertex -> new double[] {vertex.x, vertex.y})
                        .toArray(double[][]::new))
                .toList();
    }

    private static Stream<Geometry> parts(Geometry shape) {
        return IntStream.range(0, shape.getNumGeometries()).mapToObj(shape::getGeometryN);
    }
}
