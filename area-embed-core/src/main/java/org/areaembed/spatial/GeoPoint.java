package org.areaembed.spatial;

import java.io.Serializable;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.wording.Check;

/**
 * A place on the globe, in degrees of WGS 84.
 *
 * @param latitude degrees north, from -90 to 90
 * @param longitude degrees east, from -180 to 180
 */
public record GeoPoint(double latitude, double longitude) implements Serializable {
    /** The mean radius of the Earth. */
    public static final double EARTH_RADIUS_KM = PointIndex.EARTH_RADIUS_KM;

    /**
     * Stands for the point of a group, such as a speaker, that has none. It is no place: it has no distance, no direction
     * and nothing near it. Its numbers are those that saved files hold for it.
     */
    public static final GeoPoint NOWHERE = new GeoPoint(-90, 0);

    /**
     * Makes a point.
     *
     * @param latitude degrees north
     * @param longitude degrees east
     * @throws IllegalArgumentException if either number is out of range
     */
    public GeoPoint {
        Check.range("latitude", latitude, -90, 90);
        Check.range("longitude", longitude, -180, 180);
    }

    /**
     * {@return whether two numbers are within the ranges of latitude and longitude}
     *
     * @param latitude degrees north
     * @param longitude degrees east
     */
    public static boolean isValid(double latitude, double longitude) {
        return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
    }

    /** {@return false for {@link #NOWHERE}, and otherwise true} */
    public boolean isKnown() {
        return !equals(NOWHERE);
    }

    /**
     * {@return the great-circle distance in kilometers, or NaN if either point is not known}
     *
     * @param other the other point
     */
    public double kilometersTo(GeoPoint other) {
        if (!isKnown() || !other.isKnown()) {
            return Double.NaN;
        }
        return PointIndex.kilometersOf(PointIndex.squaredDistance(unitVector(), other.unitVector()));
    }

    /**
     * {@return the direction from the center of the globe: toward longitude 0, toward 90° east, and toward the
     * north pole}
     *
     * @throws IllegalArgumentException if the point is not known
     */
    public double[] unitVector() {
        if (!isKnown()) {
            throw new IllegalArgumentException("A place is needed here, but the point is GeoPoint.NOWHERE");
        }
        double north = Math.toRadians(latitude);
        double east = Math.toRadians(longitude);
        double ring = StrictMath.cos(north);
        return new double[] {ring * StrictMath.cos(east), ring * StrictMath.sin(east), StrictMath.sin(north)};
    }
}
