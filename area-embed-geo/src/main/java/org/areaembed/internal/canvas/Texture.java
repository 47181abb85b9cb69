package org.areaembed.internal.canvas;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;

/** What is laid over a fill to show how little data is behind it. */
public enum Texture {
    SOLID(1),
    THIN(11),
    BORROWED(6),
    NO_DATA(7);

    /** The side of the tile that repeats. */
    final int side;

    Texture(int side) {
        this.side = side;
    }

    /** The inked part of a tile. */
    Shape tile() {
        Path2D path = new Path2D.Double();
        if (this == NO_DATA) {
            for (int shift = -side; shift <= side; shift += side) {
                path.append(
                        new BasicStroke(1).createStrokedShape(new Line2D.Double(shift, side, shift + side, 0)), false);
            }
        } else {
            for (double corner : new double[] {0.6, 0.6 + side / 2.0}) {
                path.append(new Ellipse2D.Double(corner, corner, 1.8, 1.8), false);
            }
        }
        return path;
    }
}
