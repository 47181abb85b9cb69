package org.areaembed.internal.charts;

import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.function.DoublePredicate;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;

/** A horizontal box plot for each named group, with Tukey's whiskers and a diamond at the mean. */
public final class BoxPlots {
    private static final double ROW_HEIGHT = 48;
    private static final double HALF_BOX = 13;
    private static final double WIDEST_NAME = 480;

    private BoxPlots() {}

    public static Canvas draw(String title, String measure, Map<String, double[]> groups) {
        Canvas canvas = new Canvas();
        double top = canvas.heading(title);
        double nameWidth = Math.min(
                WIDEST_NAME,
                groups.keySet().stream()
                        .mapToDouble(TextStyle.BODY::widthOf)
                        .max()
                        .orElseThrow());
        Axis axis = Axis.around(
                groups.values().stream().flatMapToDouble(Arrays::stream),
                Canvas.MARGIN + nameWidth + 20,
                Canvas.WIDTH - Canvas.MARGIN);
        double bottom = top + ROW_HEIGHT * groups.size();
        axis.drawAcross(canvas, top, bottom);
        double y = top + ROW_HEIGHT / 2;
        for (Map.Entry<String, double[]> group : groups.entrySet()) {
            canvas.text(
                    group.getKey(),
                    Canvas.MARGIN + nameWidth,
                    y + 7,
                    TextStyle.BODY.anchored(1).fitting(group.getKey(), nameWidth));
            drawBox(canvas, axis, y, group.getValue());
            y += ROW_HEIGHT;
        }
        canvas.text(measure, (axis.from() + axis.to()) / 2, bottom + 60, TextStyle.BODY.anchored(0.5));
        return canvas.endAt(canvas.paragraph(
                "A box holds the middle half, with a line at the median and a diamond at the mean. Whiskers reach up to 1.5 boxes further.",
                bottom + 80,
                TextStyle.NOTE));
    }

    private static void drawBox(Canvas canvas, Axis axis, double y, double[] values) {
        Percentile quantiles = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
        double lower = quantiles.evaluate(values, 25);
        double upper = quantiles.evaluate(values, 75);
        DoublePredicate isNear =
                value -> value >= lower - 1.5 * (upper - lower) && value <= upper + 1.5 * (upper - lower);
        DoubleSummaryStatistics whiskers = Arrays.stream(values).filter(isNear).summaryStatistics();
        canvas.line(axis.at(whiskers.getMin()), y, axis.at(whiskers.getMax()), y, Palette.INK, 1.5);
        Rectangle2D box =
                new Rectangle2D.Double(axis.at(lower), y - HALF_BOX, axis.at(upper) - axis.at(lower), 2 * HALF_BOX);
        canvas.fill(box, Fill.solid(Palette.faded(Palette.category(0), 0.35)));
        canvas.stroke(box, Palette.INK, 1.5);
        double median = axis.at(quantiles.evaluate(values, 50));
        canvas.line(median, y - HALF_BOX, median, y + HALF_BOX, Palette.INK, 3);
        Arrays.stream(values)
                .filter(isNear.negate())
                .forEach(value ->
                        canvas.stroke(new Ellipse2D.Double(axis.at(value) - 4, y - 4, 8, 8), Palette.FAINT_INK, 1.2));
        double mean = axis.at(Arrays.stream(values).average().orElseThrow());
        canvas.fill(
                AffineTransform.getRotateInstance(Math.PI / 4, mean, y)
                        .createTransformedShape(new Rectangle2D.Double(mean - 5, y - 5, 10, 10)),
                Fill.solid(Palette.category(6)));
    }
}
