package org.areaembed.atlas;

import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Numbers by area, and lines, in one block that the page reads only where it must. Each is known by its position there. */
final class Columns {
    /** The points of lines lie on a grid with this many steps to the map's unit. */
    static final int LINE_STEPS = 16;

    /** In the order in which the areas are drawn. */
    final List<String> ids;

    private final PackedNumbers packed = new PackedNumbers();

    Columns(List<String> ids) {
        this.ids = ids;
    }

    /** The values are not negative, and are rounded to whole numbers. NaN is no value. */
    int add(ToDoubleFunction<String> valueOfId) {
        int start = packed.position();
        for (String id : ids) {
            double value = valueOfId.applyAsDouble(id);
            packed.addUnsigned(Double.isNaN(value) ? 0 : Math.toIntExact(Math.round(value) + 1));
        }
        return start;
    }

    /** Each point has a mark and its step from the last. The mark is 1 to move and 2 to draw, and 0 ends the path. */
    int add(Path2D lines) {
        int start = packed.position();
        double[] point = new double[6];
        int[] last = new int[2];
        for (PathIterator path = lines.getPathIterator(null); !path.isDone(); path.next()) {
            packed.addUnsigned(path.currentSegment(point) == PathIterator.SEG_MOVETO ? 1 : 2);
            for (int axis = 0; axis < 2; axis++) {
                int steps = (int) Math.round(LINE_STEPS * point[axis]);
                packed.add(steps - last[axis]);
                last[axis] = steps;
            }
        }
        packed.addUnsigned(0);
        return start;
    }

    /** For what goes into the page as plain JSON. */
    <T> List<T> list(Function<String, T> valueOfId) {
        return ids.stream().map(valueOfId).toList();
    }

    String toText() {
        return packed.toText();
    }
}
