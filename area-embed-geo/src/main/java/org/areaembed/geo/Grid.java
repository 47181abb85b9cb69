package org.areaembed.geo;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.areaembed.internal.Check;
import org.areaembed.internal.Text;
import org.areaembed.internal.Workers;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Squares of equal area that cover some shapes. */
final class Grid {
    private static final int MOST_SQUARES = 1_000_000;
    /** An edge that is straight in degrees curves when projected, so it needs vertices this close. */
    private static final double EDGE_DEGREES = 0.25;

    private record Square(int row, int column) {}

    private final Projection projection;
    private final double side;

    private Grid(Projection projection, double side) {
        this.projection = projection;
        this.side = side;
    }

    /** Ids are {@code r<row>c<column>}, counted from 0 in the northwest. */
    static List<Area> covering(List<Area> areas, double kilometers) {
        Grid grid = new Grid(
                Projection.around(areas.stream().map(Area::point).toList()),
                Check.range("kilometers", kilometers, 0.05, 1000));
        List<Geometry> shapes = areas.stream().map(grid::project).toList();
        if (shapes.stream().mapToDouble(Geometry::getArea).sum() > MOST_SQUARES * kilometers * kilometers) {
            throw new IllegalArgumentException("A grid of " + Text.number(kilometers) + " km would have over "
                    + Text.count(MOST_SQUARES, "square") + ", which is the limit");
        }
        SortedSet<Square> squares =
                new TreeSet<>(Comparator.comparingInt(Square::row).thenComparingInt(Square::column));
        for (Geometry shape : shapes) {
            for (int part = 0; part < shape.getNumGeometries(); part++) {
                grid.addSquares(shape.getGeometryN(part), squares);
            }
        }
        int top = squares.first().row;
        int left = squares.stream().mapToInt(Square::column).min().orElseThrow();
        return squares.stream()
                .map(square -> Area.of(
                        "r" + (square.row - top) + "c" + (square.column - left), grid.outline(square), Map.of()))
                .toList();
    }

    /** In units of kilometers, with y growing southward as rows do. */
    private Geometry project(Area area) {
        Densifier densifier = new Densifier(Vertices.moved(area.outline().toGeometry(), vertex -> vertex));
        densifier.setDistanceTolerance(EDGE_DEGREES);
        densifier.setValidate(false);
        return Vertices.moved(densifier.getResultGeometry(), vertex -> {
            Coordinate flat = projection.project(vertex.y, vertex.x);
            return new Coordinate(flat.x, -flat.y);
        });
    }

    private void addSquares(Geometry polygon, Set<Square> squares) {
        PreparedGeometry prepared = PreparedGeometryFactory.prepare(polygon);
        Envelope box = polygon.getEnvelopeInternal();
        for (int row = (int) Math.floor(box.getMinY() / side); row * side < box.getMaxY(); row++) {
            Workers.stopIfInterrupted();
            for (int column = (int) Math.floor(box.getMinX() / side); column * side < box.getMaxX(); column++) {
                Square square = new Square(row, column);
                if (!squares.contains(square) && prepared.intersects(flat(square))) {
                    squares.add(square);
                }
            }
        }
    }

    private Geometry flat(Square square) {
        return new GeometryFactory()
                .toGeometry(new Envelope(
                        square.column * side, (square.column + 1) * side, square.row * side, (square.row + 1) * side));
    }

    private Geometry outline(Square square) {
        return Vertices.moved(flat(square), vertex -> {
            GeoPoint point = projection.unproject(vertex.x, -vertex.y);
            return new Coordinate(point.longitude(), point.latitude());
        });
    }
}
