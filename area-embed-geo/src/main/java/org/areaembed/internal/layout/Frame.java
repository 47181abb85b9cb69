package org.areaembed.internal.layout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.projection.Projection;
import org.areaembed.internal.threads.Workers;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;

/** Some areas in a projection of their own, in kilometers with y running south, and their place in the picture. */
final class Frame {
    final int[] areas;

    /** For each of {@link #areas}, its rings as x and y in turn. */
    final float[][][] rings;

    final Rectangle2D[] boxes;
    final Rectangle2D extent;

    /** Units of the picture for each kilometer. */
    double scale;

    private final Projection projection;
    private double left;
    private double top;

    /** The frame is centered on the framed areas and just holds them; the others may reach into it. */
    Frame(Areas all, int[] areas, IntPredicate isFramed) {
        this.areas = areas;
        projection = Projection.centeredOn(Arrays.stream(areas)
                .filter(isFramed)
                .mapToObj(all.graph().points()::get)
                .toList());
        rings = new float[areas.length][][];
        boxes = new Rectangle2D[areas.length];
        Workers.runAll(areas.length, index -> {
            Geometry lines = all.geometry(all.ids().get(areas[index])).getBoundary();
            rings[index] = IntStream.range(0, lines.getNumGeometries())
                    .mapToObj(ring -> project((LineString) lines.getGeometryN(ring)))
                    .toArray(float[][]::new);
            boxes[index] = new Rectangle2D.Double(rings[index][0][0], rings[index][0][1], 1e-6, 1e-6);
            for (float[] ring : rings[index]) {
                for (int cell = 0; cell < ring.length; cell += 2) {
                    boxes[index].add(ring[cell], ring[cell + 1]);
                }
            }
        });
        extent = IntStream.range(0, areas.length)
                .filter(index -> isFramed.test(areas[index]))
                .mapToObj(index -> boxes[index].getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }

    void place(double x, double y) {
        left = x;
        top = y;
    }

    Rectangle2D box() {
        return toPicture(extent);
    }

    Rectangle2D toPicture(Rectangle2D box) {
        return new Rectangle2D.Double(x(box.getX()), y(box.getY()), scale * box.getWidth(), scale * box.getHeight());
    }

    Point2D toPicture(double latitude, double longitude) {
        Coordinate flat = projection.project(latitude, longitude);
        return new Point2D.Double(x(flat.x), y(-flat.y));
    }

    double x(double kilometers) {
        return left + scale * (kilometers - extent.getX());
    }

    double y(double kilometers) {
        return top + scale * (kilometers - extent.getY());
    }

    double squareKilometers() {
        return Stream.of(rings)
                .flatMap(Stream::of)
                .mapToDouble(ring -> Area.ofRing(new PackedCoordinateSequence.Float(ring, 2, 0)))
                .sum();
    }

    private float[] project(LineString line) {
        CoordinateSequence points = line.getCoordinateSequence();
        float[] ring = new float[2 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            Coordinate flat = projection.project(points.getY(point), points.getX(point));
            ring[2 * point] = (float) flat.x;
            ring[2 * point + 1] = (float) -flat.y;
        }
        return ring;
    }
}
