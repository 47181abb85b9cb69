package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.IntFunction;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;

/** A pie's place and size. */
public record Pie(Point2D center, double radius) {
    private static final double THINNEST_SLICE = 0.005;

    public Rectangle2D box() {
        return new Rectangle2D.Double(center.getX() - radius, center.getY() - radius, 2 * radius, 2 * radius);
    }

    public Shape rim() {
        return new Arc2D.Double(box(), 0, 360, Arc2D.CHORD);
    }

    /** Clockwise from the top. The shares sum to 1. */
    public void paint(Canvas canvas, double[] shares, IntFunction<Color> colorOfSlice) {
        double angle = 90;
        for (int slice = 0; slice < shares.length; slice++) {
            if (shares[slice] > THINNEST_SLICE) {
                canvas.fill(
                        new Arc2D.Double(box(), angle, -360 * shares[slice], Arc2D.PIE),
                        Fill.solid(colorOfSlice.apply(slice)));
            }
            angle -= 360 * shares[slice];
        }
        canvas.stroke(rim(), Color.WHITE, 1);
    }
}
