package org.areaembed.internal.geojson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.areaembed.internal.io.InputFile;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;

/** Reads the lines of a GeoJSON file or, if it has none, the outlines of its polygons. */
public final class LineFile {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private final Path file;
    private final List<LineString> lines = new ArrayList<>();
    private final List<LineString> outlines = new ArrayList<>();

    private LineFile(Path file) {
        this.file = file;
    }

    public static Geometry read(Path file) {
        LineFile reader = new LineFile(file);
        reader.visit(InputFile.read(file, new ObjectMapper()::readTree));
        List<LineString> found = reader.lines.isEmpty() ? reader.outlines : reader.lines;
        if (found.isEmpty()) {
            throw InputFile.unreadable(file, "it is not GeoJSON with a line or a polygon in it");
        }
        return FACTORY.buildGeometry(found);
    }

    private void visit(JsonNode node) {
        switch (node.path("type").asText()) {
            case "FeatureCollection" -> node.path("features").forEach(this::visit);
            case "GeometryCollection" -> node.path("geometries").forEach(this::visit);
            case "Feature" -> visit(node.path("geometry"));
            case "LineString" -> add(node.path("coordinates"), 0, lines);
            case "MultiLineString" -> add(node.path("coordinates"), 1, lines);
            case "Polygon" -> add(node.path("coordinates"), 1, outlines);
            case "MultiPolygon" -> add(node.path("coordinates"), 2, outlines);
            default -> {}
        }
    }

    private void add(JsonNode positions, int depth, List<LineString> found) {
        if (depth > 0) {
            positions.forEach(part -> add(part, depth - 1, found));
        } else if (!positions.isEmpty()) {
            List<Coordinate> vertices = new ArrayList<>();
            for (JsonNode position : positions) {
                if (positions.size() < 2
                        || !position.path(0).isNumber()
                        || !position.path(1).isNumber()) {
                    throw InputFile.unreadable(file, "a line is not a list of two or more longitudes and latitudes");
                }
                vertices.add(new Coordinate(
                        position.path(0).doubleValue(), position.path(1).doubleValue()));
            }
            found.add(FACTORY.createLineString(vertices.toArray(Coordinate[]::new)));
        }
    }
}
