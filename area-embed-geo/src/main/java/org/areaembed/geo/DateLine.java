package org.areaembed.geo;

import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Cuts a polygon that steps over the 180th meridian, which would otherwise stretch round the globe. */
final class DateLine {
    /** No real border has one straight edge over so many degrees of longitude. */
    private static final double JUMP = 300;

    private DateLine() {}

    static Geometry cut(Polygon polygon) {
        if (polygon.getEnvelopeInternal().getWidth() < JUMP || !crossesAndReturns(polygon.getExteriorRing())) {
            return polygon;
        }
        Geometry joined =
                Area.moved(polygon, vertex -> vertex.x < 0 ? new Coordinate(vertex.x + 360, vertex.y) : vertex);
        // A band round the whole globe has no width once its two ends are joined.
        if (joined.getEnvelopeInternal().getWidth() == 0) {
            return polygon;
        }
        Geometry valid = GeometryFixer.fix(joined);
        Geometry west = AffineTransformation.translationInstance(-360, 0).transform(slice(valid, 180));
        return Outline.FACTORY.createGeometryCollection(new Geometry[] {slice(valid, 0), west});
    }

    /** A ring round a pole crosses once, and is right as it stands. */
    private static boolean crossesAndReturns(LinearRing ring) {
        CoordinateSequence points = ring.getCoordinateSequence();
        long jumps = IntStream.range(1, points.size())
                .filter(point -> Math.abs(points.getX(point) - points.getX(point - 1)) > JUMP)
                .count();
        return jumps > 0 && jumps % 2 == 0;
    }

    private static Geometry slice(Geometry shape, double fromLongitude) {
        Geometry half = Outline.FACTORY.toGeometry(new Envelope(fromLongitude, fromLongitude + 180, -90, 90));
        return OverlayNGRobust.overlay(shape, half, OverlayNG.INTERSECTION);
    }
}
