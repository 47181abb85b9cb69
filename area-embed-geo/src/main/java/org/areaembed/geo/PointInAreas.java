package org.areaembed.geo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds the area that holds a point, mostly without reading any outline, since outlines do not fit in the cache. The grid of
 * their boxes leads to a few areas, and a coarse grid over each says where it is wholly inside or outside. Safe to share between threads.
 */
final class PointInAreas {
    private static final int SIDE = 16;

    /** For each area: its box's corner and cells per degree, as bits, and then two bits for each cell. */
    private static final int STRIDE = 4 + SIDE * SIDE / 32;

    private static final int INSIDE = 1;
    private static final int CROSSED = 2;

    private final Outline[] outlines;
    private final long[] grids;
    private final BoxGrid boxes;

    PointInAreas(List<Area> areas) {
        outlines = areas.stream().map(Area::outline).toArray(Outline[]::new);
        grids = new long[STRIDE * outlines.length];
        Workers.runAll(outlines.length, this::fillGrid);
        boxes = BoxGrid.of(
                Arrays.stream(outlines).map(outline -> outline.envelope).toArray(Envelope[]::new),
                IntStream.range(0, outlines.length)
                        .boxed()
                        .sorted(Comparator.comparingDouble(area -> outlines[area].squareDegrees))
                        .mapToInt(Integer::intValue)
                        .toArray());
    }

    /** Of overlapping areas the smallest, which is right where a town was not cut out of its county; or -1. */
    int find(double longitude, double latitude) {
        for (int area : boxes.near(longitude, latitude)) {
            double column = along(area, 0, longitude);
            double row = along(area, 1, latitude);
            if (column >= 0 && column < SIDE && row >= 0 && row < SIDE) {
                int state = stateOf(area, SIDE * (int) row + (int) column);
                if (state == INSIDE || (state == CROSSED && outlines[area].contains(longitude, latitude))) {
                    return area;
                }
            }
        }
        return -1;
    }

    /** In stages, each a short loop whose visits to memory overlap. Returns a sum of no meaning. */
    long prefetch(List<GeoPoint> points) {
        int[][] near = new int[points.size()][];
        for (int point = 0; point < near.length; point++) {
            near[point] =
                    boxes.near(points.get(point).longitude(), points.get(point).latitude());
        }
        long sum = 0;
        for (int[] areas : near) {
            sum += areas.length;
        }
        for (int[] areas : near) {
            for (int area : areas) {
                sum += grids[STRIDE * area] + grids[STRIDE * area + STRIDE / 2] + grids[STRIDE * (area + 1) - 1];
            }
        }
        return sum;
    }

    private double along(int area, int axis, double degrees) {
        return (degrees - Double.longBitsToDouble(grids[STRIDE * area + axis]))
                * Double.longBitsToDouble(grids[STRIDE * area + 2 + axis]);
    }

    private int stateOf(int area, int cell) {
        return (int) (grids[STRIDE * area + 4 + cell / 32] >>> (2 * (cell % 32))) & 3;
    }

    private void mark(int area, int cell, long state) {
        grids[STRIDE * area + 4 + cell / 32] |= state << (2 * (cell % 32));
    }

    private void fillGrid(int area) {
        Outline outline = outlines[area];
        Envelope box = outline.envelope.copy();
        box.expandBy(1e-9);
        double[] frame = {box.getMinX(), box.getMinY(), SIDE / box.getWidth(), SIDE / box.getHeight()};
        IntStream.range(0, frame.length)
                .forEach(part -> grids[STRIDE * area + part] = Double.doubleToLongBits(frame[part]));
        outline.anySegment(box, segment -> {
            int left = Math.min(SIDE - 1, (int) along(area, 0, outline.x(segment)));
            int right = Math.min(SIDE - 1, (int) along(area, 0, outline.x(segment + 1)));
            int low = Math.min(SIDE - 1, (int) along(area, 1, outline.y(segment)));
            int high = Math.min(SIDE - 1, (int) along(area, 1, outline.y(segment + 1)));
            for (int row = Math.min(low, high); row <= Math.max(low, high); row++) {
                for (int column = Math.min(left, right); column <= Math.max(left, right); column++) {
                    mark(area, SIDE * row + column, CROSSED);
                }
            }
            return false;
        });
        for (int row = 0; row < SIDE; row++) {
            int before = CROSSED;
            for (int column = 0; column < SIDE; column++) {
                int state = stateOf(area, SIDE * row + column);
                if (state != CROSSED) {
                    // No line parts two clear cells side by side.
                    state = before != CROSSED
                            ? before
                            : outline.contains(frame[0] + (column + 0.5) / frame[2], frame[1] + (row + 0.5) / frame[3])
                                    ? INSIDE
                                    : 0;
                    mark(area, SIDE * row + column, state);
                }
                before = state;
            }
        }
    }
}
