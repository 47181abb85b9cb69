package org.areaembed.reduce;

import java.util.function.IntConsumer;
import org.areaembed.internal.threads.Workers;

/** t-SNE's objective, the Kullback-Leibler divergence of a layout's similarities Q from P, and its gradient. */
final class Divergence {
    private static final int LEAF_POINTS = 8;
    private static final int TASKS = 16;
    private static final double ANGLE = 0.6;

    /** The reported divergence is computed once, so it can afford a finer tree walk. */
    private static final double FINE_ANGLE = 0.1;

    private final Affinities affinities;
    private final StudentKernel kernel;
    private final boolean exact;
    private final LayoutTree tree;
    private final Repulsion repulsion;
    private final int size;

    Divergence(Affinities affinities, StudentKernel kernel, boolean exact) {
        this.affinities = affinities;
        this.kernel = kernel;
        this.exact = exact;
        size = affinities.others().length;
        tree = new LayoutTree(size, exact ? size / 2 : LEAF_POINTS);
        repulsion = new Repulsion(tree, kernel);
    }

    double at(double[] layout) {
        double total = walk(layout, FINE_ANGLE, row -> {});
        double divergence = 0;
        for (int row = 0; row < size; row++) {
            for (int link = 0; link < affinities.others()[row].length; link++) {
                double square = 0;
                for (int axis = 0; axis < LayoutTree.AXES; axis++) {
                    double offset =
                            layout[3 * row + axis] - layout[3 * affinities.others()[row][link] + axis];
                    square += offset * offset;
                }
                double weight = affinities.weights()[row][link];
                divergence += weight > 0
                        ? weight * StrictMath.log(weight * total / kernel.similarity(kernel.base(square)))
                        : 0;
            }
        }
        return divergence;
    }

    /** Writes the gradient, with P multiplied by the exaggeration. */
    void gradient(double[] layout, double exaggeration, double[] gradient) {
        double total = walk(layout, ANGLE, row -> pull(row, layout, gradient));
        for (int point = 0; point < size; point++) {
            for (int axis = 0; axis < LayoutTree.AXES; axis++) {
                int cell = 3 * tree.rows[point] + axis;
                gradient[cell] = kernel.gradientFactor()
                        * (exaggeration * gradient[cell] - repulsion.pushes[4 * point + axis] / total);
            }
        }
    }

    /** Finds the pushes, does something for each row while the tree is built, and returns the sum of all similarities. */
    private double walk(double[] layout, double angle, IntConsumer alongside) {
        Workers.runAll(1 + TASKS, task -> {
            if (task == 0) {
                tree.build(layout);
            } else {
                for (long row = (task - 1L) * size / TASKS; row < (long) task * size / TASKS; row++) {
                    alongside.accept((int) row);
                }
            }
        });
        int[] boxes = tree.cover(size / TASKS);
        Workers.runAll(boxes.length, task -> repulsion.onBox(boxes[task], exact ? 0 : angle));
        double total = -size;
        for (int point = 0; point < size; point++) {
            total += repulsion.pushes[4 * point + 3];
        }
        return total;
    }

    private void pull(int row, double[] layout, double[] pulls) {
        int[] others = affinities.others()[row];
        double[] weights = affinities.weights()[row];
        double ownX = layout[3 * row], ownY = layout[3 * row + 1], ownZ = layout[3 * row + 2];
        double pullX = 0, pullY = 0, pullZ = 0;
        double freedom = kernel.freedom();
        for (int link = 0; link < others.length; link++) {
            int other = 3 * others[link];
            double x = ownX - layout[other], y = ownY - layout[other + 1], z = ownZ - layout[other + 2];
            double force = weights[link] / ((freedom + x * x) + (y * y + z * z));
            pullX += force * x;
            pullY += force * y;
            pullZ += force * z;
        }
        pulls[3 * row] = freedom * pullX;
        pulls[3 * row + 1] = freedom * pullY;
        pulls[3 * row + 2] = freedom * pullZ;
    }
}
