package org.areaembed.reduce;

import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** A binary tree of boxes over the points of a layout, each box cut in the middle of its longest side. */
final class LayoutTree {
    /** A layout always has three coordinates a point; in two dimensions the third is zero. */
    static final int AXES = 3;

    /** The coordinates, in the order of the tree. */
    final double[] points;

    /** The row of each point. It is kept between builds, since a layout changes slowly. */
    final int[] rows;

    /** For each box, its points' mean and then their greatest distance from it. */
    final double[] balls;

    final int[] from;
    final int[] to;

    /** A box's second half, or 0 for a leaf. The first half is the box after it. */
    final int[] second;

    private final int leafSize;
    private int boxes;

    LayoutTree(int size, int leafSize) {
        this.leafSize = leafSize;
        points = new double[AXES * size];
        rows = IntStream.range(0, size).toArray();
        balls = new double[8 * size];
        from = new int[2 * size];
        to = new int[2 * size];
        second = new int[2 * size];
    }

    void build(double[] layout) {
        for (int point = 0; point < rows.length; point++) {
            System.arraycopy(layout, AXES * rows[point], points, AXES * point, AXES);
        }
        boxes = 0;
        add(0, rows.length);
    }

    int size(int box) {
        return to[box] - from[box];
    }

    /** The largest boxes of at most so many points, which together hold every point once. */
    int[] cover(int mostPoints) {
        IntStream.Builder found = IntStream.builder();
        for (int box = 0, covered = 0; box < boxes; box++) {
            if (from[box] == covered && (size(box) <= mostPoints || second[box] == 0)) {
                found.add(box);
                covered = to[box];
            }
        }
        return found.build().toArray();
    }

    private int add(int start, int end) {
        int box = boxes++;
        from[box] = start;
        to[box] = end;
        second[box] = 0;
        int longest = 0;
        double length = 0;
        double middle = 0;
        for (int axis = 0; axis < AXES; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            double sum = 0;
            for (int cell = AXES * start + axis; cell < AXES * end; cell += AXES) {
                double value = points[cell];
                least = value < least ? value : least;
                most = value > most ? value : most;
                sum += value;
            }
            balls[4 * box + axis] = sum / (end - start);
            if (most - least > length) {
                longest = axis;
                length = most - least;
                middle = (least + most) / 2;
            }
        }
        balls[4 * box + 3] = radius(box);
        int cut = end - start > leafSize ? partition(start, end, longest, middle) : start;
        if (cut > start && cut < end) {
            add(start, cut);
            second[box] = add(cut, end);
        }
        return box;
    }

    private double radius(int box) {
        double farthest = 0;
        for (int cell = AXES * from[box]; cell < AXES * to[box]; cell += AXES) {
            double x = points[cell] - balls[4 * box];
            double y = points[cell + 1] - balls[4 * box + 1];
            double z = points[cell + 2] - balls[4 * box + 2];
            double square = x * x + y * y + z * z;
            farthest = square > farthest ? square : farthest;
        }
        return Math.sqrt(farthest);
    }

    private int partition(int start, int end, int axis, double middle) {
        int low = start;
        int high = end - 1;
        while (low <= high) {
            if (points[AXES * low + axis] < middle) {
                low++;
            } else if (points[AXES * high + axis] >= middle) {
                high--;
            } else {
                ArrayUtils.swap(points, AXES * low, AXES * high, AXES);
                ArrayUtils.swap(rows, low++, high--);
            }
        }
        return low;
    }
}
