package org.areaembed.internal.canvas;

import static org.areaembed.internal.canvas.Canvas.number;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Turns marks into SVG, in which text stays text. */
final class SvgSurface implements Canvas.Surface {
    private final StringBuilder svg = new StringBuilder();
    private final Set<String> patterns = new HashSet<>();
    private int clips;

    private SvgSurface() {}

    static String document(Canvas canvas, int pixels, String description) {
        SvgSurface surface = new SvgSurface();
        canvas.replay(surface);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + pixels
                + "\" height=\""
                + number(canvas.height() * pixels / Canvas.WIDTH) + "\" viewBox=\"0 0 " + Canvas.WIDTH + " "
                + number(canvas.height())
                + "\" font-family=\"DejaVu Sans, Helvetica, Arial, sans-serif\" fill-rule=\"evenodd\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<desc>"
                + escape(description) + "</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n"
                + surface.svg + "</svg>\n";
    }

    @Override
    public void fill(Shape shape, Fill fill) {
        String outline = path(shape);
        svg.append("<path d=\"" + outline + "\"" + paint("fill", fill.color())
                + (fill.isOpaque() ? paint("stroke", fill.color()) + " stroke-width=\"" + Canvas.SEAM + "\"" : "")
                + "/>\n");
        if (fill.texture() != Texture.SOLID) {
            String name = fill.texture() + Palette.hex(fill.ink()).replace('#', '-');
            if (patterns.add(name)) {
                int side = fill.texture().side;
                svg.append("<defs><pattern id=\"" + name + "\" width=\"" + side + "\" height=\"" + side
                        + "\" patternUnits=\"userSpaceOnUse\"><path d=\""
                        + path(fill.texture().tile()) + "\"" + paint("fill", fill.ink()) + "/></pattern></defs>\n");
            }
            svg.append("<path d=\"" + outline + "\" fill=\"url(#" + name + ")\"/>\n");
        }
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        String dashes = pen.dashes().stream().map(Canvas::number).collect(Collectors.joining(" "));
        svg.append("<path d=\"" + path(shape) + "\" fill=\"none\"" + paint("stroke", pen.color())
                + " stroke-width=\"" + number(pen.width()) + "\""
                + (dashes.isEmpty() ? "" : " stroke-dasharray=\"" + dashes + "\"") + "/>\n");
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        String start = "<text x=\"" + number(x) + "\" y=\"" + number(baseline) + "\" font-size=\""
                + number(style.size()) + "\""
                + (style.bold() ? " font-weight=\"bold\"" : "")
                + (style.anchor() == 0 ? "" : style.anchor() == 1 ? " text-anchor=\"end\"" : " text-anchor=\"middle\"");
        if (style.halo()) {
            svg.append(start + " fill=\"#ffffff\" stroke=\"#ffffff\" stroke-width=\"" + number(TextStyle.HALO.width())
                    + "\">" + escape(text) + "</text>\n");
        }
        svg.append(start + " fill=\"" + Palette.hex(style.color()) + "\">" + escape(text) + "</text>\n");
    }

    @Override
    public void clipped(Rectangle2D box, Runnable marks) {
        String name = "frame" + ++clips;
        svg.append("<clipPath id=\"" + name + "\"><path d=\"" + path(box) + "\"/></clipPath>\n<g clip-path=\"url(#"
                + name + ")\">\n");
        marks.run();
        svg.append("</g>\n");
    }

    @Override
    public void shifted(double x, double y, Runnable marks) {
        svg.append("<g transform=\"translate(" + number(x) + " " + number(y) + ")\">\n");
        marks.run();
        svg.append("</g>\n");
    }

    private static String paint(String attribute, Color color) {
        return " " + attribute + "=\"" + Palette.hex(color) + "\""
                + (color.getAlpha() == 255
                        ? ""
                        : " " + attribute + "-opacity=\"" + number(color.getAlpha() / 255.0) + "\"");
    }

    private static String path(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] points = new double[6];
        for (PathIterator step = shape.getPathIterator(null); !step.isDone(); step.next()) {
            int kind = step.currentSegment(points);
            // Both strings are indexed by PathIterator's constants: the command, and how many numbers it has.
            path.append("MLQCZ".charAt(kind));
            for (int index = 0; index < "22460".charAt(kind) - '0'; index++) {
                path.append(index == 0 ? "" : " ").append(number(points[index]));
            }
        }
        return path.toString();
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
