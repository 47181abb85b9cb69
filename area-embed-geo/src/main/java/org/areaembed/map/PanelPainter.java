package org.areaembed.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.projection.Projection;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.Partition;
import org.locationtech.jts.geom.Geometry;

/** Draws one layer's areas, with the borders, outlines and labels above them. */
final class PanelPainter {
    private static final Color EDGE_ON_LIGHT = new Color(0, 0, 0, 40);
    private static final Color EDGE_ON_DARK = new Color(255, 255, 255, 70);
    private static final Color OUTLINE = new Color(30, 30, 30, 200);

    private final MapLayout layout;
    private final AffineTransform shift;
    private final Rectangle2D frame;
    private final Canvas panel = new Canvas();
    private final List<Rectangle2D> labelled = new ArrayList<>();

    PanelPainter(MapLayout layout, double x, double y) {
        this.layout = layout;
        shift = AffineTransform.getTranslateInstance(x, y);
        frame = new Rectangle2D.Double(x - 2, y - 2, layout.width + 4, layout.height + 4);
    }

    static Pen penOf(Border border) {
        return new Pen(Palette.INK, Math.min(7, 0.8 + 1.6 * border.strength()));
    }

    void paint(Canvas canvas, Layer layer, List<Border> borders, AreaMap settings) {
        Map<String, Shape> shapes = new LinkedHashMap<>();
        layout.rings.keySet().forEach(id -> shapes.put(id, shift.createTransformedShape(layout.pathOf(id))));
        shapes.forEach((id, shape) -> panel.fill(shape, layer.fillOf(id)));
        shapes.forEach((id, shape) -> {
            // Thinner round small areas, or a city would be all border.
            Rectangle2D box = shape.getBounds2D();
            Color edge = Palette.isDark(layer.fillOf(id).color()) ? EDGE_ON_DARK : EDGE_ON_LIGHT;
            panel.stroke(shape, edge, Math.min(0.6, (box.getWidth() + box.getHeight()) / 60));
        });
        Pen outline = new Pen(OUTLINE, 0.45 + 0.45 * layout.width / Canvas.INNER_WIDTH);
        for (Areas outlines : settings.outlines) {
            Path2D all = new Path2D.Double();
            outlines.ids().stream()
                    .map(id -> place(outlines.geometry(id).getBoundary()))
                    .filter(shape -> frame.intersects(shape.getBounds()))
                    .forEach(shape -> all.append(shape, false));
            panel.stroke(all, outline.casing());
            panel.stroke(all, outline);
        }
        borders.forEach(
                border -> panel.stroke(place(border.lines()), penOf(border).casing()));
        borders.forEach(border -> panel.stroke(place(border.lines()), penOf(border)));
        for (MapLayout.Inset inset : layout.insets) {
            Rectangle2D box = shift.createTransformedShape(inset.box()).getBounds2D();
            panel.stroke(box, Color.LIGHT_GRAY, 1);
            panel.text(inset.caption(), box.getCenterX(), box.getMaxY() - 8, TextStyle.NOTE.anchored(0.5));
        }
        settings.labels.forEach(label -> label(label.getKey(), label.getValue(), true));
        Partition regions = layer.regions();
        for (int region = 0; regions != null && region < regions.count(); region++) {
            nameRegion(regions, region);
        }
        canvas.clipped(frame, panel);
        if (layout.isZoomed) {
            canvas.stroke(frame, Color.GRAY, 1);
        }
    }

    private Shape place(Geometry lines) {
        return shift.createTransformedShape(layout.pathOf(lines));
    }

    /** A number on each large patch of a region spares the reader from matching colors. */
    private void nameRegion(Partition regions, int region) {
        Set<String> members = regions.members(region).stream()
                .filter(layout.rings::containsKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (members.isEmpty()) {
            return;
        }
        List<String> ids = List.copyOf(members);
        AreaGraph own = AreaGraph.of(
                        ids, ids.stream().map(regions.graph()::point).toList())
                .linking(ids.stream()
                        .collect(Collectors.toMap(
                                id -> id,
                                id -> regions.graph().neighbors(id).stream()
                                        .filter(members::contains)
                                        .toList())));
        int[] patchOf = own.components();
        Collection<List<GeoPoint>> patches = IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        area -> patchOf[area],
                        TreeMap::new,
                        Collectors.mapping(own.points()::get, Collectors.toList())))
                .values();
        int largest = patches.stream().mapToInt(List::size).max().orElseThrow();
        for (List<GeoPoint> points : patches) {
            if (points.size() == largest
                    || (points.size() >= 3
                            && (8 * points.size() >= largest || regions.count() > Palette.CATEGORY_COUNT))) {
                new PointIndex<>(points, GeoPoint::isKnown, GeoPoint::unitVector)
                        .visitNearest(
                                Projection.around(points).unproject(0, 0),
                                (point, kilometers) -> !label(String.valueOf(region), points.get(point), false));
            }
        }
    }

    /** Returns whether there was room. */
    private boolean label(String text, GeoPoint place, boolean withDot) {
        Optional<Point2D> found = layout.locate(place).map(point -> shift.transform(point, null));
        if (found.isEmpty() || text.isBlank()) {
            return false;
        }
        Point2D at = found.get();
        TextStyle style = TextStyle.ON_MAP.fitting(text, layout.width / 2);
        double width = style.widthOf(text) + 8;
        double baseline = withDot ? at.getY() - 9 : at.getY() + 7;
        baseline = baseline - 20 < frame.getY() ? at.getY() + 24 : baseline;
        double middle = Math.max(frame.getX() + width / 2, Math.min(frame.getMaxX() - width / 2, at.getX()));
        Rectangle2D box = new Rectangle2D.Double(middle - width / 2, baseline - 19, width, 32);
        if (labelled.stream().anyMatch(box::intersects)) {
            return false;
        }
        if (withDot) {
            Shape dot = new Ellipse2D.Double(at.getX() - 3.5, at.getY() - 3.5, 7, 7);
            panel.fill(dot, Fill.solid(Palette.INK));
            panel.stroke(dot, Color.WHITE, 1.2);
        }
        panel.text(text, middle, baseline, style);
        return labelled.add(box);
    }
}
