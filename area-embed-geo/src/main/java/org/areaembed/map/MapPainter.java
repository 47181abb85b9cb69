package org.areaembed.map;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.areaembed.geo.Areas;
import org.areaembed.internal.Text;
import org.areaembed.internal.Workers;
import org.jspecify.annotations.Nullable;

/** Draws the title, the areas and the legend. Lengths are in units of which the picture is 1,600 wide. */
final class MapPainter {
    private static final int WIDTH = 1600;
    private static final int MARGIN = 40;
    private static final int TITLE_HEIGHT = 60;
    private static final int LEGEND_HEIGHT = 90;
    /** Areas are drawn hard-edged at twice the size and then shrunk, because soft edges leave seams between them. */
    private static final int OVERSAMPLING = 2;

    private static final Color INK = new Color(0x222222);
    private static final Color BORDER = new Color(0, 0, 0, 45);

    private final Map<String, Fill> fills;
    private final String title;
    private final int pixels;
    private final MapShapes shapes;
    private final Paint hatching;
    private final Paint dots;

    MapPainter(Areas areas, Map<String, Fill> fills, String title, int pixels) {
        this.fills = fills;
        this.title = title;
        this.pixels = pixels;
        shapes = new MapShapes(areas, fills.keySet(), WIDTH - 2 * MARGIN, WIDTH);
        hatching = pattern(7, pen -> {
            pen.setColor(Color.WHITE);
            pen.fillRect(0, 0, 7, 7);
            pen.setColor(new Color(0xc8c8c8));
            for (int shift = -7; shift <= 7; shift += 7) {
                pen.draw(new Line2D.Double(shift, 7, shift + 7, 0));
            }
        });
        dots = pattern(6, pen -> {
            pen.setColor(Color.WHITE);
            pen.fill(new Ellipse2D.Double(0.6, 0.6, 1.8, 1.8));
            pen.fill(new Ellipse2D.Double(3.6, 3.6, 1.8, 1.8));
        });
    }

    BufferedImage paint() {
        int top = MARGIN + (title.isEmpty() ? 0 : TITLE_HEIGHT);
        double scale = (double) pixels / WIDTH;
        int height = (int) Math.ceil(scale * (top + shapes.height + MARGIN + LEGEND_HEIGHT));
        BufferedImage large =
                new BufferedImage(OVERSAMPLING * pixels, OVERSAMPLING * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = large.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, large.getWidth(), large.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.scale(OVERSAMPLING * scale, OVERSAMPLING * scale);
        pen.translate(MARGIN, top);
        paintTitle(pen);
        paintAreas(pen);
        pen.translate(0, shapes.height + MARGIN);
        paintLegend(pen);
        pen.dispose();

        BufferedImage image = new BufferedImage(pixels, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D shrink = image.createGraphics();
        shrink.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        shrink.drawImage(large, 0, 0, pixels, height, null);
        shrink.dispose();
        return image;
    }

    private void paintTitle(Graphics2D pen) {
        Font font = new Font(Font.SANS_SERIF, Font.BOLD, 32);
        double overflow = pen.getFontMetrics(font).stringWidth(title) / (double) (WIDTH - 2 * MARGIN);
        pen.setFont(font.deriveFont((float) (font.getSize() / Math.max(1, overflow))));
        pen.setColor(INK);
        pen.drawString(title, 0, -TITLE_HEIGHT / 2);
    }

    private void paintAreas(Graphics2D pen) {
        shapes.paths.forEach((id, path) -> {
            Workers.stopIfInterrupted();
            fill(pen, path, fills.get(id));
        });
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(BORDER);
        for (Path2D path : shapes.paths.values()) {
            Workers.stopIfInterrupted();
            // Thinner round small areas, or a city would be all border.
            Rectangle2D box = path.getBounds2D();
            float weight = (float) Math.min(0.6, (box.getWidth() + box.getHeight()) / 60);
            pen.setStroke(new BasicStroke(weight, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
            pen.draw(path);
        }
    }

    private void fill(Graphics2D pen, Shape shape, @Nullable Fill fill) {
        pen.setPaint(fill == null ? hatching : fill.color());
        pen.fill(shape);
        if (fill != null && fill.borrowed()) {
            pen.setPaint(dots);
            pen.fill(shape);
        }
    }

    private void paintLegend(Graphics2D pen) {
        List<Fill> shown = shapes.paths.keySet().stream()
                .filter(fills::containsKey)
                .map(fills::get)
                .toList();
        long borrowed = shown.stream().filter(Fill::borrowed).count();
        Color example = new Color(0x5b9bc4);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 20));
        pen.setStroke(new BasicStroke(1));
        int x = paintKey(pen, 0, new Fill(example, false), "Own posts", shown.size() - borrowed);
        x = paintKey(pen, x, new Fill(example, true), "Borrowed from neighbors", borrowed);
        paintKey(pen, x, null, "No data", shapes.paths.size() - shown.size());
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 16));
        pen.setColor(new Color(0x555555));
        pen.drawString(
                "Similar colors mean similar language. Gray is near the average, or rests on little text. Equal-area projection."
                        + (shapes.outsideFrame == 0
                                ? ""
                                : " Not shown: " + Text.count(shapes.outsideFrame, "distant area") + " without data."),
                0,
                58);
    }

    /** Returns where the next key begins. */
    private int paintKey(Graphics2D pen, int x, @Nullable Fill fill, String meaning, long areas) {
        Rectangle swatch = new Rectangle(x, 0, 42, 26);
        fill(pen, swatch, fill);
        pen.setColor(Color.GRAY);
        pen.draw(swatch);
        String label = meaning + " (" + Text.count(areas, "area") + ")";
        pen.setColor(INK);
        pen.drawString(label, x + 54, 20);
        return x + 54 + pen.getFontMetrics().stringWidth(label) + 40;
    }

    /** A tile of whole device pixels, which repeats without moiré. */
    private Paint pattern(int units, Consumer<Graphics2D> drawing) {
        double pixelsPerUnit = (double) OVERSAMPLING * pixels / WIDTH;
        int side = OVERSAMPLING * (int) Math.max(3, Math.round(units * pixelsPerUnit / OVERSAMPLING));
        BufferedImage tile = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = tile.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale((double) side / units, (double) side / units);
        drawing.accept(pen);
        pen.dispose();
        return new TexturePaint(tile, new Rectangle2D.Double(0, 0, side / pixelsPerUnit, side / pixelsPerUnit));
    }
}
