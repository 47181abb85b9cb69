package org.areaembed.internal.contours;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.projection.Projection;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.GeometryTransformer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The land under the plane in which contours are traced. It clips them, and turns their kilometers into degrees. */
final class Ground {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private static final int HALVINGS = 12;

    /** A piece under one spacing of the areas, and under this share of its line's longest piece, only grazes the land. */
    private static final double GRAZING = 0.2;

    /** The corners of a box that is wider than this say little about where its sides lie in the plane. */
    private static final double WIDEST_BOX_DEGREES = 10;

    /** Where an unwanted area lies on the coast, rounding leaves a sliver that is thinner than this. */
    private static final double THINNEST_KILOMETERS = 1e-6;

    private record Plot(int area, IndexedPointInAreaLocator shape) {}

    /** A piece of land in the plane, and the longitude of its middle. */
    private record Landmass(Geometry flat, double longitude) {}

    final Areas areas;
    private final Projection projection;
    private final List<Envelope> boxes = new ArrayList<>();
    private final STRtree plots = new STRtree();
    private @Nullable List<Landmass> land;

    Ground(Areas areas) {
        this.areas = areas;
        projection = Projection.centeredOn(areas.graph().points());
        for (int area = 0; area < areas.size(); area++) {
            Geometry shape = areas.geometry(areas.ids().get(area));
            boxes.add(shape.getEnvelopeInternal());
            plots.insert(shape.getEnvelopeInternal(), new Plot(area, new IndexedPointInAreaLocator(shape)));
        }
        plots.build();
    }

    Coordinate toPlane(GeoPoint point) {
        return projection.project(point.latitude(), point.longitude());
    }

    /** Whether a point of the plane lies in one of the chosen areas. */
    boolean holds(Coordinate flat, IntPredicate isChosen) {
        Coordinate place = toDegrees(flat);
        List<?> near = plots.query(new Envelope(place));
        // The plane has the whole globe within two radii of its center.
        return Math.hypot(flat.x, flat.y) < 2 * GeoPoint.EARTH_RADIUS_KM
                && near.stream()
                        .map(Plot.class::cast)
                        .anyMatch(plot -> isChosen.test(plot.area) && plot.shape.locate(place) != Location.EXTERIOR);
    }

    /** The pieces of a curve that lie in the chosen areas, in degrees and in the curve's direction. */
    List<LineString> clip(Curve curve, IntPredicate isChosen) {
        List<LineString> pieces = new ArrayList<>();

        List<List<Coordinate>> runs = runs(curve.points(), point -> holds(point, isChosen));
        double longest = runs.stream().mapToDouble(Curve::spacingsAlong).max().orElse(0);
        for (List<Coordinate> run : runs) {
            if (Curve.spacingsAlong(run) > Math.max(0.05, Math.min(1, GRAZING * longest))) {
                // GeoJSON asks for a cut at the date line.
                List<Coordinate> degrees = run.stream().map(this::toDegrees).toList();
                int start = 0;
                for (int end = 1; end <= degrees.size(); end++) {
                    if (end == degrees.size() || Math.abs(degrees.get(end).x - degrees.get(end - 1).x) > 180) {
                        if (end - start > 1) {
                            pieces.add(FACTORY.createLineString(
                                    degrees.subList(start, end).toArray(Coordinate[]::new)));
                        }
                        start = end;
                    }
                }
            }
        }
        return pieces;
    }

    /** The part of a region that lies in the chosen areas, in degrees. */
    Geometry clip(Geometry region, IntPredicate isChosen) {
        PreparedGeometry prepared = PreparedGeometryFactory.prepare(region);
        Set<String> unwanted = IntStream.range(0, areas.size())
                .filter(isChosen.negate())
                .filter(area -> mayTouch(boxes.get(area), prepared))
                .mapToObj(areas.ids()::get)
                .collect(Collectors.toSet());
        Geometry wanted = region;
        for (Landmass hole : unwanted.isEmpty() ? List.<Landmass>of() : landOf(areas.where(unwanted::contains))) {
            wanted = joined(polygonsOf(OverlayNGRobust.overlay(wanted, hole.flat, OverlayNG.DIFFERENCE)));
        }
        List<Polygon> parts = new ArrayList<>();
        for (Landmass land : land()) {
            double middle = land.longitude;
            List<Polygon> covered =
                    polygonsOf(OverlayNGRobust.overlay(land.flat, wanted, OverlayNG.INTERSECTION)).stream()
                            .filter(part -> part.getArea() > THINNEST_KILOMETERS * part.getLength())
                            .toList();
            parts.addAll(polygonsOf(moved(joined(covered), vertex -> {
                // A vertex on the date line must stay on its own land's side.
                Coordinate place = toDegrees(vertex);
                return Math.abs(place.x - middle) > 180 ? new Coordinate(Math.copySign(180, middle), place.y) : place;
            })));
        }
        return valid(joined(parts)).norm();
    }

    /** Uniting areas is the slow step of a band, so all bands share one union. */
    private synchronized List<Landmass> land() {
        if (land == null) {
            land = landOf(areas);
        }
        return land;
    }

    private List<Landmass> landOf(Areas some) {
        return polygonsOf(Insides.convert(some, Geometry.class)).stream()
                .map(land -> new Landmass(
                        moved(land, vertex -> projection.project(vertex.y, vertex.x)),
                        land.getEnvelopeInternal().centre().x))
                .toList();
    }

    static List<Polygon> polygonsOf(Geometry shape) {
        List<?> found = PolygonExtracter.getPolygons(shape);
        return found.stream()
                .map(Polygon.class::cast)
                .filter(polygon -> !polygon.isEmpty())
                .toList();
    }

    static Geometry joined(List<Polygon> polygons) {
        return FACTORY.createMultiPolygon(polygons.toArray(Polygon[]::new));
    }

    static Geometry valid(Geometry shape) {
        return shape.isValid() ? shape : GeometryFixer.fix(shape);
    }

    /** The stretches that pass a test, each reaching just to where it ends. */
    private static List<List<Coordinate>> runs(List<Coordinate> points, Predicate<Coordinate> isKept) {
        List<List<Coordinate>> runs = new ArrayList<>();
        boolean wasKept = false;
        for (int index = 0; index < points.size(); index++) {
            Coordinate point = points.get(index);
            boolean kept = isKept.test(point);
            if (kept && !wasKept) {
                runs.add(new ArrayList<>(index == 0 ? List.of() : List.of(edge(point, points.get(index - 1), isKept))));
            }
            if (kept || wasKept) {
                runs.get(runs.size() - 1).add(kept ? point : edge(points.get(index - 1), point, isKept));
            }
            wasKept = kept;
        }
        if (wasKept && runs.size() > 1 && points.get(0).equals2D(points.get(points.size() - 1))) {
            // A ring's start is no end.
            List<Coordinate> first = runs.remove(0);
            runs.get(runs.size() - 1).addAll(first.subList(1, first.size()));
        }
        return runs;
    }

    private static Coordinate edge(Coordinate kept, Coordinate dropped, Predicate<Coordinate> isKept) {
        double share = 0;
        for (double step = 0.5; step > 1.0 / (1 << HALVINGS); step /= 2) {
            share += isKept.test(Curve.between(kept, dropped, share + step)) ? step : 0;
        }
        return Curve.between(kept, dropped, share);
    }

    private boolean mayTouch(Envelope box, PreparedGeometry region) {
        Envelope flat = new Envelope();
        for (Coordinate corner : FACTORY.toGeometry(box).getCoordinates()) {
            flat.expandToInclude(projection.project(corner.y, corner.x));
        }
        flat.expandBy(flat.getDiameter() / 20);
        return box.maxExtent() > WIDEST_BOX_DEGREES || region.intersects(FACTORY.toGeometry(flat));
    }

    private Coordinate toDegrees(Coordinate flat) {
        GeoPoint point = projection.unproject(flat.x, flat.y);
        return new Coordinate(point.longitude(), point.latitude());
    }

    private static Geometry moved(Geometry shape, UnaryOperator<Coordinate> move) {
        return valid(
                new GeometryTransformer() {
                    @Override
                    protected CoordinateSequence transformCoordinates(CoordinateSequence vertices, Geometry parent) {
                        return FACTORY.getCoordinateSequenceFactory()
                                .create(Stream.of(vertices.toCoordinateArray())
                                        .map(move)
                                        .toArray(Coordinate[]::new));
                    }
                }.transform(shape));
    }
}
