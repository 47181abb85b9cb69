package org.areaembed.text;

import java.io.Serializable;
import org.areaembed.spatial.GeoPoint;

/**
 * A box that a post came from, such as a city, where its point is not known. All sides are in degrees.
 *
 * @param south the least latitude
 * @param west the longitude of the western side
 * @param north the greatest latitude
 * @param east the longitude of the eastern side, which lies past 180 if the box crosses that meridian
 */
public record Place(double south, double west, double north, double east) implements Serializable {
    /**
     * Makes a box from its sides.
     *
     * @param south from -90 to 90
     * @param west from -180 to 180
     * @param north from the south to 90
     * @param east one that is less than the west means that the box crosses the 180th meridian
     * @throws IllegalArgumentException if a side is out of range
     */
    public Place {
        east = east < west ? east + 360 : east;
        // The message has no number, since a box can be as small as a house.
        if (!(GeoPoint.isValid(south, west) && north >= south && north <= 90 && east >= west && east <= west + 360)) {
            throw new IllegalArgumentException("A place needs south and north from -90 to 90, in that order, west from"
                    + " -180 to 180, and east within 360 degrees of west.");
        }
    }

    /**
     * {@return a square around a point, cut off at the poles}
     *
     * @param center its middle
     * @param kilometers the length of its sides
     */
    public static Place around(GeoPoint center, double kilometers) {
        double up = Math.toDegrees(kilometers / 2 / GeoPoint.EARTH_RADIUS_KM);
        double across = Math.min(179, up / StrictMath.cos(Math.toRadians(center.latitude())));
        return new Place(
                Math.max(-90, center.latitude() - up),
                Math.IEEEremainder(center.longitude() - across, 360),
                Math.min(90, center.latitude() + up),
                Math.IEEEremainder(center.longitude() + across, 360));
    }

    /** {@return the point halfway between its sides} */
    public GeoPoint center() {
        return at(0.5, 0.5);
    }

    /** {@return the side of a square of about the same area, in kilometers} */
    public double kilometersAcross() {
        return Math.toRadians(GeoPoint.EARTH_RADIUS_KM)
                * Math.sqrt((north - south) * (east - west) * StrictMath.cos(Math.toRadians((north + south) / 2)));
    }

    GeoPoint at(double shareNorth, double shareEast) {
        return new GeoPoint(
                Math.min(north, south + shareNorth * (north - south)),
                Math.IEEEremainder(west + shareEast * (east - west), 360));
    }
}
