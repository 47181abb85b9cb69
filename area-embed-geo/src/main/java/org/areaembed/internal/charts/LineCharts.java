package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.wording.Text;

/** Plots side by side, in each of which the same named series run over the same steps. */
public final class LineCharts {
    private static final double PLOT_HEIGHT = 520;
    private static final double LABEL_ROOM = 80;

    private LineCharts() {}

    /** The plots are by measure, and then by series. The steps are evenly spaced whatever their values; NaN is a gap. */
    public static Canvas draw(
            String title, String stepName, List<Integer> steps, Map<String, Map<String, double[]>> plots) {
        Canvas canvas = new Canvas();
        double top = canvas.heading(title) + 40;
        double bottom = top + PLOT_HEIGHT;
        double width = (double) Canvas.INNER_WIDTH / plots.size();
        List<String> names = plots.values().stream()
                .flatMap(series -> series.keySet().stream())
                .distinct()
                .toList();
        double left = Canvas.MARGIN + LABEL_ROOM;
        for (Map.Entry<String, Map<String, double[]>> plot : plots.entrySet()) {
            double right = left + width - LABEL_ROOM - 20;
            Axis across = new Axis(-0.3, steps.size() - 0.7, left, right);
            Axis up = Axis.around(plot.getValue().values().stream().flatMapToDouble(Arrays::stream), bottom, top);
            canvas.text(plot.getKey(), left, top - 18, TextStyle.BODY);
            up.drawUp(canvas, left, right);
            canvas.line(left, bottom, right, bottom, Palette.INK, 1);
            for (int step = 0; step < steps.size(); step += 1 + steps.size() / 12) {
                canvas.text(Text.whole(steps.get(step)), across.at(step), bottom + 28, TextStyle.BODY.anchored(0.5));
            }
            canvas.text(stepName, (left + right) / 2, bottom + 60, TextStyle.BODY.anchored(0.5));
            plot.getValue()
                    .forEach((name, values) -> drawSeries(
                            canvas,
                            across,
                            up,
                            values,
                            Palette.category(names.indexOf(name)),
                            (double) (names.size() - names.indexOf(name)) / names.size()));
            left += width;
        }
        LegendPainter legend = new LegendPainter(canvas, bottom + 85);
        names.forEach(name -> legend.line(new Pen(Palette.category(names.indexOf(name)), 4), name));
        return canvas.endAt(legend.bottom());
    }

    /** Later series are thinner, so that they hide none that they lie on. */
    private static void drawSeries(Canvas canvas, Axis across, Axis up, double[] values, Color color, double weight) {
        double radius = 2 + 8 * weight;
        for (int step = 0; step < values.length; step++) {
            if (!Double.isNaN(values[step])) {
                canvas.fill(
                        new Ellipse2D.Double(
                                across.at(step) - radius, up.at(values[step]) - radius, 2 * radius, 2 * radius),
                        Fill.solid(color));
                if (step > 0 && !Double.isNaN(values[step - 1])) {
                    canvas.line(
                            across.at(step - 1),
                            up.at(values[step - 1]),
                            across.at(step),
                            up.at(values[step]),
                            color,
                            0.5 + 4.5 * weight);
                }
            }
        }
    }
}
