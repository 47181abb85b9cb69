package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.math.Dense;
import org.areaembed.result.Table;

/** Plots each variant's share through the periods, with its band. */
public final class Timeline {
    private static final double LEFT = Canvas.MARGIN + 60;
    private static final double RIGHT = Canvas.WIDTH - Canvas.MARGIN;
    private static final double TOP = Canvas.MARGIN + 40;
    private static final double BOTTOM = TOP + 640;
    private static final double DOT = 6;
    private static final double WHISKER = 8;
    private static final int BAND_OPACITY = 60;

    private final Canvas canvas = new Canvas();
    private final List<String> periods;
    private final Axis across;
    private final Axis up;

    private Timeline(List<String> periods, double top) {
        up = new Axis(0, top, BOTTOM, TOP);
        this.periods = periods;
        across = new Axis(-0.5, periods.size() - 0.5, LEFT, RIGHT);
    }

    /** The table is that of {@code Trend.timeline}. Only the variants with a color are drawn, on an axis that suits them. */
    public static Canvas draw(Table shares, Map<String, Color> colors, String title, String note) {
        List<String> variants = shares.texts("variant");
        double[] highs = shares.numbers("share_high");
        double highest = IntStream.range(0, highs.length)
                .filter(row -> colors.containsKey(variants.get(row)) && highs[row] > 0)
                .mapToDouble(row -> highs[row])
                .max()
                .orElse(1);
        double step = Ticks.roundBelow(highest / 2);
        double top = highest > 0.5 ? 1 : Math.ceil(highest / step) * step;
        return new Timeline(shares.texts("period").stream().distinct().toList(), top)
                .paint(shares, colors, title, note);
    }

    private Canvas paint(Table shares, Map<String, Color> colors, String title, String note) {
        canvas.text(title, Canvas.MARGIN, TOP - 26, TextStyle.BODY.fitting(title, Canvas.INNER_WIDTH));
        up.drawUp(canvas, LEFT, RIGHT);
        double room = (RIGHT - LEFT) / periods.size();
        double widest =
                periods.stream().mapToDouble(TextStyle.BODY::widthOf).max().orElseThrow();
        // Long names are shrunk by up to a third before any is left out.
        int step = periods.size() <= 4 || widest / 1.4 <= room ? 1 : (int) Math.ceil(1.5 * widest / room);
        for (int period = 0; period < periods.size(); period += Math.max(1, step)) {
            String name = periods.get(period);
            canvas.line(across.at(period), BOTTOM, across.at(period), BOTTOM + 8, Color.GRAY, 1);
            canvas.text(
                    name,
                    Math.min(across.at(period), Canvas.WIDTH - Math.min(widest, step * room) / 2),
                    BOTTOM + 30,
                    TextStyle.BODY.anchored(0.5).fitting(name, 0.92 * step * room));
        }
        LegendPainter legend = new LegendPainter(canvas, BOTTOM + 58);
        List<String> variants = shares.texts("variant");
        variants.stream().distinct().forEach(name -> {
            Color color = colors.get(name);
            if (color != null) {
                int[] rows = IntStream.range(0, variants.size())
                        .filter(row -> variants.get(row).equals(name))
                        .toArray();
                paintVariant(
                        Dense.pick(shares.numbers("share"), rows),
                        Dense.pick(shares.numbers("share_low"), rows),
                        Dense.pick(shares.numbers("share_high"), rows),
                        color);
                legend.line(new Pen(color, 4), name);
            }
        });
        return canvas.endAt(canvas.paragraph(note, legend.bottom(), TextStyle.NOTE));
    }

    /** A period without a share breaks the line. */
    private void paintVariant(double[] shares, double[] lows, double[] highs, Color color) {
        for (int start = 0, end = 0; start < shares.length; start = ++end) {
            while (end < shares.length && !Double.isNaN(shares[end])) {
                end++;
            }
            if (end == start) {
                continue;
            }
            Path2D band = new Path2D.Double();
            band.moveTo(across.at(start) - WHISKER, up.at(lows[start]));
            band.lineTo(across.at(start) - WHISKER, up.at(highs[start]));
            IntStream.range(start, end).forEach(period -> band.lineTo(across.at(period), up.at(highs[period])));
            band.lineTo(across.at(end - 1) + WHISKER, up.at(highs[end - 1]));
            band.lineTo(across.at(end - 1) + WHISKER, up.at(lows[end - 1]));
            for (int period = end - 1; period >= start; period--) {
                band.lineTo(across.at(period), up.at(lows[period]));
            }
            band.closePath();
            canvas.fill(band, Fill.solid(new Color(color.getRed(), color.getGreen(), color.getBlue(), BAND_OPACITY)));
            for (int period = start; period < end; period++) {
                double x = across.at(period);
                double y = up.at(shares[period]);
                canvas.fill(new Ellipse2D.Double(x - DOT, y - DOT, 2 * DOT, 2 * DOT), Fill.solid(color));
                if (period > start) {
                    canvas.line(across.at(period - 1), up.at(shares[period - 1]), x, y, color, 4);
                }
            }
        }
    }
}
