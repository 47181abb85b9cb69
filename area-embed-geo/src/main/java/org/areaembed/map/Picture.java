package org.areaembed.map;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Settings;

/** A finished map or chart. It needs no display. Immutable. */
public final class Picture extends Settings<Picture> {
    static {
        Insides.declare(Canvas.class, Picture.class, Picture::new);
    }

    private final Canvas canvas;

    private int pixels = Canvas.WIDTH;

    Picture(Canvas canvas) {
        this.canvas = canvas;
    }

    /**
     * Sets the width of the picture. Its height follows the content.
     *
     * @param pixels from 400 to 5,000; 1,600 by default. A PDF has three to the point, which makes it 188 mm wide.
     * @return a copy with this setting
     * @throws IllegalArgumentException if the width is out of range
     */
    public Picture width(int pixels) {
        return with(copy -> copy.pixels = checkWidth(pixels));
    }

    /** {@return the picture as pixels} */
    public BufferedImage toImage() {
        return canvas.toImage(pixels);
    }

    /**
     * Writes the picture, with its provenance inside the file. An earlier file is replaced only once the new one
     * is whole.
     *
     * @param file its extension chooses the format: .png, .svg or .pdf
     * @throws IllegalArgumentException for any other extension
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        FileType type = FileType.of(file, FileType.PNG, FileType.SVG, FileType.PDF);
        OutputFile.replace(file, type, out -> {
            switch (type) {
                case PNG -> canvas.writePng(pixels, out);
                case SVG -> canvas.writeSvg(pixels, out);
                default -> canvas.writePdf(pixels, out);
            }
        });
    }

    @Override
    public String toString() {
        return "A picture; write it with save(file), as .png, .svg or .pdf";
    }

    static int checkWidth(int pixels) {
        return Check.range("width", pixels, 400, 5000);
    }
}
