package org.areaembed.internal.canvas;

import java.awt.Shape;
import java.awt.geom.PathIterator;

/** Shapes in PDF's operators. PDFBox's own methods write five decimals, which would double the size of a map. */
final class PdfPaths {
    private PdfPaths() {}

    static String of(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator step = shape.getPathIterator(null); !step.isDone(); step.next()) {
            int kind = step.currentSegment(at);
            if (kind == PathIterator.SEG_QUADTO) {
                // PDF has only cubic curves.
                at = new double[] {
                    (x + 2 * at[0]) / 3,
                    (y + 2 * at[1]) / 3,
                    (at[2] + 2 * at[0]) / 3,
                    (at[3] + 2 * at[1]) / 3,
                    at[2],
                    at[3]
                };
            }
            // Both strings are indexed by PathIterator's constants: how many numbers the operator has, and its name.
            int numbers = "22660".charAt(kind) - '0';
            for (int index = 0; index < numbers; index++) {
                path.append(Canvas.number(at[index])).append(' ');
            }
            path.append("mlcch".charAt(kind)).append('\n');
            if (numbers > 0) {
                x = at[numbers - 2];
                y = at[numbers - 1];
            }
        }
        return path.toString();
    }
}
