package org.areaembed.internal.fields;

import java.util.function.IntPredicate;

/**
 * Moves a prior's variances toward those that make the observations most probable: by the fixed point of MacKay (1992) for the
 * surface and the coefficients, and by Fisher scoring for the areas' own departures.
 *
 * @param expectedSpatial what the variance of the surface is believed to be
 * @param expectedLearned the same for the learned coefficients
 * @param belief how many degrees of freedom that belief is worth
 */
record Variances(double expectedSpatial, double expectedLearned, double belief) {
    static final double LEAST = 1e-6;
    private static final double MOST_SPATIAL = 200;
    private static final double MOST_OWN = 10;

    /** The prior of the own variance v is v^0.05 / (1 + v)^6. Real areas always differ a little, but a few odd ones prove no more. */
    private static final double AWAY_FROM_ZERO = 0.05;

    private static final double AWAY_FROM_LARGE = 6;

    Prior improved(Posterior posterior) {
        Prior prior = posterior.prior;
        double learned = (prior.learned() * posterior.learnedSquares + belief * expectedLearned)
                / (posterior.learnedFreedom + belief);
        double spatial = (prior.spatial() * posterior.spatialSquares + belief * expectedSpatial)
                / (posterior.spatialFreedom + belief);
        return new Prior(
                prior.field(),
                Math.max(LEAST, Math.min(MOST_SPATIAL, spatial)),
                own(posterior, posterior.trials::tellsOfOwn),
                Math.max(LEAST, learned));
    }

    /** As some of the observations would have it. */
    static double own(Posterior posterior, IntPredicate isHeard) {
        double score = 0;
        double information = 0;
        for (int index = 0; index < posterior.pulls.length; index++) {
            if (isHeard.test(index)) {
                double precision = posterior.heldOutPrecision(index);
                score += posterior.pulls[index] * posterior.pulls[index] - precision;
                information += precision * precision;
            }
        }
        double own = posterior.prior.own();
        score += AWAY_FROM_ZERO / own - AWAY_FROM_LARGE / (1 + own);
        information += AWAY_FROM_ZERO / own / own;
        return Math.max(Math.max(LEAST, own / 10), Math.min(MOST_OWN, own + score / information));
    }
}
