package org.areaembed.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layers.Overlay;
import org.areaembed.internal.layout.MapLayout;

/** Draws one layer's areas, with the outlines, borders, overlays and labels above them. */
final class PanelPainter {
    private static final Color EDGE_ON_LIGHT = new Color(0, 0, 0, 36);
    private static final Color EDGE_ON_DARK = new Color(255, 255, 255, 60);
    private static final Color OUTLINE = new Color(0x2b2b2b);
    private static final Color OUTLINE_ON_PLAIN = new Color(0x808080);

    /** Under isoglosses or pies, which must stand out from them, borders have this share of their width. */
    private static final double UNDER_OVERLAYS = 0.6;

    private final MapLayout layout;
    private final AreaMap settings;
    private final List<Border> borders;
    private final List<Overlay> overlays;
    private final Rectangle2D frame;
    private final double weight;

    PanelPainter(MapLayout layout, AreaMap settings, List<Border> borders, List<Overlay> overlays) {
        this.layout = layout;
        this.settings = settings;
        this.borders = borders;
        this.overlays = overlays;
        weight = overlays.isEmpty() ? 1 : UNDER_OVERLAYS;
        frame = new Rectangle2D.Double(-2, -2, layout.width + 4, layout.height + 4);
    }

    static Pen penOf(Border border) {
        return new Pen(Palette.INK, Math.min(7, 0.8 + 1.6 * border.strength()));
    }

    /** The map's top left corner is the origin. */
    Canvas paint(Layer layer) {
        Canvas panel = new Canvas();
        paintAreas(panel, layer);
        overlays.forEach(overlay -> overlay.paintBelow(panel));
        settings.outlines.forEach(outlines -> paintOutlines(panel, outlines, layer));
        borders.forEach(border ->
                panel.stroke(layout.pathOf(border.lines()), penOf(border).casing()));
        borders.forEach(border -> panel.stroke(layout.pathOf(border.lines()), penOf(border)));
        overlays.forEach(overlay -> overlay.paint(panel));
        for (MapLayout.Inset inset : layout.insets) {
            Rectangle2D box = inset.box();
            panel.stroke(box, Color.LIGHT_GRAY, 1);
            panel.text(inset.caption(), box.getCenterX(), box.getMaxY() - 8, TextStyle.NOTE.anchored(0.5));
        }
        Labels labels = new Labels(
                layout,
                panel,
                overlays.stream().flatMap(overlay -> overlay.taken().stream()).toList());
        settings.labels.forEach(label -> labels.namePlace(label.getKey(), label.getValue()));
        labels.namePatches(layer.patches(), settings.areas.graph());

        Canvas framed = new Canvas();
        framed.clipped(frame, panel);
        if (layout.isZoomed) {
            framed.stroke(frame, Color.GRAY, 1);
        }
        return framed;
    }

    private void paintAreas(Canvas panel, Layer layer) {
        Map<String, Shape> shapes = new LinkedHashMap<>();
        layout.rings.keySet().forEach(id -> shapes.put(id, layout.pathOf(id)));
        shapes.forEach((id, shape) -> panel.fill(shape, layer.fillOf(id)));
        if (layer.isPlain() && !overlays.isEmpty() && !settings.outlines.isEmpty()) {
            // The outlines are guide enough, and more lines would hide the isoglosses.
            return;
        }
        shapes.forEach((id, shape) -> {
            // Thinner round small areas, or a city would be all border.
            Rectangle2D box = shape.getBounds2D();
            Color edge = Palette.isDark(layer.fillOf(id).color()) ? EDGE_ON_DARK : EDGE_ON_LIGHT;
            panel.stroke(shape, edge, weight * Math.min(0.6, (box.getWidth() + box.getHeight()) / 60));
        });
    }

    private void paintOutlines(Canvas panel, Areas outlines, Layer layer) {
        Path2D all = new Path2D.Double();
        outlines.ids().stream()
                .map(id -> layout.pathOf(outlines.geometry(id).getBoundary()))
                .filter(shape -> frame.intersects(shape.getBounds()))
                .forEach(shape -> all.append(shape, false));

        Pen pen = new Pen(
                layer.isPlain() ? OUTLINE_ON_PLAIN : OUTLINE, weight * (0.5 + 0.6 * layout.width / Canvas.INNER_WIDTH));
        if (layer.fills().values().stream().anyMatch(fill -> Palette.hidesInk(fill.color()))) {
            panel.stroke(all, pen.casing());
        }
        panel.stroke(all, pen);
    }
}
