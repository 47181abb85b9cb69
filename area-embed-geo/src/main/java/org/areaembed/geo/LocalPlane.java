package org.areaembed.geo;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Flat meters around one latitude, which is exact enough over the few kilometers of a gap or a near miss. */
final class LocalPlane {
    private final double metersEast;

    LocalPlane(double latitude) {
        metersEast = Outline.metersPerDegreeEast(latitude);
    }

    Coordinate point(double longitude, double latitude) {
        return new Coordinate(longitude * metersEast, latitude * Outline.METERS_PER_DEGREE);
    }

    LineSegment segment(Outline outline, int segment) {
        return new LineSegment(
                point(outline.x(segment), outline.y(segment)), point(outline.x(segment + 1), outline.y(segment + 1)));
    }

    /** A box of degrees, widened on every side. */
    Envelope widen(Envelope box, double meters) {
        Envelope wider = box.copy();
        wider.expandBy(meters / metersEast, meters / Outline.METERS_PER_DEGREE);
        return wider;
    }

    double squareMeters(double squareDegrees) {
        return squareDegrees * metersEast * Outline.METERS_PER_DEGREE;
    }
}
