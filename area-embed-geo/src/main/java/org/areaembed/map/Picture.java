package org.areaembed.map;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.areaembed.internal.drawing.Canvas;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.wording.Check;

/** A finished map or chart. It needs no display. Immutable. */
public final class Picture {
    private final Canvas canvas;
    private final String description;
    private final int pixels;

    /** For the library's own charts. The description, which says what made the picture, is saved inside the file. */
    public Picture(Canvas canvas, String description) {
        this(canvas, description, Canvas.WIDTH);
    }

    private Picture(Canvas canvas, String description, int pixels) {
        this.canvas = canvas;
        this.description = description;
        this.pixels = pixels;
    }

    /** 1,600 pixels by default. The height follows the content. */
    public Picture width(int pixels) {
        return new Picture(canvas, description, checkWidth(pixels));
    }

    public BufferedImage toImage() {
        return canvas.toImage(pixels);
    }

    /** Writes PNG or SVG, by the file's extension. An earlier file is replaced only once the new one is whole. */
    public void save(Path file) {
        if (FileType.of(file, FileType.PNG, FileType.SVG) == FileType.PNG) {
            OutputFile.replace(file, FileType.PNG, out -> canvas.writePng(pixels, description, out));
        } else {
            OutputFile.replace(file, FileType.SVG, out -> canvas.writeSvg(pixels, description, out));
        }
    }

    @Override
    public String toString() {
        return "A picture; write it with save(file), as .png or .svg";
    }

    static int checkWidth(int pixels) {
        return Check.range("width", pixels, 400, 5000);
    }
}
