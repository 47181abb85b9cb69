package org.areaembed.internal.canvas;

import java.awt.Color;
import java.util.List;

/**
 * How a line is drawn. Its ends and corners are round.
 *
 * @param dashes the lengths of dashes and gaps in turn, or none for an unbroken line
 */
public record Pen(Color color, double width, List<Double> dashes) {

    public Pen(Color color, double width) {
        this(color, width, List.of());
    }

    /** A wider, white line to go under this one, so that it shows on dark fills too. */
    public Pen casing() {
        return new Pen(Palette.HALO, width + Math.min(2.4, 1.5 * width));
    }

    float[] dashArray() {
        float[] lengths = new float[dashes.size()];
        for (int index = 0; index < lengths.length; index++) {
            lengths[index] = dashes.get(index).floatValue();
        }
        return lengths;
    }
}
