package org.areaembed.map;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Settings;

/** A finished map or chart. It needs no display. Immutable. */
public final class Picture extends Settings<Picture> {
    static {
        Insides.declare(Drawing.class, Picture.class, Picture::new);
    }

    private final Canvas canvas;
    private final String description;
    private int pixels = Canvas.WIDTH;

    Picture(Drawing drawing) {
        canvas = drawing.canvas();
        description = drawing.description();
    }

    /** 1,600 pixels by default. The height follows the content. */
    public Picture width(int pixels) {
        return with(copy -> copy.pixels = checkWidth(pixels));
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
