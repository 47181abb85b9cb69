package org.areaembed.geo;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.areaembed.internal.boundaries.Rings;
import org.areaembed.internal.threads.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/**
 * The shape that some areas cover together. Most edges of a boundary file are shared by two areas, and dropping those
 * first is many times faster than uniting the polygons.
 */
final class Land {
    /** A gap between areas that is narrower than this is a fault of their borders, and no water. */
    static final double SLIVER_METERS = 20;

    private record Edge(double fromX, double fromY, double toX, double toY) {}

    private Land() {}

    /** Holes under the given width count as land, since borders from two surveys leave slivers between them. */
    static Geometry of(List<Area> areas, double narrowestHoleMeters) {
        Polygonizer polygonizer = new Polygonizer();
        // The union cuts the lines wherever they cross, so that each face is wholly land or wholly not.
        polygonizer.add(OverlayNGRobust.union(unsharedLines(areas)));
        PointInAreas holders = new PointInAreas(areas);
        Geometry faces = polygonizer.getGeometry();
        List<Geometry> dry = new ArrayList<>();
        for (int index = 0; index < faces.getNumGeometries(); index++) {
            Geometry face = faces.getGeometryN(index);
            Point inside = face.getInteriorPoint();
            double meanWidth = 2 * face.getArea() / face.getLength() * Outline.METERS_PER_DEGREE;
            if (meanWidth < narrowestHoleMeters || holders.find(inside.getX(), inside.getY()) >= 0) {
                dry.add(face);
            }
        }
        // JTS starts a ring wherever its hash sets say, which changes between runs, and with it a corpus's fingerprint.
        return CoverageUnion.union(Rings.FACTORY.buildGeometry(dry)).norm();
    }

    private static Geometry unsharedLines(List<Area> areas) {
        Set<Edge> unshared = new LinkedHashSet<>();
        for (Area area : areas) {
            Workers.stopIfInterrupted();
            // Normal rings have the land on their right, so an edge that runs both ways has land on both sides.
            Collection<?> rings = LinearComponentExtracter.getLines(
                    area.outline().toGeometry().norm());
            for (Object ring : rings) {
                Coordinate[] vertices = ((LineString) ring).getCoordinates();
                for (int vertex = 1; vertex < vertices.length; vertex++) {
                    Coordinate from = vertices[vertex - 1];
                    Coordinate to = vertices[vertex];
                    if (!unshared.remove(new Edge(to.x, to.y, from.x, from.y))) {
                        unshared.add(new Edge(from.x, from.y, to.x, to.y));
                    }
                }
            }
        }
        LineMerger merger = new LineMerger();
        unshared.forEach(edge -> merger.add(Rings.FACTORY.createLineString(
                new Coordinate[] {new Coordinate(edge.fromX, edge.fromY), new Coordinate(edge.toX, edge.toY)})));
        return Rings.FACTORY.buildGeometry(merger.getMergedLineStrings());
    }
}
