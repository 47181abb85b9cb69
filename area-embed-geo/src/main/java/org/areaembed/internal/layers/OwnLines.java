package org.areaembed.internal.layers;

import java.awt.Color;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.charts.LegendPainter;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.LinearComponentExtracter;

/** A user's lines, such as an isogloss from an older atlas. They are dashed, so that nobody takes them for a result. */
public final class OwnLines implements Overlay {
    private static final List<Pen> PENS = List.of(
            new Pen(new Color(0xb2182b), 3, List.of(11.0, 7.0)),
            new Pen(Palette.INK, 3.4, List.of(0.1, 6.5)),
            new Pen(new Color(0x332288), 2.6, List.of(14.0, 6.0, 0.1, 6.0)),
            new Pen(new Color(0x00553c), 2.6, List.of(4.0, 6.0)));

    public static final int MOST = PENS.size();

    /** A straight line in degrees is a curve on the map. */
    private static final double LONGEST_STEP_DEGREES = 0.2;

    private final Shape path;
    private final String label;
    private final Pen pen;
    private final boolean isShown;

    /** The number chooses the dashes. */
    public OwnLines(Geometry lines, String label, int number, MapLayout layout) {
        path = layout.pathOf(lines);
        this.label = label;
        pen = PENS.get(number);
        isShown = layout.shows(path);
        if (!layout.isZoomed && !isShown) {
            throw new IllegalStateException(
                    "The lines " + Text.quote(label) + " lie outside the map. Longitude must come first, as x.");
        }
    }

    /** A copy of the lines and of the polygons' outlines, ready to be projected. */
    public static Geometry checked(Geometry shape, String label) {
        List<?> parts = LinearComponentExtracter.getLines(shape, true);
        if (shape.isEmpty() || parts.isEmpty()) {
            throw new IllegalArgumentException("The lines " + Text.quote(label) + " are "
                    + (shape.isEmpty() ? "an empty " : "a ") + shape.getGeometryType()
                    + ", but must be lines or polygons. To mark a point, use label(text, latitude, longitude).");
        }
        List<Geometry> lines = new ArrayList<>();
        for (Object part : parts) {
            Coordinate[] vertices = ((Geometry) part).getCoordinates();
            CoordinateList steps = new CoordinateList();
            for (int index = 0; index < vertices.length; index++) {
                Coordinate to = vertices[index];
                if (!GeoPoint.isValid(to.y, to.x)) {
                    throw new IllegalArgumentException("The lines " + Text.quote(label) + " pass through ("
                            + Text.number(to.x) + ", " + Text.number(to.y)
                            + "), which is not longitude and latitude. Convert them to WGS 84 (EPSG:4326).");
                }
                Coordinate from = vertices[Math.max(0, index - 1)];
                // The short way round, which may be over the date line.
                double east = Math.IEEEremainder(to.x - from.x, 360);
                int count = 1 + (int) (Math.hypot(east, to.y - from.y) / LONGEST_STEP_DEGREES);
                for (int left = count - 1; left >= 0; left--) {
                    steps.add(new Coordinate(to.x - east * left / count, to.y - (to.y - from.y) * left / count), true);
                }
            }
            lines.add(shape.getFactory().createLineString(steps.toCoordinateArray()));
        }
        return shape.getFactory().buildGeometry(lines);
    }

    @Override
    public void paint(Canvas panel) {
        panel.stroke(path, pen.casing());
        panel.stroke(path, pen);
    }

    @Override
    public void explain(LegendPainter legend) {
        if (isShown && !label.isBlank()) {
            legend.line(pen, label);
        }
    }
}
