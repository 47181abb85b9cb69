package org.areaembed.sample;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.InputFile;
import org.areaembed.internal.OutputFile;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Posts;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Writes the sample in the formats that the library reads. */
final class SampleFiles {
    private SampleFiles() {}

    /** The sample's own text has no comma, quote or line break, so no field needs quotes. */
    static void writePosts(Posts posts, Path file) {
        StringBuilder csv = new StringBuilder("author,lat,lon,text\n");
        posts.forEach(post -> {
            GeoPoint point = post.location().orElseThrow();
            csv.append(post.author().orElseThrow() + "," + point.latitude() + "," + point.longitude() + ","
                    + post.text() + "\n");
        });
        write(csv.toString(), file);
    }

    static void writeAreas(Areas areas, Path file) {
        ObjectMapper json = new ObjectMapper();
        ObjectNode collection =
                json.createObjectNode().put("type", "FeatureCollection").put("name", "area-embed synthetic sample");
        ArrayNode features = collection.putArray("features");
        for (String id : areas.ids()) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            ObjectNode properties = feature.putObject("properties");
            areas.propertyNames().forEach(name -> properties.put(name, areas.property(id, name)));
            // Each precinct is one ring, and RFC 7946 wants it counter-clockwise.
            Geometry shape = areas.geometry(id);
            Coordinate[] vertices =
                    (Orientation.isCCW(shape.getCoordinates()) ? shape : shape.reverse()).getCoordinates();
            ArrayNode ring = feature.putObject("geometry")
                    .put("type", "Polygon")
                    .putArray("coordinates")
                    .addArray();
            for (Coordinate vertex : vertices) {
                ring.addArray().add(vertex.x).add(vertex.y);
            }
        }
        write(collection + "\n", file);
    }

    private static void write(String text, Path file) {
        OutputFile.replace(file, out -> {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            if (InputFile.isPacked(file)) {
                GZIPOutputStream packed = new GZIPOutputStream(out);
                packed.write(bytes);
                packed.finish();
            } else {
                out.write(bytes);
            }
        });
    }
}
