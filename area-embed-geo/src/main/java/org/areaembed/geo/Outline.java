package org.areaembed.geo;

import java.io.Serializable;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import org.areaembed.internal.boundaries.Rings;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/**
 * An area's rings in one array of longitudes (x) and latitudes (y), with their segments listed by horizontal band.
 * That takes a fifth of the memory of a JTS geometry with its index. Segment i joins vertices i and i + 1.
 */
final class Outline implements Serializable {
    private static final long serialVersionUID = 1;

    static final double METERS_PER_DEGREE = Math.toRadians(1000 * GeoPoint.EARTH_RADIUS_KM);

    final Envelope envelope;
    final double squareDegrees;

    private static final int MOST_BANDS_OF_SEGMENT = 8;

    private final double[] xy;
    /** For each polygon, the first vertex of each of its rings, and last the vertex after them all. */
    final int[][] ringStarts;

    /** The segments of each band in turn, and where among them each band begins. */
    final int[] bandSegments;

    final int[] bandStarts;

    private final double bandsPerDegree;

    Outline(Geometry polygons) {
        envelope = polygons.getEnvelopeInternal();
        squareDegrees = polygons.getArea();
        xy = new double[2 * polygons.getNumPoints()];
        ringStarts = new int[polygons.getNumGeometries()][];
        int next = 0;
        for (int part = 0; part < ringStarts.length; part++) {
            Polygon polygon = (Polygon) polygons.getGeometryN(part);
            int rings = 1 + polygon.getNumInteriorRing();
            ringStarts[part] = new int[rings + 1];
            for (int ring = 0; ring < rings; ring++) {
                ringStarts[part][ring] = next;
                next = copy(ring == 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(ring - 1), next);
            }
            ringStarts[part][rings] = next;
        }

        int[] segments = segments();
        double climb = climbOf(segments);
        // So many bands that a segment lies in two on average, whatever the shape. Flat parts far apart would ask for
        // billions.
        int bands = climb == 0
                ? 1
                : 1 + (int) (segments.length * Math.min(MOST_BANDS_OF_SEGMENT, envelope.getHeight() / climb));
        bandsPerDegree = climb == 0 ? 0 : bands / envelope.getHeight();
        bandStarts = new int[bands + 1];
        countByBand(segments);
        bandSegments = new int[bandStarts[bands]];
        listByBand(segments);
    }

    /** The length of a degree of longitude at a latitude. */
    static double metersPerDegreeEast(double latitude) {
        return METERS_PER_DEGREE * Math.max(1e-6, StrictMath.cos(Math.toRadians(latitude)));
    }

    int vertices() {
        return xy.length / 2;
    }

    double x(int vertex) {
        return xy[2 * vertex];
    }

    double y(int vertex) {
        return xy[2 * vertex + 1];
    }

    /** A point on a border that two areas share lies in exactly one of them. */
    boolean contains(double x, double y) {
        boolean inside = false;
        int band = band(y);
        for (int entry = bandStarts[band]; entry < bandStarts[band + 1]; entry++) {
            int segment = bandSegments[entry];
            if ((y(segment) <= y) != (y(segment + 1) <= y)) {
                // From the lower end, so that both areas round alike although their rings run opposite ways.
                int low = y(segment) <= y ? segment : segment + 1;
                int high = 2 * segment + 1 - low;
                inside ^= x < x(low) + (y - y(low)) / (y(high) - y(low)) * (x(high) - x(low));
            }
        }
        return inside;
    }

    /** Tests, once each, the segments whose bounding boxes meet a box, until one passes. */
    boolean anySegment(Envelope box, IntPredicate test) {
        int first = band(box.getMinY());
        for (int band = first, last = band(box.getMaxY()); band <= last; band++) {
            for (int entry = bandStarts[band]; entry < bandStarts[band + 1]; entry++) {
                int segment = bandSegments[entry];
                if (meets(segment, box) && (band == first || band == lowBand(segment)) && test.test(segment)) {
                    return true;
                }
            }
        }
        return false;
    }

    Geometry toGeometry() {
        Polygon[] polygons = new Polygon[ringStarts.length];
        for (int part = 0; part < polygons.length; part++) {
            int[] starts = ringStarts[part];
            LinearRing[] rings = new LinearRing[starts.length - 1];
            Arrays.setAll(rings, ring -> Rings.ring(Arrays.copyOfRange(xy, 2 * starts[ring], 2 * starts[ring + 1])));
            polygons[part] = Rings.FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
        }
        return polygons.length == 1 ? polygons[0] : Rings.FACTORY.createMultiPolygon(polygons);
    }

    void writeTo(BinaryWriter out) {
        out.putDoubles(xy);
    }

    private boolean meets(int segment, Envelope box) {
        return (x(segment) >= box.getMinX() || x(segment + 1) >= box.getMinX())
                && (x(segment) <= box.getMaxX() || x(segment + 1) <= box.getMaxX())
                && (y(segment) >= box.getMinY() || y(segment + 1) >= box.getMinY())
                && (y(segment) <= box.getMaxY() || y(segment + 1) <= box.getMaxY());
    }

    private int copy(LinearRing ring, int firstVertex) {
        CoordinateSequence points = ring.getCoordinateSequence();
        for (int point = 0; point < points.size(); point++) {
            xy[2 * (firstVertex + point)] = points.getX(point);
            xy[2 * (firstVertex + point) + 1] = points.getY(point);
        }
        return firstVertex + points.size();
    }

    private int[] segments() {
        int[] segments = new int[vertices()];
        int count = 0;
        for (int[] starts : ringStarts) {
            for (int ring = 0; ring + 1 < starts.length; ring++) {
                for (int vertex = starts[ring]; vertex + 1 < starts[ring + 1]; vertex++) {
                    segments[count++] = vertex;
                }
            }
        }
        return Arrays.copyOf(segments, count);
    }

    private double climbOf(int[] segments) {
        DoubleSummaryStatistics climb = new DoubleSummaryStatistics();
        for (int segment : segments) {
            climb.accept(Math.abs(y(segment + 1) - y(segment)));
        }
        return climb.getSum();
    }

    private void countByBand(int[] segments) {
        for (int segment : segments) {
            for (int band = lowBand(segment), last = highBand(segment); band <= last; band++) {
                bandStarts[band + 1]++;
            }
        }
        for (int band = 1; band < bandStarts.length; band++) {
            bandStarts[band] += bandStarts[band - 1];
        }
    }

    private void listByBand(int[] segments) {
        int[] free = bandStarts.clone();
        for (int segment : segments) {
            for (int band = lowBand(segment), last = highBand(segment); band <= last; band++) {
                bandSegments[free[band]++] = segment;
            }
        }
    }

    private int lowBand(int segment) {
        return band(Math.min(y(segment), y(segment + 1)));
    }

    private int highBand(int segment) {
        return band(Math.max(y(segment), y(segment + 1)));
    }

    int band(double y) {
        return Math.max(0, Math.min(bandStarts.length - 2, (int) ((y - envelope.getMinY()) * bandsPerDegree)));
    }
}
