package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.wording.Text;

/** A square table of numbers, with each cell in the color of its value. */
public final class HeatMap {
    public static final int MOST_ROWS = 60;

    private static final double LABEL_ROOM = 300;
    private static final double TALLEST_ROW = 130;

    private HeatMap() {}

    /** Rows and columns have the same names. Columns that are too narrow for them get the rows' numbers. */
    public static Canvas draw(String title, String legend, List<String> names, double[][] values, Ramp ramp) {
        Canvas canvas = new Canvas();
        double top = canvas.heading(title) + 40;
        double left = Canvas.MARGIN + LABEL_ROOM;
        double width = (Canvas.INNER_WIDTH - LABEL_ROOM) / names.size();
        double height = Math.max(22, Math.min(TALLEST_ROW, 0.7 * width));
        boolean isNumbered = names.stream().anyMatch(name -> TextStyle.BODY.widthOf(name) > width - 8);
        for (int row = 0; row < names.size(); row++) {
            double middle = top + (row + 0.5) * height + 7;
            String label = names.get(row) + (isNumbered ? "  " + (row + 1) : "");
            String head = isNumbered ? String.valueOf(row + 1) : label;
            canvas.text(label, left - 12, middle, TextStyle.BODY.anchored(1).fitting(label, LABEL_ROOM - 12));
            canvas.text(
                    head,
                    left + (row + 0.5) * width,
                    top - 12,
                    TextStyle.BODY.anchored(0.5).fitting("00", width - 4));
            for (int column = 0; column < names.size(); column++) {
                double value = values[row][column];
                Fill fill = Double.isNaN(value) ? Fill.NO_DATA : Fill.solid(ramp.colorOf(value));
                canvas.fill(
                        new Rectangle2D.Double(left + column * width, top + row * height, width - 2, height - 2), fill);
                canvas.text(
                        Text.decimal("%.2f", value),
                        left + (column + 0.5) * width - 1,
                        middle - 1,
                        TextStyle.BODY
                                .anchored(0.5)
                                .colored(inkOn(fill.color()))
                                .fitting("-0.00", width - 4));
            }
        }
        LegendPainter painter = new LegendPainter(canvas, top + names.size() * height + 20);
        painter.ramp(legend, ramp);
        return canvas.endAt(painter.bottom());
    }

    private static Color inkOn(Color fill) {
        return 0.3 * fill.getRed() + 0.6 * fill.getGreen() + 0.1 * fill.getBlue() > 130 ? Palette.INK : Color.WHITE;
    }
}
