package org.areaembed.geo;

import java.util.LinkedHashMap;
import java.util.Map;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Areas from well-known text. */
final class Shapes {
    private Shapes() {}

    /** Ids are "a", "b", ... */
    static Areas areas(String... polygons) {
        Map<String, Geometry> shapes = new LinkedHashMap<>();
        for (String polygon : polygons) {
            try {
                shapes.put(Character.toString('a' + shapes.size()), new WKTReader().read(polygon));
            } catch (ParseException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return Areas.of(shapes);
    }

    static String box(double west, double south, double east, double north) {
        return new GeometryFactory()
                .toGeometry(new Envelope(west, east, south, north))
                .toText();
    }

    /** The id of the area in which a point is placed, or "none". */
    static String placed(Areas areas, double latitude, double longitude) {
        return areas.locator()
                .locate(new GeoPoint(latitude, longitude))
                .map(match -> areas.ids().get(match.area()))
                .orElse("none");
    }
}
