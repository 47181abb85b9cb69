package org.areaembed.geo;

import java.util.stream.IntStream;
import org.areaembed.internal.boundaries.Rings;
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

/** Cuts a polygon that steps over the 180th meridian, which would otherwise stretch round the globe, or that runs on beyond it. */
final class DateLine {
    /** No real border has one straight edge over so many degrees of longitude. */
    private static final double JUMP = 300;

    /** Rounding can put a vertex on the date line a hair beyond it. */
    private static final double EDGE = 180.001;

    private DateLine() {}

    static Geometry cut(Polygon polygon) {
        Geometry whole = joined(polygon);
        Envelope box = whole.getEnvelopeInternal();
        if (box.getMinX() >= -EDGE && box.getMaxX() <= EDGE) {
            return whole;
        }
        if (box.getMinX() >= 180 || box.getMaxX() <= -180) {
            return eastward(whole, -Math.copySign(360, box.getMinX()));
        }
        Geometry valid = GeometryFixer.fix(whole);
        return Rings.FACTORY.createGeometryCollection(
                new Geometry[] {slice(valid, 0), slice(valid, 360), slice(valid, -360)});
    }

    /** The polygon with no jump from one side of the map to the other. */
    private static Geometry joined(Polygon polygon) {
        Envelope box = polygon.getEnvelopeInternal();
        if (box.getWidth() < JUMP || !crossesAndReturns(polygon.getExteriorRing())) {
            return polygon;
        }
        double middle = box.centre().x;
        Geometry joined =
                Area.moved(polygon, vertex -> vertex.x < middle ? new Coordinate(vertex.x + 360, vertex.y) : vertex);
        // A band round the whole globe has no width once its two ends are joined.
        return joined.getEnvelopeInternal().getWidth() == 0 ? polygon : joined;
    }

    /** A ring round a pole crosses once, and is right as it stands. */
    private static boolean crossesAndReturns(LinearRing ring) {
        CoordinateSequence points = ring.getCoordinateSequence();
        long jumps = IntStream.range(1, points.size())
                .filter(point -> Math.abs(points.getX(point) - points.getX(point - 1)) > JUMP)
                .count();
        return jumps > 0 && jumps % 2 == 0;
    }

    /** What lies within 180 degrees of a longitude, moved so that this longitude is Greenwich's. */
    private static Geometry slice(Geometry shape, double middle) {
        Geometry world = Rings.FACTORY.toGeometry(new Envelope(middle - 180, middle + 180, -90, 90));
        return eastward(OverlayNGRobust.overlay(shape, world, OverlayNG.INTERSECTION), -middle);
    }

    private static Geometry eastward(Geometry shape, double degrees) {
        return AffineTransformation.translationInstance(degrees, 0).transform(shape);
    }
}
