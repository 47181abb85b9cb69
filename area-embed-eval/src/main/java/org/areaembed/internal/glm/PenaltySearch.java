package org.areaembed.internal.glm;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Dense;

/**
 * Finds each fold's step on the ridge path by cross-validation among the other folds. A path that leaves out two folds
 * serves both, which halves the work.
 */
final class PenaltySearch {
    /** A fold's search ends after so many steps without a gain. */
    private static final int PATIENCE = 2;

    private final List<FoldRows> folds;
    private final Response response;
    private final int count;
    private final RidgePath[][] paths;

    /** For each fold: its best step so far, the loss there, and the mean coefficients of its paths there. */
    private final int[] best;

    private final double[] least;
    private final double[][] guesses;

    PenaltySearch(List<FoldRows> folds, Response response) {
        this.folds = folds;
        this.response = response;
        count = folds.size();
        paths = new RidgePath[count][count];
        for (int outer = 0; outer < count; outer++) {
            for (int inner = 0; inner < outer; inner++) {
                paths[outer][inner] = new RidgePath(without(outer, inner), response);
                paths[inner][outer] = paths[outer][inner];
            }
        }
        best = new int[count];
        least = IntStream.range(0, count).mapToDouble(this::innerLoss).toArray();
        guesses = new double[count][0];
        for (int step = 1; step <= RidgePath.STEPS; step++) {
            tryStep(step);
        }
    }

    /** The fit of all other folds, at the penalty that they chose. */
    RidgePath fitWithout(int fold) {
        RidgePath path = new RidgePath(without(fold, fold), response, guesses[fold]);
        if (best[fold] > 0) {
            path.moveTo(best[fold], true);
        }
        return path;
    }

    private void tryStep(int step) {
        IntPredicate searching = fold -> best[fold] >= step - PATIENCE;
        for (int outer = 0; outer < count; outer++) {
            for (int inner = 0; inner < outer; inner++) {
                if (searching.test(outer) || searching.test(inner)) {
                    paths[outer][inner].moveTo(step, false);
                }
            }
        }
        for (int fold = 0; fold < count; fold++) {
            double loss = searching.test(fold) ? innerLoss(fold) : Double.POSITIVE_INFINITY;
            // A tie counts as a gain: with little data the first steps do not move at all.
            if (loss <= least[fold]) {
                least[fold] = loss;
                best[fold] = step;
                guesses[fold] = meanCoefficients(fold);
            }
        }
    }

    private double innerLoss(int outer) {
        return others(outer)
                .mapToDouble(inner -> folds.get(inner).loss(paths[outer][inner].predictors(folds.get(inner).columns)))
                .sum();
    }

    private double[] meanCoefficients(int outer) {
        double[] mean = new double[folds.get(outer).squares.length];
        others(outer).forEach(inner -> Dense.addOne(mean, 0, paths[outer][inner].coefficients(), 1.0 / (count - 1)));
        return mean;
    }

    private List<FoldRows> without(int one, int other) {
        return others(one).filter(fold -> fold != other).mapToObj(folds::get).toList();
    }

    private IntStream others(int fold) {
        return IntStream.range(0, count).filter(other -> other != fold);
    }
}
