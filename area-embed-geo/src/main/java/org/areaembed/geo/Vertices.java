package org.areaembed.geo;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryEditor;

/** Moves the vertices of a geometry. */
final class Vertices {
    private Vertices() {}

    static Geometry moved(Geometry geometry, UnaryOperator<Coordinate> move) {
        return new GeometryEditor(new GeometryFactory()).edit(geometry, new GeometryEditor.CoordinateOperation() {
            @Override
            public Coordinate[] edit(Coordinate[] vertices, Geometry part) {
                return Arrays.stream(vertices).map(move).toArray(Coordinate[]::new);
            }
        });
    }
}
