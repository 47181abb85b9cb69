package org.areaembed.internal.canvas;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.areaembed.internal.threads.Workers;

/** Collects the marks of a picture, which can then become pixels, SVG or PDF. It is {@link #WIDTH} units wide. */
public final class Canvas {
    public static final int WIDTH = 1600;
    public static final int MARGIN = 40;
    public static final int INNER_WIDTH = WIDTH - 2 * MARGIN;

    /** The width of the edge that covers the seam between two fills in vector graphics. */
    static final double SEAM = 0.7;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\ufffe\\uffff]");

    /** Where marks end up. */
    interface Surface {
        void fill(Shape shape, Fill fill);

        void stroke(Shape shape, Pen pen);

        void text(String text, double x, double baseline, TextStyle style);

        void clipped(Rectangle2D box, Runnable marks);

        void shifted(double x, double y, Runnable marks);
    }

    private final List<Consumer<Surface>> marks = new ArrayList<>();
    private double height;
    private String description = "";

    /** Neighboring fills leave no seam. */
    public void fill(Shape shape, Fill fill) {
        marks.add(surface -> surface.fill(shape, fill));
    }

    public void stroke(Shape shape, Color color, double width) {
        stroke(shape, new Pen(color, width));
    }

    public void stroke(Shape shape, Pen pen) {
        marks.add(surface -> surface.stroke(shape, pen));
    }

    public void line(double x1, double y1, double x2, double y2, Color color, double width) {
        stroke(new Line2D.Double(x1, y1, x2, y2), color, width);
    }

    public void text(String text, double x, double baseline, TextStyle style) {
        if (!text.isEmpty()) {
            marks.add(surface -> surface.text(printable(text), x, baseline, style));
        }
    }

    /** Sets text over the inner width, in as many lines as it needs, and returns the y below it. */
    public double paragraph(String text, double top, TextStyle style) {
        double y = top;
        String line = "";
        for (String word : printable(text).split(" ", -1)) {
            if (!line.isEmpty() && style.widthOf(line + " " + word) > INNER_WIDTH) {
                y = lineOfText(line, y, style);
                line = "";
            }
            line += (line.isEmpty() ? "" : " ") + word;
        }
        return line.isEmpty() ? y : lineOfText(line, y, style);
    }

    /** Sets the title, if there is one, and returns the y at which the content begins. */
    public double heading(String title) {
        return title.isBlank() ? MARGIN : paragraph(title, MARGIN - 10, TextStyle.TITLE) + 20;
    }

    /** Draws another canvas's marks, but only inside a box. */
    public void clipped(Rectangle2D box, Canvas content) {
        marks.add(surface -> surface.clipped(box, () -> content.replay(surface)));
    }

    /** Draws another canvas's marks, with its origin at a point. */
    public void shifted(double x, double y, Canvas content) {
        marks.add(surface -> surface.shifted(x, y, () -> content.replay(surface)));
    }

    /** Ends the picture a margin below this y. */
    public Canvas endAt(double y) {
        height = Math.ceil(y + MARGIN - 10);
        return this;
    }

    /** Says what made the picture, which is saved inside its file. */
    public Canvas madeBy(Object provenance) {
        description = provenance.toString();
        return this;
    }

    public BufferedImage toImage(int pixels) {
        return RasterSurface.paint(this, pixels);
    }

    public void writePng(int pixels, OutputStream out) throws IOException {
        RasterSurface.writePng(toImage(pixels), description, out);
    }

    public void writeSvg(int pixels, OutputStream out) throws IOException {
        out.write(SvgSurface.document(this, pixels, printable(description)).getBytes(StandardCharsets.UTF_8));
    }

    public void writePdf(int pixels, OutputStream out) throws IOException {
        PdfSurface.write(this, pixels, description, out);
    }

    /** To a hundredth of a unit, as vector graphics are written. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    double height() {
        return height;
    }

    void replay(Surface surface) {
        for (Consumer<Surface> mark : marks) {
            Workers.stopIfInterrupted();
            mark.accept(surface);
        }
    }

    private double lineOfText(String line, double top, TextStyle style) {
        text(line, MARGIN, top + style.size(), style.fitting(line, INNER_WIDTH));
        return top + 1.35 * style.size();
    }

    /** XML cannot hold control characters at all. */
    private static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
