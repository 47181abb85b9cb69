package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds each fold's step on the ridge path by cross-validation among the other folds. A path that leaves out two folds
 * serves both, which halves the work.
 */
final class PenaltySearch {
    /** A fold's search ends after so many steps without a gain. */
    private static final int PATIENCE = 2;

    private final double[][] rows;
    private final Response response;
    private final int count;
    private final int[][] members;
    private final RidgePath[][] paths;

    PenaltySearch(double[][] rows, Response response, int[] folds) {
        this.rows = rows;
        this.response = response;
        count = Arrays.stream(folds).max().orElseThrow() + 1;
        members = new int[count][];
        Arrays.setAll(
                members,
                fold -> response.informativeRows()
                        .filter(row -> folds[row] == fold)
                        .toArray());
        paths = new RidgePath[count][count];
        for (int outer = 0; outer < count; outer++) {
            for (int inner = 0; inner < outer; inner++) {
                int one = outer;
                int other = inner;
                paths[outer][inner] = new RidgePath(rows, response, row -> folds[row] != one && folds[row] != other);
                paths[inner][outer] = paths[outer][inner];
            }
        }
    }

    /** By fold. */
    int[] bestSteps() {
        int[] best = new int[count];
        double[] least =
                IntStream.range(0, count).mapToDouble(this::innerDeviance).toArray();
        for (int step = 1; step <= RidgePath.STEPS; step++) {
            int oldest = step - PATIENCE;
            IntPredicate searching = fold -> best[fold] >= oldest;
            for (int outer = 0; outer < count; outer++) {
                for (int inner = 0; inner < outer; inner++) {
                    if (searching.test(outer) || searching.test(inner)) {
                        paths[outer][inner].relax(false);
                    }
                }
            }
            for (int fold = 0; fold < count; fold++) {
                double deviance = searching.test(fold) ? innerDeviance(fold) : Double.POSITIVE_INFINITY;
                // A tie counts as a gain: with little data the first steps do not move at all.
                if (deviance <= least[fold]) {
                    least[fold] = deviance;
                    best[fold] = step;
                }
            }
        }
        return best;
    }

    private double innerDeviance(int outer) {
        double sum = 0;
        for (int inner = 0; inner < count; inner++) {
            if (inner != outer) {
                for (int row : members[inner]) {
                    sum += response.deviance(row, paths[outer][inner].predictor(rows[row]));
                }
            }
        }
        return sum;
    }
}
