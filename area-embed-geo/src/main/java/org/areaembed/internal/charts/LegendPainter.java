package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.canvas.TextStyle;

/** Lays out a legend in rows, starting a new one whenever the next item would not fit. */
public final class LegendPainter {
    private static final double ROW_HEIGHT = 40;
    private static final double GAP = 36;
    private static final double LABEL_GAP = 12;
    private static final double SWATCH_WIDTH = 42;
    private static final double SWATCH_HEIGHT = 24;
    private static final double RAMP_WIDTH = 720;
    private static final int RAMP_STEPS = 120;

    private final Canvas canvas;
    private double x = Canvas.MARGIN;
    private double y;
    private double overhang;

    public LegendPainter(Canvas canvas, double top) {
        this.canvas = canvas;
        this.y = top;
    }

    /** A bar of colors under its title, with an arrow at an end beyond which some values lie. It takes its own rows. */
    public void ramp(String title, Ramp ramp) {
        y = canvas.paragraph(title, bottom(), TextStyle.BODY) + 6;
        double left = Canvas.MARGIN + SWATCH_HEIGHT;
        if (ramp.openBelow()) {
            arrow(left, -SWATCH_HEIGHT, ramp.palette().at(0));
        }
        if (ramp.openAbove()) {
            arrow(left + RAMP_WIDTH, SWATCH_HEIGHT, ramp.palette().at(1));
        }
        for (int step = 0; step < RAMP_STEPS; step++) {
            // Each step reaches under the next, or rounding would let the paper show between them.
            double width = RAMP_WIDTH / RAMP_STEPS * Math.min(2, RAMP_STEPS - step);
            canvas.fill(
                    new Rectangle2D.Double(left + RAMP_WIDTH * step / RAMP_STEPS, y, width, SWATCH_HEIGHT),
                    Fill.solid(ramp.palette().at((step + 0.5) / RAMP_STEPS)));
        }
        for (double tick : Ticks.withEnds(ramp.low(), ramp.high())) {
            String label = Ticks.label(tick, ramp.high() - ramp.low());
            double at = left + RAMP_WIDTH * (tick - ramp.low()) / (ramp.high() - ramp.low());
            canvas.line(at, y + SWATCH_HEIGHT, at, y + SWATCH_HEIGHT + 5, Palette.INK, 1);
            canvas.text(
                    label,
                    at,
                    y + SWATCH_HEIGHT + 24,
                    TextStyle.NOTE.colored(Palette.INK).anchored(0.5).fitting(label, 2 * left - 8));
        }
        y += SWATCH_HEIGHT + 44;
        x = Canvas.MARGIN;
    }

    public void key(Legend.Key key) {
        int shades = key.shades().size();
        double width = shades == 1 ? SWATCH_WIDTH : SWATCH_HEIGHT * shades;
        double left = labelled(width, key.label());
        for (int shade = 0; shade < shades; shade++) {
            double start = width * shade / shades;
            canvas.fill(
                    new Rectangle2D.Double(left + start, y, width - start, SWATCH_HEIGHT),
                    key.shades().get(shade));
        }
        canvas.stroke(new Rectangle2D.Double(left, y, width, SWATCH_HEIGHT), Color.GRAY, 1);
    }

    public void dot(Color color, String label) {
        canvas.fill(disk(SWATCH_HEIGHT / 2, label), Fill.solid(color));
    }

    /** One that is taller than a row needs {@link #newRow} first. */
    public void circle(double radius, String label) {
        canvas.stroke(disk(radius, label), Palette.FAINT_INK, 1.2);
    }

    public void remark(String text) {
        labelled(-LABEL_GAP, text);
    }

    /** Starts a row, with room for symbols of this height. */
    public void newRow(double height) {
        y = bottom();
        x = Canvas.MARGIN;
        overhang = Math.max(0, height - SWATCH_HEIGHT) / 2;
        y += overhang;
    }

    public void line(Pen pen, String label) {
        double left = labelled(SWATCH_WIDTH, label);
        canvas.stroke(new Line2D.Double(left, y + SWATCH_HEIGHT / 2, left + SWATCH_WIDTH, y + SWATCH_HEIGHT / 2), pen);
    }

    public void scaleBar(double unitsPerKilometer) {
        double kilometers = Ticks.roundBelow(220 / unitsPerKilometer);
        double length = kilometers * unitsPerKilometer;
        double left = labelled(length, Ticks.distance(kilometers));
        Path2D bar = new Path2D.Double();
        bar.moveTo(left, y + 8);
        bar.lineTo(left, y + 17);
        bar.lineTo(left + length, y + 17);
        bar.lineTo(left + length, y + 8);
        canvas.stroke(bar, Palette.INK, 2);
    }

    /** The y below everything drawn so far. */
    public double bottom() {
        return x == Canvas.MARGIN ? y : y + ROW_HEIGHT + overhang;
    }

    /** Makes room for a symbol, writes its label, and returns where the symbol begins. */
    private double labelled(double symbolWidth, String label) {
        TextStyle style = TextStyle.BODY.fitting(label, Canvas.INNER_WIDTH - symbolWidth - LABEL_GAP);
        double width = symbolWidth + LABEL_GAP + style.widthOf(label);
        if (x + width > Canvas.WIDTH - Canvas.MARGIN) {
            newRow(0);
        }
        double left = x;
        canvas.text(label, left + symbolWidth + LABEL_GAP, y + 19, style);
        x += width + GAP;
        return left;
    }

    private Shape disk(double radius, String label) {
        double left = labelled(2 * radius, label);
        return new Ellipse2D.Double(left, y + SWATCH_HEIGHT / 2 - radius, 2 * radius, 2 * radius);
    }

    private void arrow(double base, double length, Color color) {
        Path2D arrow = new Path2D.Double();
        double underBar = base - Math.signum(length) * 2;
        arrow.moveTo(underBar, y);
        arrow.lineTo(base, y);
        arrow.lineTo(base + length, y + SWATCH_HEIGHT / 2);
        arrow.lineTo(base, y + SWATCH_HEIGHT);
        arrow.lineTo(underBar, y + SWATCH_HEIGHT);
        canvas.fill(arrow, Fill.solid(color));
    }
}
