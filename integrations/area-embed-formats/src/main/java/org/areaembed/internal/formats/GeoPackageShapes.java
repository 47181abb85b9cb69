package org.areaembed.internal.formats;

import java.util.Arrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.boundaries.Reading;
import org.areaembed.internal.boundaries.Rings;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;

/** A GeoPackage stores a shape as well-known binary, which JTS reads, after a short header. */
final class GeoPackageShapes {
    private static final int HEADER_BYTES = 8;
    private static final int VERTEX_BYTES = 16;

    /** By three bits of the header's flags: no box, or one with x and y and perhaps z and m. */
    private static final int[] BOX_BYTES = {0, 32, 48, 48, 64};

    private GeoPackageShapes() {}

    /** No value is an empty shape. */
    static Geometry decode(byte @Nullable [] value, Reading reading) {
        if (value == null) {
            return Rings.FACTORY.createPolygon();
        }
        int box = value.length > HEADER_BYTES && value[0] == 'G' && value[1] == 'P'
                ? (value[3] >> 1) & 7
                : BOX_BYTES.length;
        if (box >= BOX_BYTES.length || value.length <= HEADER_BYTES + BOX_BYTES[box]) {
            throw fault(reading, "is damaged.");
        }
        reading.reserveShape(value.length / VERTEX_BYTES, 0);
        Geometry shape;
        try {
            shape = new WKBReader(Rings.FACTORY)
                    .read(Arrays.copyOfRange(value, HEADER_BYTES + BOX_BYTES[box], value.length));
        } catch (ParseException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // JTS checks each count against the length, but not how deep collections nest, and makes room at every
            // depth.
            throw fault(
                    reading,
                    String.valueOf(e.getMessage()).matches("Unknown WKB type ([89]|1[0-2])")
                            ? "has curves. Save the layer as MultiPolygon, as with ogr2ogr -nlt MULTIPOLYGON."
                            : "is damaged.");
        }
        reading.reserveShape(0, shape.getNumGeometries());
        if (Arrays.stream(shape.getCoordinates()).anyMatch(vertex -> !vertex.isValid())) {
            throw fault(reading, "has a coordinate that is not a finite number.");
        }
        return shape;
    }

    private static AreaEmbedException fault(Reading reading, String what) {
        return new AreaEmbedException("The shape of feature " + (reading.count() + 1) + " " + what);
    }
}
