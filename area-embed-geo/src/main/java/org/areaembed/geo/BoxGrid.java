package org.areaembed.geo;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * Lists for each cell of a grid the boxes that reach into it. A crowded cell has a grid of its own, so that a point leads to a few
 * boxes in two or three visits to memory, where a binary tree takes a dozen. Safe to share between threads.
 */
final class BoxGrid {
    private static final int CELLS_FOR_BOX = 6;
    private static final int FEWEST_DIVIDED = 6;
    private static final int DEEPEST = 6;

    /** Where boxes overlap a lot, the cells grow until a box lies in no more than so many on average. */
    private static final int MOST_CELLS_OF_BOX = 24;

    private final double west;
    private final double south;
    private final double width;
    private final double height;
    private final int[][] members;
    private final @Nullable BoxGrid[] finer;
    private int side;
    private double columnsPerDegree;
    private double rowsPerDegree;

    /** The lists keep the order of the numbers given. */
    static BoxGrid of(Envelope[] boxes, int[] numbers) {
        return new BoxGrid(boxes, numbers, new Envelope(-181, 181, -91, 91), 0);
    }

    private BoxGrid(Envelope[] boxes, int[] numbers, Envelope space, int depth) {
        Envelope all = new Envelope();
        for (int number : numbers) {
            all.expandToInclude(boxes[number]);
        }
        Envelope frame = all.intersection(space);
        west = frame.getMinX();
        south = frame.getMinY();
        width = Math.max(1e-9, frame.getWidth());
        height = Math.max(1e-9, frame.getHeight());
        divide(1 + (int) Math.sqrt((double) CELLS_FOR_BOX * numbers.length));
        while (entriesOf(boxes, numbers) > (long) MOST_CELLS_OF_BOX * numbers.length) {
            divide(side * 3 / 4);
        }
        members = list(boxes, numbers);
        finer = new BoxGrid[members.length];
        for (int cell = 0; cell < members.length && depth < DEEPEST; cell++) {
            if (members[cell].length >= FEWEST_DIVIDED && isWorthDividing(boxes, cell)) {
                finer[cell] = new BoxGrid(boxes, members[cell], boxOf(cell), depth + 1);
            }
        }
    }

    /** All boxes that hold a point, and a few that do not. */
    int[] near(double longitude, double latitude) {
        BoxGrid grid = this;
        while (true) {
            int cell = grid.side * grid.row(latitude) + grid.column(longitude);
            BoxGrid within = grid.finer[cell];
            if (within == null) {
                return grid.members[cell];
            }
            grid = within;
        }
    }

    private void divide(int parts) {
        side = parts;
        columnsPerDegree = parts / width;
        rowsPerDegree = parts / height;
    }

    private long entriesOf(Envelope[] boxes, int[] numbers) {
        long entries = 0;
        for (int number : numbers) {
            Envelope box = boxes[number];
            entries += (column(box.getMaxX()) - column(box.getMinX()) + 1L)
                    * (row(box.getMaxY()) - row(box.getMinY()) + 1);
        }
        return entries;
    }

    private int[][] list(Envelope[] boxes, int[] numbers) {
        int[] sizes = new int[side * side];
        for (int number : numbers) {
            forEachCell(boxes[number], cell -> sizes[cell]++);
        }
        int[][] lists = new int[sizes.length][];
        Arrays.setAll(lists, cell -> sizes[cell] == 0 ? ArrayUtils.EMPTY_INT_ARRAY : new int[sizes[cell]]);
        for (int number : numbers) {
            forEachCell(boxes[number], cell -> lists[cell][lists[cell].length - sizes[cell]--] = number);
        }
        return lists;
    }

    private void forEachCell(Envelope box, IntConsumer action) {
        int left = column(box.getMinX());
        int right = column(box.getMaxX());
        for (int row = row(box.getMinY()), top = row(box.getMaxY()); row <= top; row++) {
            for (int column = left; column <= right; column++) {
                action.accept(side * row + column);
            }
        }
    }

    /** Only small boxes can be parted. Large ones, and those that meet in a point, would fill finer cells as well. */
    private boolean isWorthDividing(Envelope[] boxes, int cell) {
        int small = 0;
        for (int number : members[cell]) {
            small += boxes[number].getWidth() * columnsPerDegree < 1 && boxes[number].getHeight() * rowsPerDegree < 1
                    ? 1
                    : 0;
        }
        return 3 * small >= members[cell].length;
    }

    private Envelope boxOf(int cell) {
        int row = cell / side;
        double left = west + cell % side / columnsPerDegree;
        double low = south + row / rowsPerDegree;
        return new Envelope(left, left + 1 / columnsPerDegree, low, low + 1 / rowsPerDegree);
    }

    /** Points and boxes are rounded by one rule that keeps their order, so no point misses its box. */
    private int column(double longitude) {
        return Math.max(0, Math.min(side - 1, (int) ((longitude - west) * columnsPerDegree)));
    }

    private int row(double latitude) {
        return Math.max(0, Math.min(side - 1, (int) ((latitude - south) * rowsPerDegree)));
    }
}
