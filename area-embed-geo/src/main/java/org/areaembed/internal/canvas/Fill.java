package org.areaembed.internal.canvas;

import java.awt.Color;

/** How a shape is painted. The color may be translucent. */
public record Fill(Color color, Texture texture) {
    public static final Fill NO_DATA = new Fill(Color.WHITE, Texture.NO_DATA);

    public static Fill solid(Color color) {
        return new Fill(color, Texture.SOLID);
    }

    /** The color of the texture. It lets the fill through, so that it shows on every color and changes none much. */
    Color ink() {
        boolean isDots = texture == Texture.THIN;
        return texture == Texture.NO_DATA
                ? new Color(0xd4d4d4)
                : Palette.isDark(color)
                        ? new Color(255, 255, 255, isDots ? 125 : 60)
                        : new Color(0, 0, 0, isDots ? 85 : 40);
    }

    /** Whether an edge in the fill's own color may cover the seam that viewers of vector graphics leave between neighbors. */
    boolean isOpaque() {
        return color.getAlpha() == 255;
    }
}
