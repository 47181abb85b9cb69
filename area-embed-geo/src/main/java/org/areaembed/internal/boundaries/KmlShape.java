package org.areaembed.internal.boundaries;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Gathers the polygons and points of one placemark, however deep in MultiGeometry they lie. Lines are passed over. */
final class KmlShape {
    private static final String NUMBER = "([-+]?+[\\d.]++(?:[eE][-+]?+\\d++)?+)";

    /** Longitude, latitude and perhaps altitude. People who type them often put a space after a comma. */
    private static final Pattern POSITION =
            Pattern.compile("\\s*+" + NUMBER + "\\s*+,\\s*+" + NUMBER + "(?:\\s*+,\\s*+" + NUMBER + ")?(?:\\s++|$)");

    private final Reading reading;
    private final List<Polygon> polygons = new ArrayList<>();
    private final List<Point> points = new ArrayList<>();
    private final List<double[]> shells = new ArrayList<>();
    private final List<double[]> holes = new ArrayList<>();
    private String boundary = "";

    KmlShape(Reading reading) {
        this.reading = reading;
    }

    void start(String element) {
        if (element.equals("outerBoundaryIs") || element.equals("innerBoundaryIs")) {
            boundary = element;
        }
    }

    void end(String element, String parent, CharSequence text) {
        if (element.equals(boundary)) {
            boundary = "";
        } else if (element.equals("coordinates") && (parent.equals("Point") || !boundary.isEmpty())) {
            double[] xy = positionsIn(text);
            if (xy.length > 0 && parent.equals("Point")) {
                points.add(Rings.FACTORY.createPoint(new Coordinate(xy[0], xy[1])));
            } else if (xy.length > 0) {
                (boundary.equals("outerBoundaryIs") ? shells : holes).add(xy);
            }
        } else if (element.equals("Polygon")) {
            if (shells.size() > 1 || (shells.isEmpty() && !holes.isEmpty())) {
                throw damaged("a polygon has not exactly one outer ring");
            }
            shells.addAll(holes);
            if (!shells.isEmpty()) {
                polygons.add(Rings.polygon(shells));
            }
            shells.clear();
            holes.clear();
        }
    }

    boolean hasPolygons() {
        return !polygons.isEmpty();
    }

    Geometry polygons() {
        return Rings.FACTORY.createMultiPolygon(polygons.toArray(Polygon[]::new));
    }

    /** A point, or several, or none. */
    Geometry marks() {
        return Rings.FACTORY.buildGeometry(points);
    }

    private double[] positionsIn(CharSequence text) {
        reading.reserveShape(0, 1);
        DoubleStream.Builder xy = DoubleStream.builder();
        Matcher position = POSITION.matcher(text);
        int end = 0;
        try {
            for (; position.region(end, text.length()).lookingAt(); end = position.end()) {
                reading.reserveShape(1, 0);
                xy.add(NumberInput.parseDouble(position.group(1), true))
                        .add(NumberInput.parseDouble(position.group(2), true));
            }
        } catch (NumberFormatException e) {
            throw damaged("a coordinate is not a number");
        }
        if (!text.subSequence(end, text.length()).toString().isBlank()) {
            throw damaged("its coordinates are not written as longitude,latitude with spaces between the points");
        }
        return xy.build().toArray();
    }

    private AreaEmbedException damaged(String fault) {
        return new AreaEmbedException(
                "In the placemark after " + Text.count(reading.count(), "area") + ", " + fault + ".");
    }
}
