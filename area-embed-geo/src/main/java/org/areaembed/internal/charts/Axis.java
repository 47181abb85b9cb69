package org.areaembed.internal.charts;

import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.TextStyle;

/** A scale from values to a stretch of a chart. */
public record Axis(double low, double high, double from, double to) {
    private static final Color GRID = new Color(0xe4e4e4);

    /** Holds the finite values with a little room at both ends. */
    public static Axis around(DoubleStream values, double from, double to) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        if (range.getCount() == 0) {
            return new Axis(0, 1, from, to);
        }
        double room = range.getMax() - range.getMin() > 1e-9 ? 0.04 * (range.getMax() - range.getMin()) : 0.5;
        return new Axis(range.getMin() - room, range.getMax() + room, from, to);
    }

    public double at(double value) {
        return from + (to - from) * (value - low) / (high - low);
    }

    /** As the horizontal axis of a plot between two heights, with its labels below. */
    public void drawAcross(Canvas canvas, double top, double bottom) {
        for (double tick : Ticks.within(low, high)) {
            canvas.line(at(tick), top, at(tick), bottom, tick == 0 ? Color.GRAY : GRID, 1);
            canvas.text(Ticks.label(tick), at(tick), bottom + 26, TextStyle.BODY.anchored(0.5));
        }
    }

    /** As the vertical axis of a plot between two sides, with its labels to the left. */
    public void drawUp(Canvas canvas, double left, double right) {
        for (double tick : Ticks.within(low, high)) {
            canvas.line(left, at(tick), right, at(tick), tick == 0 ? Color.GRAY : GRID, 1);
            canvas.text(Ticks.label(tick), left - 10, at(tick) + 7, TextStyle.BODY.anchored(1));
        }
    }
}
