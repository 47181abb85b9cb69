package org.areaembed.reduce;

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
    private final Attraction attraction;
    private final Repulsion repulsion;
    private final int size;

    Divergence(Affinities affinities, StudentKernel kernel, boolean exact) {
        this.affinities = affinities;
        this.kernel = kernel;
        this.exact = exact;
        size = affinities.others().length;
        tree = new LayoutTree(size, exact ? size / 2 : LEAF_POINTS);
        attraction = new Attraction(affinities, kernel);
        repulsion = new Repulsion(tree, kernel);
    }

    double at(double[] layout) {
        double total = walk(layout, FINE_ANGLE);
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
        double total = walk(layout, ANGLE);
        attraction.sum(gradient);
        for (int point = 0; point < size; point++) {
            for (int axis = 0; axis < LayoutTree.AXES; axis++) {
                int cell = 3 * tree.rows[point] + axis;
                gradient[cell] = kernel.gradientFactor()
                        * (exaggeration * gradient[cell] - repulsion.pushes[4 * point + axis] / total);
            }
        }
    }

    /** Finds the pulls and pushes, and returns the sum of all similarities. */
    private double walk(double[] layout, double angle) {
        Workers.runAll(1 + Attraction.PARTS, task -> {
            if (task == 0) {
                tree.build(layout);
            } else {
                attraction.find(task - 1, layout);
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
}
