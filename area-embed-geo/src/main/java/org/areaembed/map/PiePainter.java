package org.areaembed.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.areaembed.AreaEmbedException;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.LegendPainter;
import org.areaembed.internal.charts.Pie;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.topics.TopicModel;

/** Draws each document's mixture as a pie, at the free spot nearest its point. */
final class PiePainter {

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final int MOST_PIES = 3000;

    private final TopicModel model;
    private final List<Legend.Key> keys;
    private final MapLayout layout;
    private final List<Point2D> taken = new ArrayList<>();
    private final double radius;

    PiePainter(TopicModel model, Areas outline) {
        this.model = model;
        keys = Layer.keysOf(model, 4);
        Check.range(
                "The number of pies (for more, map each model.share(component))",
                model.ids().size(),
                1,
                MOST_PIES);
        layout = new MapLayout(
                outline,
                id -> true,
                Set.copyOf(outline.ids()),
                Canvas.INNER_WIDTH,
                1.2 * Canvas.INNER_WIDTH,
                size -> 0.12);
        radius = Math.max(5, Math.min(22, 240 / Math.sqrt(model.ids().size())));
    }

    Canvas paint(String title) {
        Canvas canvas = new Canvas();
        double top = canvas.heading(title);
        AffineTransform shift = AffineTransform.getTranslateInstance(Canvas.MARGIN, top);
        for (String id : layout.rings.keySet()) {
            Shape land = shift.createTransformedShape(layout.pathOf(id));
            canvas.fill(land, Fill.solid(Palette.LAND));
            canvas.stroke(land, Color.GRAY, 0.7);
        }
        Map<String, Point2D> spots = new LinkedHashMap<>();
        for (String id : model.ids()) {
            Optional.of(model.graph().point(id))
                    .filter(point -> !point.equals(GeoPoint.NOWHERE))
                    .flatMap(layout::locate)
                    .ifPresent(home -> {
                        Point2D spot = shift.transform(freeSpotNear(home), null);
                        canvas.stroke(new Line2D.Double(shift.transform(home, null), spot), Palette.FAINT_INK, 0.8);
                        spots.put(id, spot);
                    });
        }
        if (spots.isEmpty()) {
            throw new AreaEmbedException("No document has a point within this outline.");
        }
        spots.forEach((id, spot) -> new Pie(spot, radius).paint(canvas, model.mixture(id), Palette::category));
        LegendPainter legend = new LegendPainter(canvas, top + layout.height + 10);
        keys.forEach(legend::key);
        legend.scaleBar(layout.unitsPerKilometer());
        int hidden = model.graph().size() - spots.size();
        String note =
                "Each pie is one document's mixture of components; pies of one place are set apart. Equal-area projection."
                        + (hidden == 0
                                ? ""
                                : " Not shown: " + Text.count(hidden, "document")
                                        + " without a mixture or a point here.");
        return canvas.endAt(canvas.paragraph(note, legend.bottom(), TextStyle.NOTE));
    }

    /** Walks a sunflower spiral outward. */
    private Point2D freeSpotNear(Point2D home) {
        Rectangle2D room = new Rectangle2D.Double(
                radius, radius, layout.width - 2 * radius, Math.max(1, layout.height - 2 * radius));
        for (int step = 0; step < 100_000; step++) {
            double distance = 0.2 * radius * Math.sqrt(step);
            Point2D spot = new Point2D.Double(
                    home.getX() + distance * Math.cos(GOLDEN_ANGLE * step),
                    home.getY() + distance * Math.sin(GOLDEN_ANGLE * step));
            if (room.contains(spot)
                    && taken.stream().noneMatch(other -> other.distanceSq(spot) < 4.1 * radius * radius)) {
                taken.add(spot);
                return spot;
            }
        }
        throw new AreaEmbedException("The pies do not fit near their places. Map each model.share(component) instead.");
    }
}
