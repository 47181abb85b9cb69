package org.areaembed.internal.charts;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** A table of numbers, with each cell in the color of its value. */
public final class HeatMap {
    private static final int MOST_ROWS = 60;

    private static final double LABEL_ROOM = 300;
    private static final double TALLEST_ROW = 130;

    private HeatMap() {}

    /** Columns that have the rows' names, and are too narrow for them, get the rows' numbers. */
    public static Canvas draw(
            String title, String legend, List<String> names, List<String> columns, double[][] values, Ramp ramp) {
        Check.range("the number of rows or columns in a chart", Math.max(names.size(), columns.size()), 2, MOST_ROWS);
        Canvas canvas = new Canvas();
        double top = canvas.heading(title) + 40;
        double left = Canvas.MARGIN + LABEL_ROOM;
        double width = (Canvas.INNER_WIDTH - LABEL_ROOM) / columns.size();
        double height = Math.max(22, Math.min(TALLEST_ROW, 0.7 * width));
        boolean isNumbered =
                columns.equals(names) && names.stream().anyMatch(name -> TextStyle.BODY.widthOf(name) > width - 8);
        TextStyle centered = TextStyle.BODY.anchored(0.5);
        for (int column = 0; column < columns.size(); column++) {
            String head = isNumbered ? String.valueOf(column + 1) : columns.get(column);
            canvas.text(head, left + (column + 0.5) * width, top - 12, centered.fitting("00", width - 4));
        }
        for (int row = 0; row < names.size(); row++) {
            double middle = top + (row + 0.5) * height + 7;
            String label = names.get(row) + (isNumbered ? "  " + (row + 1) : "");

            canvas.text(label, left - 12, middle, TextStyle.BODY.anchored(1).fitting(label, LABEL_ROOM - 12));

            for (int column = 0; column < columns.size(); column++) {
                double value = values[row][column];
                Fill fill = Double.isNaN(value) ? Fill.NO_DATA : Fill.solid(ramp.colorOf(value));
                canvas.fill(
                        new Rectangle2D.Double(left + column * width, top + row * height, width - 2, height - 2), fill);
                TextStyle style = centered.colored(Palette.isDark(fill.color()) ? Color.WHITE : Palette.INK)
                        .fitting("-0.00", width - 4);
                canvas.text(Text.decimal("%.2f", value), left + (column + 0.5) * width - 1, middle - 1, style);
            }
        }
        LegendPainter painter = new LegendPainter(canvas, top + names.size() * height + 20);
        painter.ramp(legend, ramp);
        return canvas.endAt(painter.bottom());
    }
}
