package org.areaembed.internal.projection;

import java.util.Arrays;
import java.util.Collection;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Lambert's azimuthal equal-area projection of the sphere, in kilometers east and north of a center. Immutable. */
public final class Projection {
    private static final double RADIUS = GeoPoint.EARTH_RADIUS_KM;

    private final double centerLongitude;
    private final double sinCenter;
    private final double cosCenter;

    public Projection(GeoPoint center) {
        centerLongitude = center.longitude();
        sinCenter = StrictMath.sin(Math.toRadians(center.latitude()));
        cosCenter = StrictMath.cos(Math.toRadians(center.latitude()));
    }

    /** Centered on the mean direction of some points, which is right across the date line too. */
    public static Projection around(Collection<GeoPoint> points) {
        double[] sum = new double[3];
        for (GeoPoint point : points) {
            double[] vector = point.unitVector();
            Arrays.setAll(sum, axis -> sum[axis] + vector[axis]);
        }
        return new Projection(new GeoPoint(
                Math.toDegrees(StrictMath.atan2(sum[2], StrictMath.hypot(sum[0], sum[1]))),
                Math.toDegrees(StrictMath.atan2(sum[1], sum[0]))));
    }

    /** Centered on the middle of the points' extent, so that north is up there and not in the densest part. */
    public static Projection centeredOn(Collection<GeoPoint> points) {
        Projection first = around(points);
        Envelope extent = new Envelope();
        points.forEach(point -> extent.expandToInclude(first.project(point.latitude(), point.longitude())));
        return new Projection(first.unproject(extent.centre().x, extent.centre().y));
    }

    /** Kilometers east as x, and north as y. */
    public Coordinate project(double latitude, double longitude) {
        double east = Math.toRadians(longitude - centerLongitude);
        double sinNorth = StrictMath.sin(Math.toRadians(latitude));
        double cosNorth = StrictMath.cos(Math.toRadians(latitude));
        double facing = cosNorth * StrictMath.cos(east);
        double scale = RADIUS * Math.sqrt(2 / Math.max(1e-12, 1 + sinCenter * sinNorth + cosCenter * facing));
        return new Coordinate(
                scale * cosNorth * StrictMath.sin(east), scale * (cosCenter * sinNorth - sinCenter * facing));
    }

    public GeoPoint unproject(double kilometersEast, double kilometersNorth) {
        double distance = Math.max(1e-12, StrictMath.hypot(kilometersEast, kilometersNorth));
        double angle = 2 * StrictMath.asin(Math.min(1, distance / (2 * RADIUS)));
        double sin = StrictMath.sin(angle);
        double cos = StrictMath.cos(angle);
        double height = cos * sinCenter + kilometersNorth * sin * cosCenter / distance;
        double east =
                StrictMath.atan2(kilometersEast * sin, distance * cosCenter * cos - kilometersNorth * sinCenter * sin);
        return new GeoPoint(
                Math.toDegrees(StrictMath.asin(Math.max(-1, Math.min(1, height)))),
                Math.IEEEremainder(centerLongitude + Math.toDegrees(east), 360));
    }
}
