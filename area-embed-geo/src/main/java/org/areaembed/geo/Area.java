package org.areaembed.geo;

import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.boundaries.Property;
import org.areaembed.internal.boundaries.Rings;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryEditor;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** One area, checked and repaired. */
record Area(String id, Outline outline, GeoPoint point, Map<String, Property> properties, boolean repaired)
        implements Serializable {
    /** Some files keep the Pacific in one piece, or count from 0 to 360. Rounding can put a vertex a hair beyond. */
    private static final Envelope WORLD = new Envelope(-360.001, 360.001, -90.001, 90.001);
    /** About a meter: the width given to an area that simplification has flattened to a line. */
    private static final double SLIVER_DEGREES = 1e-5;

    static Area of(String id, Geometry geometry, Map<String, Property> properties) {
        List<Polygon> polygons = polygonsOf(geometry);
        if (polygons.isEmpty()) {
            throw new AreaEmbedException("Area " + Text.quote(id) + " is " + (geometry.isEmpty() ? "an empty " : "a ")
                    + geometry.getGeometryType() + ", but must be a polygon.");
        }
        requireDegrees(id, geometry.getEnvelopeInternal());
        Geometry shape = join(polygons.stream().map(DateLine::cut).toList());
        Outline outline = new Outline(shape);
        boolean valid = PlainRings.areAllOf(outline) || shape.isValid();
        if (!valid) {
            shape = repair(shape);
            outline = new Outline(shape);
        }
        Point inside = shape.getInteriorPoint();
        GeoPoint point =
                new GeoPoint(Math.max(-90, Math.min(90, inside.getY())), Math.max(-180, Math.min(180, inside.getX())));
        return new Area(id, outline, point, properties, !valid);
    }

    /** Unites the areas of each new id, in the order first seen. */
    static List<Area> mergeBy(List<Area> areas, Function<Area, String> idOf) {
        List<Map.Entry<String, List<Area>>> groups = List.copyOf(areas.stream()
                .collect(Collectors.groupingBy(idOf, LinkedHashMap::new, Collectors.toList()))
                .entrySet());
        Area[] merged = new Area[groups.size()];
        Workers.runAll(
                merged.length,
                group -> merged[group] =
                        union(groups.get(group).getKey(), groups.get(group).getValue()));
        return List.of(merged);
    }

    private static Area union(String id, List<Area> parts) {
        Area first = parts.get(0);
        if (parts.size() == 1) {
            return first.withId(id);
        }
        Map<String, Property> agreed = new LinkedHashMap<>(first.properties);
        agreed.entrySet()
                .removeIf(property -> parts.stream()
                        .anyMatch(part -> !property.getValue()
                                .agreesWith(part.properties.getOrDefault(property.getKey(), Property.NULL))));
        return of(
                id,
                OverlayNGRobust.union(
                        parts.stream().map(part -> part.outline.toGeometry()).toList()),
                agreed);
    }

    /** Empty if this area has no value for it. */
    String property(String name) {
        return properties.getOrDefault(name, Property.NULL).text();
    }

    Area withProperty(String name, String value) {
        Map<String, Property> more = new LinkedHashMap<>(properties);
        more.put(name, Property.text(value));
        return new Area(id, outline, point, more, repaired);
    }

    Area withPoint(GeoPoint site) {
        return new Area(id, outline, site, properties, false);
    }

    Area withId(String newId) {
        return new Area(newId, outline, point, properties, repaired);
    }

    private static Geometry repair(Geometry invalid) {
        Geometry fixed = join(List.of(GeometryFixer.fix(invalid)));
        if (!fixed.isEmpty()) {
            return fixed;
        }
        // Keeps its id, its place and its neighbors, where dropping it would shift every later row.
        return join(List.of(OverlayNGRobust.union(polygonsOf(invalid).stream()
                .map(polygon -> polygon.convexHull().buffer(SLIVER_DEGREES, 1))
                .toList())));
    }

    private static void requireDegrees(String id, Envelope box) {
        if (!WORLD.covers(box)) {
            boolean swapped = WORLD.covers(new Envelope(box.getMinY(), box.getMaxY(), box.getMinX(), box.getMaxX()));
            throw new AreaEmbedException(
                    "Area " + Text.quote(id) + " reaches from (" + Text.number(box.getMinX()) + ", "
                            + Text.number(box.getMinY()) + ") to (" + Text.number(box.getMaxX()) + ", "
                            + Text.number(box.getMaxY())
                            + "), which is not longitude and latitude. "
                            + (swapped
                                    ? "They seem to be swapped: longitude comes first."
                                    : "If the coordinates are projected, a Shapefile's .prj or a GeoJSON file's crs is missing. Give the system with Areas.reader().coordinateSystem(\"EPSG:...\")."));
        }
    }

    /** The polygons among the parts, as one geometry. */
    static Geometry join(List<Geometry> parts) {
        return Rings.FACTORY.createMultiPolygon(
                parts.stream().flatMap(part -> polygonsOf(part).stream()).toArray(Polygon[]::new));
    }

    private static List<Polygon> polygonsOf(Geometry geometry) {
        List<?> found = PolygonExtracter.getPolygons(geometry);
        return found.stream()
                .map(Polygon.class::cast)
                .filter(polygon -> !polygon.isEmpty())
                .toList();
    }

    /** A copy with each vertex moved. */
    static Geometry moved(Geometry geometry, UnaryOperator<Coordinate> move) {
        return new GeometryEditor(new GeometryFactory()).edit(geometry, new GeometryEditor.CoordinateOperation() {
            @Override
            public Coordinate[] edit(Coordinate[] vertices, Geometry part) {
                return Arrays.stream(vertices).map(move).toArray(Coordinate[]::new);
            }
        });
    }
}
