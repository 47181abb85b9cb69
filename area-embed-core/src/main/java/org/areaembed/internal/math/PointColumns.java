package org.areaembed.internal.math;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Points stored a coordinate at a time, the layout in which the JIT vectorizes distances without any flag. */
public final class PointColumns {
    private final float[][] columns;

    public PointColumns(float[][] points, int from, int to) {
        columns = new float[points[from].length][to - from];
        for (int point = from; point < to; point++) {
            set(point - from, points[point]);
        }
    }

    /** The rows about a median, which an outlier cannot drag away, scaled so that none of their squares can overflow or vanish as a float. */
    public static float[][] centered(double[][] rows) {
        double[] middle = middleOf(rows);
        double largest = largestOffset(rows, middle);
        float[][] points = new float[rows.length][middle.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < middle.length; column++) {
                points[row][column] = (float) ((rows[row][column] - middle[column]) / largest);
            }
        }
        return points;
    }

    /** What {@link #centered} divides by. */
    public static double scaleOf(double[][] rows) {
        return largestOffset(rows, middleOf(rows));
    }

    private static double[] middleOf(double[][] rows) {
        double[] middle = new double[rows[0].length];
        int stride = 1 + rows.length / 1000;
        Arrays.setAll(middle, column -> {
            double[] sample = IntStream.iterate(0, row -> row < rows.length, row -> row + stride)
                    .mapToDouble(row -> rows[row][column])
                    .sorted()
                    .toArray();
            return sample[sample.length / 2];
        });
        return middle;
    }

    private static double largestOffset(double[][] rows, double[] middle) {
        double largest = Double.MIN_NORMAL;
        for (double[] row : rows) {
            for (int column = 0; column < middle.length; column++) {
                largest = Math.max(largest, Math.abs(row[column] - middle[column]));
            }
        }
        return largest;
    }

    public void set(int position, float[] point) {
        for (int column = 0; column < columns.length; column++) {
            columns[column][position] = point[column];
        }
    }

    /** Writes the squared distances from the origin to the first {@code count} points. */
    public void squaredDistances(float[] origin, int count, float[] distances) {
        Kernel.forWork((double) count * columns.length).squaredDistances(columns, origin, count, distances);
    }
}
