package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/** Ridge fits on some rows, for ever smaller penalties, each starting from the last. Step 0 is the intercept alone. */
final class RidgePath {
    static final int STEPS = 16;

    /** The first penalty, in units of the rows' total weight. It leaves hardly more than the intercept. */
    private static final double FIRST_PENALTY = 3;

    private static final double PENALTY_RATIO = 3;
    /** In standard errors. Its square is about the deviance still to gain, so this is ample for comparing penalties. */
    private static final double ROUGH = 0.1;

    private static final double EXACT = 0.003;
    private static final int MOST_STEPS = 3000;

    private final double constant;
    private final Ascent ascent;
    private double penalty;

    RidgePath(double[][] rows, Response response, IntPredicate isTraining) {
        int[] training = response.informativeRows().filter(isTraining).toArray();
        Response own = response.select(training);
        double allSize = Arrays.stream(own.sizes).sum();
        // One pseudo-observation in all keeps the intercept finite where the training rows show only one outcome.
        Response target = own.withPseudoObservations(row -> own.sizes[row] / allSize);
        constant = own.constant(1);
        double[] start = new double[training.length];
        Arrays.fill(start, constant);
        double[][] trainingRows = Dense.pick(rows, training);
        ascent = new Ascent(trainingRows, target::slopes, start);

        double[] weights = new double[training.length];
        target.slopes(start, new double[training.length], weights);
        double[] curvatures = ascent.curvatures;
        Arrays.fill(curvatures, 0);
        for (int row = 0; row < training.length; row++) {
            double[] values = trainingRows[row];
            double weight = weights[row];
            for (int column = 0; column < curvatures.length; column++) {
                curvatures[column] += weight * values[column] * values[column];
            }
        }
        penalty = FIRST_PENALTY * PENALTY_RATIO * curvatures[0];
    }

    /** Moves to the next smaller penalty. */
    void relax(boolean exactly) {
        Workers.stopIfInterrupted();
        penalty /= PENALTY_RATIO;
        Arrays.fill(ascent.penalties, 1, ascent.penalties.length, penalty);
        if (!ascent.climb(exactly ? EXACT : ROUGH, MOST_STEPS)) {
            throw new AreaEmbedException("The ridge regression did not converge.");
        }
    }

    double predictor(double[] row) {
        return constant + Dense.dot(row, ascent.coefficients);
    }
}
