package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.stats.Rng;

/** Gradient descent on a t-SNE layout, with momentum and a gain for each coordinate (Jacobs, 1988). */
final class LayoutDescent {
    private static final double START_SPREAD = 1e-4;
    private static final double JITTER = 0.01 * START_SPREAD;
    private static final double MOMENTUM = 0.8;
    private static final double LEAST_GAIN = 0.01;
    private static final double LONGEST_STEP = 5;

    final double[] layout;
    private final Divergence divergence;
    private final int dimensions;
    private final int size;
    private final Rng random;

    /** The start may have fewer columns than the layout has dimensions. */
    LayoutDescent(double[][] start, int dimensions, Divergence divergence, long seed) {
        this.divergence = divergence;
        this.dimensions = dimensions;
        size = start.length;
        random = new Rng(seed, 0);
        layout = new double[LayoutTree.AXES * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(start[row], 0, layout, LayoutTree.AXES * row, start[row].length);
        }
        scale(START_SPREAD / spread());
    }

    void run(int iterations, double exaggeration, Runnable afterEach) {
        // Exaggeration shrinks a layout without clusters toward a point, and flattens it on the way.
        scale(Math.max(1, START_SPREAD / spread()));
        for (int cell = 0; cell < layout.length; cell++) {
            layout[cell] += cell % LayoutTree.AXES < dimensions ? JITTER * random.nextGaussian() : 0;
        }
        // The rate of Belkina et al. (2019), for a gradient that has its factor of four.
        double rate = size / exaggeration / 4;
        double[] gradient = new double[layout.length];
        double[] steps = new double[layout.length];
        double[] gains = new double[layout.length];
        Arrays.fill(gains, 1);
        for (int iteration = 0; iteration < iterations; iteration++) {
            divergence.gradient(layout, exaggeration, gradient);
            for (int cell = 0; cell < layout.length; cell++) {
                gains[cell] = steps[cell] * gradient[cell] < 0 ? gains[cell] + 0.2 : 0.8 * gains[cell] + LEAST_GAIN;
                steps[cell] = MOMENTUM * steps[cell] - rate * gains[cell] * gradient[cell];
            }
            move(steps);
            afterEach.run();
        }
    }

    double[][] rows() {
        double[][] rows = new double[size][];
        Arrays.setAll(
                rows, row -> Arrays.copyOfRange(layout, LayoutTree.AXES * row, LayoutTree.AXES * row + dimensions));
        return rows;
    }

    private void move(double[] steps) {
        double[] mean = new double[LayoutTree.AXES];
        for (int cell = 0; cell < layout.length; cell += LayoutTree.AXES) {
            double square =
                    steps[cell] * steps[cell] + steps[cell + 1] * steps[cell + 1] + steps[cell + 2] * steps[cell + 2];
            double shortening = square > LONGEST_STEP * LONGEST_STEP ? LONGEST_STEP / Math.sqrt(square) : 1;
            for (int axis = 0; axis < LayoutTree.AXES; axis++) {
                steps[cell + axis] *= shortening;
                layout[cell + axis] += steps[cell + axis];
                mean[axis] += layout[cell + axis];
            }
        }
        for (int axis = 0; axis < dimensions; axis++) {
            double shift = mean[axis] / size;
            for (int cell = axis; cell < layout.length; cell += LayoutTree.AXES) {
                layout[cell] -= shift;
            }
        }
    }

    private double spread() {
        return Math.max(
                1e-300,
                Math.sqrt(Arrays.stream(layout).map(value -> value * value).sum() / size));
    }

    private void scale(double factor) {
        Arrays.setAll(layout, cell -> factor * layout[cell]);
    }
}
