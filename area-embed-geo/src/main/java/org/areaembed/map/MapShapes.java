package org.areaembed.map;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Projection;
import org.areaembed.internal.Workers;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/** The areas projected and scaled to a frame, in pixels from its top left corner. */
final class MapShapes {
    /** Areas without a value are framed too if they lie this near, as a share of the frame's size. */
    private static final double FRAME_SLACK = 0.15;

    private static final double FINEST = 0.125;

    final Map<String, Path2D> paths = new LinkedHashMap<>();
    final double height;
    final int outsideFrame;

    MapShapes(Areas areas, Set<String> withValue, double width, double mostHeight) {
        List<String> ids = areas.ids();
        // Frames each landmass that has a value, so that an empty Guam does not shrink the rest.
        BitSet framed = areas.graph().within(ids.size(), area -> withValue.contains(ids.get(area)));
        if (framed.isEmpty()) {
            framed.set(0, ids.size());
        }
        Projection projection =
                centeredOn(framed.stream().mapToObj(areas.graph().points()::get).toList());
        Path2D[] projected = new Path2D[ids.size()];
        Workers.runAll(ids.size(), area -> projected[area] = project(areas.geometry(ids.get(area)), projection));

        Rectangle2D frame = projected[framed.nextSetBit(0)].getBounds2D();
        framed.stream().forEach(area -> frame.add(projected[area].getBounds2D()));
        double slack = FRAME_SLACK * Math.max(frame.getWidth(), frame.getHeight());
        Rectangle2D near = new Rectangle2D.Double(
                frame.getX() - slack,
                frame.getY() - slack,
                frame.getWidth() + 2 * slack,
                frame.getHeight() + 2 * slack);
        if (Arrays.stream(projected).allMatch(path -> near.contains(path.getBounds2D()))) {
            Arrays.stream(projected).forEach(path -> frame.add(path.getBounds2D()));
        }

        double scale = Math.min(width / frame.getWidth(), mostHeight / frame.getHeight());
        height = scale * frame.getHeight();
        AffineTransform toPixels =
                new AffineTransform(scale, 0, 0, scale, width / 2 - scale * frame.getCenterX(), -scale * frame.getY());
        // Largest first, so that an area which another overlaps stays visible.
        IntStream.range(0, ids.size())
                .filter(area -> frame.intersects(projected[area].getBounds2D()))
                .boxed()
                .map(area -> Map.entry(area, projected[area].getBounds2D()))
                .sorted(Comparator.comparingDouble(
                        entry -> -entry.getValue().getWidth() * entry.getValue().getHeight()))
                .forEach(entry -> paths.put(ids.get(entry.getKey()), projected[entry.getKey()]));
        paths.replaceAll((id, path) -> snapped(path, toPixels));
        outsideFrame = ids.size() - paths.size();
    }

    /** Drops detail too fine to see. Neighbors round their shared vertices alike, so no gap opens. */
    private static Path2D snapped(Path2D path, AffineTransform toPixels) {
        Path2D snapped = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        double[] vertex = new double[6];
        double lastX = 0;
        double lastY = 0;
        for (PathIterator step = path.getPathIterator(toPixels); !step.isDone(); step.next()) {
            int kind = step.currentSegment(vertex);
            double x = Math.rint(vertex[0] / FINEST) * FINEST;
            double y = Math.rint(vertex[1] / FINEST) * FINEST;
            if (kind == PathIterator.SEG_MOVETO) {
                snapped.moveTo(x, y);
            } else if (kind == PathIterator.SEG_CLOSE) {
                snapped.closePath();
            } else if (x != lastX || y != lastY) {
                snapped.lineTo(x, y);
            }
            lastX = x;
            lastY = y;
        }
        return snapped;
    }

    /** Centered on the middle of the points' extent, so that north is up there and not in the densest part. */
    private static Projection centeredOn(List<GeoPoint> points) {
        Projection first = Projection.around(points);
        Envelope extent = new Envelope();
        points.forEach(point -> extent.expandToInclude(first.project(point.latitude(), point.longitude())));
        return new Projection(first.unproject(extent.centre().x, extent.centre().y));
    }

    private static Path2D project(Geometry polygons, Projection projection) {
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD, polygons.getNumPoints() + 4);
        Geometry rings = polygons.getBoundary();
        for (int ring = 0; ring < rings.getNumGeometries(); ring++) {
            CoordinateSequence points = ((LineString) rings.getGeometryN(ring)).getCoordinateSequence();
            for (int point = 0; point < points.size(); point++) {
                Coordinate flat = projection.project(points.getY(point), points.getX(point));
                if (point == 0) {
                    path.moveTo(flat.x, -flat.y);
                } else {
                    path.lineTo(flat.x, -flat.y);
                }
            }
            path.closePath();
        }
        return path;
    }
}
