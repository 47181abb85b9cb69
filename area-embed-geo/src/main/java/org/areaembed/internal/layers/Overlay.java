package org.areaembed.internal.layers;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.charts.LegendPainter;

/** What is drawn over the areas of every panel. Its marks are in the units of one layout. */
public interface Overlay {
    /** Draws what belongs under the outlines and under every overlay's lines. */
    default void paintBelow(Canvas panel) {}

    void paint(Canvas panel);

    void explain(LegendPainter legend);

    /** Sentences for below the legend. */
    default String note() {
        return "";
    }

    /** Where labels should not go. */
    default List<Rectangle2D> taken() {
        return List.of();
    }
}
