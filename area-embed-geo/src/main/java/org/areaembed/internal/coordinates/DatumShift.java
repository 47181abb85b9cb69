package org.areaembed.internal.coordinates;

import java.util.Arrays;
import java.util.List;
import org.areaembed.internal.wording.Check;
import org.locationtech.jts.geom.Coordinate;

/** A Helmert transformation to WGS 84, in the position vector convention of TOWGS84. */
public final class DatumShift {
    private static final double WGS84_MAJOR = 6_378_137;
    private static final double WGS84_MINOR = 6_356_752.314245;

    private final double major;
    private final double minor;
    private final double[] parameters;

    DatumShift(double major, double minor, List<Double> parameters) {
        this.major = major;
        this.minor = minor;
        this.parameters = Arrays.copyOf(
                parameters.stream().mapToDouble(Double::doubleValue).toArray(), 7);
        for (int rotation = 3; rotation < 6; rotation++) {
            this.parameters[rotation] = Math.toRadians(this.parameters[rotation] / 3600);
        }
    }

    public static List<Double> checked(double[] parameters) {
        if (parameters.length != 3 && parameters.length != 7) {
            throw new IllegalArgumentException("A datum shift has 3 or 7 numbers, but this has " + parameters.length);
        }
        return Arrays.stream(parameters)
                .mapToObj(value -> Check.range("A datum shift's number", value, -10_000, 10_000))
                .toList();
    }

    Coordinate apply(Coordinate degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees.y));
        double flat = minor * minor / (major * major);
        double normal = major / Math.sqrt(1 - (1 - flat) * sin * sin);
        double ring = normal * StrictMath.cos(Math.toRadians(degrees.y));
        double x = ring * StrictMath.cos(Math.toRadians(degrees.x));
        double y = ring * StrictMath.sin(Math.toRadians(degrees.x));
        double z = normal * flat * sin;
        double[] p = parameters;
        double scale = 1 + p[6] * 1e-6;
        double movedX = p[0] + scale * (x - p[5] * y + p[4] * z);
        double movedY = p[1] + scale * (p[5] * x + y - p[3] * z);
        double movedZ = p[2] + scale * (-p[4] * x + p[3] * y + z);
        // Exact on the surface, which a shifted point misses by so little that the error stays under half a meter.
        double latitude = StrictMath.atan2(
                movedZ * WGS84_MAJOR * WGS84_MAJOR, StrictMath.hypot(movedX, movedY) * WGS84_MINOR * WGS84_MINOR);
        return new Coordinate(Math.toDegrees(StrictMath.atan2(movedY, movedX)), Math.toDegrees(latitude));
    }
}
