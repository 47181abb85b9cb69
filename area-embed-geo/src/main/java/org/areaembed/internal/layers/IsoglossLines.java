package org.areaembed.internal.layers;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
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

    /** Over colors the band is only outlined, since gray would change what they mean. */
    private static final Pen BAND_EDGE = new Pen(Palette.INK, 1.2, List.of(4.0, 4.0));

    private final Shares shares;
    private final boolean isOverColors;
    private final boolean isEmpty;
    private final Shape lines;
    private final boolean isShown;
    private final boolean hasBand;
    private final boolean isShaded;
    private final Shape band;
    private final Pen pen;

    public IsoglossLines(Shares shares, Geometry lines, Geometry band, Layer below, MapLayout layout) {
        isOverColors = !below.isPlain();
        this.shares = shares;
        isEmpty = lines.isEmpty();
        this.lines = layout.pathOf(lines);
        isShown = layout.shows(this.lines);
        this.band = layout.regionOf(band);
        hasBand = isOverColors ? layout.shows(this.band) : this.band.intersects(0, 0, layout.width, layout.height);
        isShaded = isOverColors && band.isEmpty();
        pen = new Pen(Palette.INK, 1.4 + 1.6 * layout.width / Canvas.INNER_WIDTH);
    }

    @Override
    public void paintBelow(Canvas panel) {
        if (hasBand && isOverColors) {
            panel.stroke(band, BAND_EDGE.casing());
            panel.stroke(band, BAND_EDGE);
        } else if (hasBand) {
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
        legend.newRow(0);
        if (isEmpty) {
            legend.remark("No isogloss for " + shares.variants() + ": "
                    + (shares.placeMatters()
                            ? "no two patches with enough evidence meet"
                            : "there is no sign that place matters"));
        } else if (!isShown) {
            legend.remark("The isogloss of " + shares.variants() + " lies outside this frame");
        } else {
            legend.line(pen, "Isogloss of " + shares.variants() + (isShaded ? "; in doubt where pale" : ""));
        }
        String doubt = "no lead is " + VariantLayer.percent(VariantLayer.sure(shares)) + " sure";
        if (hasBand && isOverColors) {
            legend.line(BAND_EDGE, "Edge of the band of doubt, where " + doubt);
        } else if (hasBand) {
            legend.key(new Legend.Key(BAND, "Band of doubt: " + doubt));
        }
    }
}
