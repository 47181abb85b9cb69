package org.areaembed.internal.layers;

import java.awt.Color;
import java.awt.Shape;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.LegendPainter;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.shares.Shares;
import org.locationtech.jts.geom.Geometry;

/** One variable's isoglosses over their band of doubt. */
public final class IsoglossLines implements Overlay {
    private static final Fill BAND = Fill.solid(new Color(40, 40, 40, 42));

    private final Shares shares;
    private final boolean isEmpty;
    private final Shape lines;
    private final boolean hasBand;
    private final Shape band;
    private final Pen pen;

    public IsoglossLines(Shares shares, Geometry lines, Geometry band, MapLayout layout) {
        this.shares = shares;
        isEmpty = lines.isEmpty();
        this.lines = layout.pathOf(lines);
        hasBand = !band.isEmpty();
        this.band = layout.regionOf(band);
        pen = new Pen(Palette.INK, 1.4 + 1.6 * layout.width / Canvas.INNER_WIDTH);
    }

    @Override
    public void paintBelow(Canvas panel) {
        if (hasBand) {
            panel.fill(band, BAND);
        }
    }

    @Override
    public void paint(Canvas panel) {
        panel.stroke(lines, pen.casing());
        panel.stroke(lines, pen);
    }

    @Override
    public void explain(LegendPainter legend) {
        if (isEmpty) {
            legend.remark("No isogloss for " + shares.variants() + ": "
                    + (shares.placeMatters()
                            ? "no two variants surely lead side by side"
                            : "there is no sign that place matters"));
        } else {
            legend.line(pen, "Isogloss of " + shares.variants() + (hasBand ? "" : "; in doubt where pale"));
        }
        if (hasBand) {
            legend.key(new Legend.Key(
                    BAND, "Band of doubt: no lead is " + VariantLayer.percent(VariantLayer.sure(shares)) + " sure"));
        }
    }
}
