package org.areaembed.regression;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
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
    private final int[] names;
    private final int[][] members;
    private final RidgePath[][] paths;

    PenaltySearch(double[][] rows, Response response, int[] folds) {
        this.rows = rows;
        this.response = response;
        names = Arrays.stream(folds).distinct().sorted().toArray();
        members = Arrays.stream(names)
                .mapToObj(name -> response.informativeRows()
                        .filter(row -> folds[row] == name)
                        .toArray())
                .toArray(int[][]::new);
        paths = new RidgePath[names.length][names.length];
        for (int outer = 0; outer < names.length; outer++) {
            for (int inner = 0; inner < outer; inner++) {
                int one = names[outer];
                int other = names[inner];
                paths[outer][inner] = new RidgePath(rows, response, row -> folds[row] != one && folds[row] != other);
                paths[inner][outer] = paths[outer][inner];
            }
        }
    }

    /** By fold. */
    Map<Integer, Integer> bestSteps() {
        int[] best = new int[names.length];
        double[] least = IntStream.range(0, names.length)
                .mapToDouble(this::innerDeviance)
                .toArray();
        for (int step = 1; step <= RidgePath.STEPS; step++) {
            int oldest = step - PATIENCE;
            IntPredicate searching = fold -> best[fold] >= oldest;
            for (int outer = 0; outer < names.length; outer++) {
                for (int inner = 0; inner < outer; inner++) {
                    if (searching.test(outer) || searching.test(inner)) {
                        paths[outer][inner].relax(false);
                    }
                }
            }
            for (int fold = 0; fold < names.length; fold++) {
                double deviance = searching.test(fold) ? innerDeviance(fold) : Double.POSITIVE_INFINITY;
                // A tie counts as a gain: with little data the first steps do not move at all.
                if (deviance <= least[fold]) {
                    least[fold] = deviance;
                    best[fold] = step;
                }
            }
        }
        return IntStream.range(0, names.length)
                .boxed()
                .collect(Collectors.toMap(fold -> names[fold], fold -> best[fold]));
    }

    private double innerDeviance(int outer) {
        double sum = 0;
        for (int inner = 0; inner < names.length; inner++) {
            if (inner != outer) {
                for (int row : members[inner]) {
                    sum += response.deviance(row, paths[outer][inner].predictor(rows[row]));
                }
            }
        }
        return sum;
    }
}
