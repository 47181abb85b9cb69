package org.areaembed.internal.canvas;

import java.awt.Color;

/** How a shape is painted. */
public record Fill(Color color, Texture texture) {
    public static final Fill NO_DATA = new Fill(Color.WHITE, Texture.NO_DATA);

    public static Fill solid(Color color) {
        return new Fill(color, Texture.SOLID);
    }

    /** The color of the texture, chosen to show on this fill. */
    Color ink() {
        return texture == Texture.NO_DATA
                ? new Color(0xc8c8c8)
                : Palette.isLight(color) ? new Color(0x8c8c8c) : Color.WHITE;
    }
}
