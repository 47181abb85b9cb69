package org.areaembed.reduce;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Dense;

/** The pull on each point from its neighbors. Reading the links takes most of the time, so each is stored once and pulls both its ends. */
final class Attraction {
    /** Fixed, so that the sums are made in one order for any number of threads. */
    static final int PARTS = 6;

    private final double freedom;
    /** Row r has the links from {@code starts[r]} up to {@code starts[r + 1]}. */
    private final int[] starts;
    /** Where the other end's coordinates begin. */
    private final int[] ends;

    private final double[] weights;
    private final double[][] pulls;

    Attraction(Affinities affinities, StudentKernel kernel) {
        freedom = kernel.freedom();
        int[][] others = affinities.others();
        starts = new int[others.length + 1];
        ends = new int
                [Math.toIntExact(
                        Arrays.stream(others).mapToLong(row -> row.length).sum() / 2)];
        weights = new double[ends.length];
        for (int row = 0, next = 0; row < others.length; row++) {
            for (int link = 0; link < others[row].length; link++) {
                int other = others[row][link];
                // Each row keeps about half of its links.
                if ((row < other) == ((row + other) % 2 == 0)) {
                    ends[next] = LayoutTree.AXES * other;
                    weights[next++] = affinities.weights()[row][link];
                }
            }
            starts[row + 1] = next;
        }
        pulls = new double[PARTS][LayoutTree.AXES * others.length];
    }

    /** The parts may be found at the same time. */
    void find(int part, double[] layout) {
        Arrays.fill(pulls[part], 0);
        long size = starts.length - 1L;
        for (int row = (int) (part * size / PARTS), end = (int) ((part + 1) * size / PARTS); row < end; row++) {
            pull(row, layout, pulls[part]);
        }
    }

    /** Writes the sum of the parts. */
    void sum(double[] into) {
        Arrays.fill(into, 0);
        IntStream.range(0, PARTS).forEach(part -> Dense.addOne(into, 0, pulls[part], freedom));
    }

    private void pull(int row, double[] layout, double[] sums) {
        double ownX = layout[3 * row], ownY = layout[3 * row + 1], ownZ = layout[3 * row + 2];
        double pullX = 0, pullY = 0, pullZ = 0;
        for (int link = starts[row], end = starts[row + 1]; link < end; link++) {
            int other = ends[link];
            double z = ownZ - layout[other + 2], x = ownX - layout[other], y = ownY - layout[other + 1];
            double force = weights[link] / ((freedom + x * x) + (y * y + z * z));
            pullX += force * x;
            pullY += force * y;
            pullZ += force * z;
            sums[other + 2] -= force * z;
            sums[other] -= force * x;
            sums[other + 1] -= force * y;
        }
        sums[3 * row] += pullX;
        sums[3 * row + 1] += pullY;
        sums[3 * row + 2] += pullZ;
    }
}
