package org.areaembed.internal.canvas;

import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Turns marks into pixels. */
final class RasterSurface implements Canvas.Surface {
    /** Fills are drawn hard-edged at twice the size and then shrunk, because soft edges leave seams between them. */
    private static final int OVERSAMPLING = 2;

    /** In pixels for each unit. A texture shrinks no further with a small picture, or its dots would vanish. */
    private static final double FINEST_TEXTURE = 0.75;

    private static final long MOST_PIXELS = 50_000_000;

    private final Graphics2D graphics;
    private final double pixelsPerUnit;
    private final Map<Fill, Paint> tiles = new HashMap<>();

    private RasterSurface(Graphics2D graphics, double pixelsPerUnit) {
        this.graphics = graphics;
        this.pixelsPerUnit = pixelsPerUnit;
    }

    static BufferedImage paint(Canvas canvas, int pixels) {
        double scale = (double) pixels / Canvas.WIDTH;
        int height = (int) Math.ceil(scale * canvas.height());
        if ((long) pixels * height > MOST_PIXELS) {
            throw new AreaEmbedException("The picture would have over " + Text.count(MOST_PIXELS, "pixel")
                    + ". Make it narrower, or save it as SVG or PDF.");
        }
        try {
            BufferedImage large =
                    new BufferedImage(OVERSAMPLING * pixels, OVERSAMPLING * height, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = large.createGraphics();
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, large.getWidth(), large.getHeight());
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.scale(OVERSAMPLING * scale, OVERSAMPLING * scale);
            canvas.replay(new RasterSurface(graphics, OVERSAMPLING * scale));
            graphics.dispose();

            BufferedImage image = new BufferedImage(pixels, height, BufferedImage.TYPE_INT_RGB);
            Graphics2D shrink = image.createGraphics();
            shrink.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            shrink.drawImage(large, 0, 0, pixels, height, null);
            shrink.dispose();
            return image;
        } catch (AWTError e) {
            throw new AreaEmbedException(
                    "Java tried to use a display that it cannot reach. Pictures need none: unset DISPLAY, or start Java with -Djava.awt.headless=true.",
                    e);
        }
    }

    @Override
    public void fill(Shape shape, Fill fill) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        graphics.setColor(fill.color());
        graphics.fill(shape);
        if (fill.texture() != Texture.SOLID) {
            graphics.setPaint(tiles.computeIfAbsent(new Fill(fill.ink(), fill.texture()), this::tile));
            graphics.fill(shape);
        }
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(pen.color());
        float[] dashes = pen.dashes().isEmpty() ? null : pen.dashArray();
        graphics.setStroke(
                new BasicStroke((float) pen.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        Shape letters = style.outline(text, x, baseline);
        if (style.halo()) {
            stroke(letters, TextStyle.HALO);
        }
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(style.color());
        graphics.fill(letters);
    }

    @Override
    public void clipped(Rectangle2D box, Runnable marks) {
        Shape before = graphics.getClip();
        graphics.clip(box);
        marks.run();
        graphics.setClip(before);
    }

    @Override
    public void shifted(double x, double y, Runnable marks) {
        AffineTransform before = graphics.getTransform();
        // By whole pixels, which keeps the textures crisp.
        double pixel = OVERSAMPLING / pixelsPerUnit;
        graphics.translate(pixel * Math.round(x / pixel), pixel * Math.round(y / pixel));
        marks.run();
        graphics.setTransform(before);
    }

    /** A tile of whole pixels, which repeats without moiré. */
    private Paint tile(Fill ink) {
        int units = ink.texture().side;
        int side = OVERSAMPLING * (int) Math.round(units * Math.max(FINEST_TEXTURE, pixelsPerUnit / OVERSAMPLING));
        BufferedImage tile = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D small = tile.createGraphics();
        small.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        small.scale((double) side / units, (double) side / units);
        small.setColor(ink.color());
        small.fill(ink.texture().tile());
        small.dispose();
        return new TexturePaint(tile, new Rectangle2D.Double(0, 0, side / pixelsPerUnit, side / pixelsPerUnit));
    }

    static void writePng(BufferedImage image, String description, OutputStream out) throws IOException {
        IIOMetadataNode entry = new IIOMetadataNode("TextEntry");
        entry.setAttribute("keyword", "Description");
        entry.setAttribute("value", description);
        IIOMetadataNode root = new IIOMetadataNode(IIOMetadataFormatImpl.standardMetadataFormatName);
        root.appendChild(new IIOMetadataNode("Text")).appendChild(entry);

        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            IIOMetadata metadata =
                    writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
            metadata.mergeTree(root.getNodeName(), root);
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
    }
}
