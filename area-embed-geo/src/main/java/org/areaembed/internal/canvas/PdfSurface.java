package org.areaembed.internal.canvas;

import static java.util.Objects.requireNonNull;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDPattern;
import org.apache.pdfbox.pdmodel.graphics.pattern.PDTilingPattern;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/**
 * Turns marks into one page of PDF. Letters are the outlines that a PNG has, so that every script is shaped rightly and
 * no reader needs a font. Unseen text lies over them, for searching and copying.
 */
final class PdfSurface implements Canvas.Surface {
    /** The default width becomes 188 mm, which is about that of a journal's page. */
    private static final float POINTS_PER_PIXEL = 1 / 3f;

    /** PDFBox's own font. One of the system's would make PDFBox write a cache into the user's home. */
    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private final PDPageContentStream page;
    private final PDResources resources;
    private final AffineTransform toPoints;
    private final PDType0Font font;
    private final CmapLookup glyphs;
    private final Map<Fill, PDColor> patterns = new HashMap<>();
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();

    private PdfSurface(
            PDPageContentStream page,
            PDResources resources,
            AffineTransform toPoints,
            PDType0Font font,
            CmapLookup glyphs) {
        this.page = page;
        this.resources = resources;
        this.toPoints = toPoints;
        this.font = font;
        this.glyphs = glyphs;
    }

    static void write(Canvas canvas, int pixels, String description, OutputStream out) throws IOException {
        float scale = POINTS_PER_PIXEL * pixels / Canvas.WIDTH;
        float height = scale * (float) canvas.height();
        AffineTransform toPoints = new AffineTransform(scale, 0, 0, -scale, 0, height);
        try (PDDocument document = new PDDocument();
                InputStream file = requireNonNull(PDDocument.class.getResourceAsStream(FONT));
                TrueTypeFont letters = new TTFParser().parse(new RandomAccessReadBuffer(file))) {
            letters.setEnableGsub(false);
            PDType0Font font = PDType0Font.load(document, letters, true);
            PDPage sheet = new PDPage(new PDRectangle(scale * Canvas.WIDTH, height));
            document.addPage(sheet);
            try (PDPageContentStream page = new PDPageContentStream(document, sheet)) {
                page.transform(new Matrix(toPoints));
                page.setLineCapStyle(BasicStroke.CAP_ROUND);
                page.setLineJoinStyle(BasicStroke.JOIN_ROUND);
                canvas.replay(
                        new PdfSurface(page, sheet.getResources(), toPoints, font, letters.getUnicodeCmapLookup()));
            }
            document.getDocumentInformation().setSubject(description);
            document.getDocumentInformation().setCreator("area-embed");
            // Or PDFBox takes the time, and no two files are the same.
            document.setDocumentId(0L);
            document.save(CloseShieldOutputStream.wrap(out), CompressParameters.NO_COMPRESSION);
        }
    }

    @Override
    public void fill(Shape shape, Fill fill) {
        String outline = PdfPaths.of(shape);
        paint(fill.color(), () -> {
            page.setLineWidth((float) Canvas.SEAM);
            draw(outline, fill.isOpaque() ? "B*" : "f*");
        });
        if (fill.texture() != Texture.SOLID) {
            paint(fill.ink(), () -> {
                page.setNonStrokingColor(patterns.computeIfAbsent(
                        new Fill(fill.ink(), fill.texture()), ink -> Uncheck.get(() -> pattern(ink))));
                draw(outline, "f*");
            });
        }
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        paint(pen.color(), () -> {
            page.setLineWidth((float) pen.width());
            page.setLineDashPattern(pen.dashArray(), 0);
            draw(PdfPaths.of(shape), "S");
        });
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        Shape letters = style.outline(text, x, baseline);
        if (style.halo()) {
            stroke(letters, TextStyle.HALO);
        }
        paint(style.color(), () -> {
            draw(PdfPaths.of(letters), "f");
            writeUnseen(text, x, baseline, style);
        });
    }

    @Override
    public void clipped(Rectangle2D box, Runnable marks) {
        apart(() -> {
            draw(PdfPaths.of(box), "W n");
            marks.run();
        });
    }

    @Override
    public void shifted(double x, double y, Runnable marks) {
        apart(() -> {
            page.transform(Matrix.getTranslateInstance((float) x, (float) y));
            marks.run();
        });
    }

    /** A character that the font lacks gets a stand-in, and readers take the true one from ActualText. */
    private void writeUnseen(String text, double x, double baseline, TextStyle style) throws IOException {
        StringBuilder known = new StringBuilder();
        text.codePoints().forEach(letter -> known.appendCodePoint(glyphs.getGlyphId(letter) == 0 ? '?' : letter));
        double width = style.widthOf(text);
        double ownWidth = Math.max(1, font.getStringWidth(known.toString())) / 1000;
        COSDictionary span = new COSDictionary();
        span.setString(COSName.ACTUAL_TEXT, text);
        page.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(span));
        page.beginText();
        page.setRenderingMode(RenderingMode.NEITHER);
        page.setFont(font, 1);
        page.setTextMatrix(new Matrix(
                new AffineTransform(width / ownWidth, 0, 0, -style.size(), x - style.anchor() * width, baseline)));
        page.showText(known.toString());
        page.endText();
        page.endMarkedContent();
    }

    private PDColor pattern(Fill ink) throws IOException {
        int side = ink.texture().side;
        PDTilingPattern pattern = new PDTilingPattern();
        pattern.setPaintType(PDTilingPattern.PAINT_COLORED);
        pattern.setTilingType(PDTilingPattern.TILING_CONSTANT_SPACING);
        pattern.setBBox(new PDRectangle(side, side));
        pattern.setXStep(side);
        pattern.setYStep(side);
        pattern.setMatrix(toPoints);
        String gray = Canvas.number(ink.color().getRed() / 255.0);
        try (OutputStream tile = pattern.getContentStream().createOutputStream()) {
            tile.write((gray + " g\n" + PdfPaths.of(ink.texture().tile()) + "f\n").getBytes(StandardCharsets.US_ASCII));
        }
        return new PDColor(resources.add(pattern), new PDPattern(null));
    }

    private void paint(Color color, IORunnable marks) {
        apart(() -> {
            if (color.getAlpha() < 255) {
                page.setGraphicsStateParameters(opacities.computeIfAbsent(color.getAlpha(), PdfSurface::opacity));
            }
            page.setStrokingColor(color);
            page.setNonStrokingColor(color);
            marks.run();
        });
    }

    /** Leaves the state of the page as it was. */
    private void apart(IORunnable marks) {
        Uncheck.run(() -> {
            page.saveGraphicsState();
            marks.run();
            page.restoreGraphicsState();
        });
    }

    @SuppressWarnings("deprecation") // PDFBox has no other way to take a finished path.
    private void draw(String path, String operator) throws IOException {
        if (!path.isEmpty()) {
            page.appendRawCommands(path + operator + "\n");
        }
    }

    private static PDExtendedGraphicsState opacity(int alpha) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setStrokingAlphaConstant(alpha / 255f);
        state.setNonStrokingAlphaConstant(alpha / 255f);
        return state;
    }
}
