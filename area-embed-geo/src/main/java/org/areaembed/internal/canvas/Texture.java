package org.areaembed.internal.canvas;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;

/** What is laid over a fill to show how little data is behind it. They differ in kind, since densities are hard to tell apart. */
public enum Texture {
    SOLID(1),
    /** Dots. */
    THIN(10),
    /** Level lines. */
    BORROWED(5),
    /** Slanting lines. */
    NO_DATA(7);

    /** The side of the tile that repeats. */
    final int side;

    Texture(int side) {
        this.side = side;
    }

    /** Its name in files that other programs read. */
    public String support() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The inked part of a tile. */
    Shape tile() {
        Path2D path = new Path2D.Double();
        if (this == NO_DATA) {
            for (int shift = -side; shift <= side; shift += side) {
                path.append(
                        new BasicStroke(1).createStrokedShape(new Line2D.Double(shift, side, shift + side, 0)), false);
            }
        } else if (this == BORROWED) {
            path.append(new Rectangle2D.Double(-1, 2, side + 2, 1), false);
        } else {
            for (double corner : new double[] {1.4, 1.4 + side / 2.0}) {
                path.append(new Ellipse2D.Double(corner, corner, 2.2, 2.2), false);
            }
        }
        return path;
    }
}
