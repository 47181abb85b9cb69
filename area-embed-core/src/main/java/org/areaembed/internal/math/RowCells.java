package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.threads.Workers;

/** Divides points into compact cells of about equal size, by cutting each part across the direction in which it spreads most. */
final class RowCells {
    private static final int SAMPLE_ROWS = 200;
    private static final int POWER_STEPS = 5;

    private RowCells() {}

    /** The rows of each cell. */
    static List<int[]> of(float[][] points, int mostRows) {
        int[] rows = IntStream.range(0, points.length).toArray();
        return cut(points, rows, (points.length + mostRows - 1) / mostRows).toList();
    }

    static float[] mean(float[][] points, int[] rows) {
        double[] sum = new double[points[0].length];
        IntStream.of(rows).forEach(row -> Dense.addOne(sum, 0, Dense.toDoubles(points[row]), 1.0 / rows.length));
        return Dense.toFloats(sum);
    }

    private static Stream<int[]> cut(float[][] points, int[] rows, int cells) {
        if (cells == 1) {
            return Stream.of(rows);
        }
        Workers.stopIfInterrupted();
        double[] direction = widest(points, rows);
        double[] places = IntStream.of(rows)
                .mapToDouble(row -> Dense.dot(Dense.toDoubles(points[row]), direction))
                .toArray();
        int[] sorted = Order.falling(IntStream.range(0, rows.length), at -> places[at])
                .map(at -> rows[at])
                .toArray();
        int middle = (int) ((long) rows.length * (cells / 2) / cells);
        return Stream.concat(
                cut(points, Arrays.copyOf(sorted, middle), cells / 2),
                cut(points, Arrays.copyOfRange(sorted, middle, rows.length), cells - cells / 2));
    }

    /** Roughly the first principal component. */
    private static double[] widest(float[][] points, int[] rows) {
        int[] some = IntStream.range(0, SAMPLE_ROWS)
                .map(at -> rows[(int) ((long) at * rows.length / SAMPLE_ROWS)])
                .toArray();
        double[] mean = Dense.toDoubles(mean(points, some));
        double[][] sample =
                IntStream.of(some).mapToObj(row -> Dense.toDoubles(points[row])).toArray(double[][]::new);
        Stream.of(sample).forEach(point -> Dense.addOne(point, 0, mean, -1));
        double[] direction = sample[
                Dense.largest(Stream.of(sample)
                        .mapToDouble(point -> Dense.dot(point, point))
                        .toArray())];
        for (int step = 0; step < POWER_STEPS; step++) {
            direction = Products.times(Products.times(sample, direction), sample);
            direction = MathArrays.scale(
                    1 / Math.max(Double.MIN_NORMAL, Math.sqrt(Dense.dot(direction, direction))), direction);
        }
        return direction;
    }
}
