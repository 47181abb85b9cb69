package org.areaembed.geo;

import java.util.Arrays;
import java.util.BitSet;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * Tells whether an outline's rings touch neither themselves nor each other, and each hole lies in its own shell alone. Most do, and
 * are then valid polygons. That spares JTS's general check, which takes longer than parsing the file.
 */
final class PlainRings {
    /** With more pairs than this for each vertex, as on a coast of many islands, JTS's index is the quicker. */
    private static final int MOST_PAIRS = 200;

    private final Outline outline;

    /** For each segment, the next one of its ring that has a length; or -1 if it has none itself. */
    private final int[] following;

    /** For each segment, the first vertex of its ring. */
    private final int[] rings;

    private PlainRings(Outline outline) {
        this.outline = outline;
        following = new int[outline.vertices()];
        rings = new int[following.length];
    }

    static boolean areAllOf(Outline outline) {
        PlainRings check = new PlainRings(outline);
        return check.isFinite() && check.linkRings() && check.areApart() && check.areNestedPlainly();
    }

    private boolean isFinite() {
        for (int vertex = 0; vertex < outline.vertices(); vertex++) {
            if (!Double.isFinite(outline.x(vertex) + outline.y(vertex))) {
                return false;
            }
        }
        return true;
    }

    private boolean linkRings() {
        for (int[] starts : outline.ringStarts) {
            for (int ring = 0; ring + 1 < starts.length; ring++) {
                if (starts[ring] == starts[ring + 1] || !link(starts[ring], starts[ring + 1] - 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** False for a ring that is a point, or that turns straight back somewhere. */
    private boolean link(int start, int end) {
        Arrays.fill(rings, start, end, start);
        Arrays.fill(following, start, end, -1);
        int next = start;
        while (next < end && !hasLength(next)) {
            next++;
        }
        for (int segment = end - 1, first = next; segment >= first; segment--) {
            if (hasLength(segment)) {
                if (turnsBack(segment, next)) {
                    return false;
                }
                following[segment] = next;
                next = segment;
            }
        }
        return next < end;
    }

    private boolean hasLength(int segment) {
        return outline.x(segment) != outline.x(segment + 1) || outline.y(segment) != outline.y(segment + 1);
    }

    private boolean turnsBack(int segment, int next) {
        double east = (outline.x(segment + 1) - outline.x(segment)) * (outline.x(next + 1) - outline.x(next));
        double north = (outline.y(segment + 1) - outline.y(segment)) * (outline.y(next + 1) - outline.y(next));
        return east + north <= 0 && sideOf(segment, next + 1) == 0;
    }

    private boolean areApart() {
        long pairs = 0;
        int most = 0;
        for (int band = 0; band + 1 < outline.bandStarts.length; band++) {
            int size = outline.bandStarts[band + 1] - outline.bandStarts[band];
            pairs += (long) size * size / 2;
            most = Math.max(most, size);
        }
        boolean areApart = pairs <= (long) MOST_PAIRS * following.length;
        double[] spans = new double[2 * most];
        for (int band = 0; areApart && band + 1 < outline.bandStarts.length; band++) {
            areApart = areApart(outline.bandStarts[band], outline.bandStarts[band + 1], spans);
        }
        return areApart;
    }

    /** The segments of one band. */
    private boolean areApart(int from, int to, double[] spans) {
        int[] segments = outline.bandSegments;
        for (int one = 0; one < to - from; one++) {
            int segment = segments[from + one];
            double west = Math.min(outline.x(segment), outline.x(segment + 1));
            double east = Math.max(outline.x(segment), outline.x(segment + 1));
            for (int other = 0; other < one; other++) {
                if (spans[2 * other] <= east
                        && spans[2 * other + 1] >= west
                        && mayTouch(segments[from + other], segment)) {
                    return false;
                }
            }
            spans[2 * one] = west;
            spans[2 * one + 1] = east;
        }
        return true;
    }

    /** Apart from the vertex that one segment shares with the next. */
    private boolean mayTouch(int one, int other) {
        return following[one] != other
                && following[other] != one
                && (following[one] | following[other]) >= 0
                && reachesUpTo(one, other)
                && reachesUpTo(other, one)
                && sideOf(one, other) * sideOf(one, other + 1) <= 0
                && sideOf(other, one) * sideOf(other, one + 1) <= 0;
    }

    private boolean reachesUpTo(int one, int other) {
        return Math.max(outline.y(one), outline.y(one + 1)) >= Math.min(outline.y(other), outline.y(other + 1));
    }

    private boolean areNestedPlainly() {
        BitSet holders = new BitSet();
        for (int[] starts : outline.ringStarts) {
            for (int ring = 0; ring + 1 < starts.length; ring++) {
                flipHoldersOf(starts[ring], holders);
                holders.set(starts[0], holders.get(starts[0]) ^ ring > 0);
                if (!holders.isEmpty()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A ray from a ring's first vertex crosses each other ring around it an odd number of times. */
    private void flipHoldersOf(int ring, BitSet holders) {
        double y = outline.y(ring);
        int band = outline.band(y);
        for (int entry = outline.bandStarts[band]; entry < outline.bandStarts[band + 1]; entry++) {
            int segment = outline.bandSegments[entry];
            boolean startsBelow = outline.y(segment) <= y;
            if (rings[segment] != ring
                    && startsBelow != (outline.y(segment + 1) <= y)
                    && startsBelow == (sideOf(segment, ring) > 0)) {
                holders.flip(rings[segment]);
            }
        }
    }

    /** One if a vertex lies to the left of a segment, zero on its line, and minus one to the right. Free of rounding. */
    private int sideOf(int segment, int vertex) {
        return CGAlgorithmsDD.orientationIndex(
                outline.x(segment),
                outline.y(segment),
                outline.x(segment + 1),
                outline.y(segment + 1),
                outline.x(vertex),
                outline.y(vertex));
    }
}
