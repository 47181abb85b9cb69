package org.areaembed.eval;

import java.util.List;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.variants.UsableVariants;

/**
 * One thing to predict: a pair's choice or a dialect's terms.
 *
 * @param tokens what must be removed before training
 * @param uses the raw uses of the tokens
 * @param counts by people, each in one area, so that no fold shares a person with another
 * @param sizes each area's trials or exposure; zero where it says nothing
 * @param trialsOfASize for the spatial model, which takes each token as a trial of using a dialect's term; 1 for a pair
 * @param usesOfAPerson how many of each area's uses come from one person
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out.
record PredictionTarget(
        String name,
        String outcome,
        List<String> tokens,
        long uses,
        double[] counts,
        double[] sizes,
        double trialsOfASize,
        double[] usesOfAPerson,
        Family family) {

    /** Each area's share of a target's trials or exposure, summed over some targets. */
    static double[] usualSizes(List<PredictionTarget> targets) {
        return targets.stream()
                .map(target -> MathArrays.normalizeArray(target.sizes, 1))
                .reduce(MathArrays::ebeAdd)
                .orElseThrow();
    }

    boolean binomial() {
        return family == Family.BINOMIAL;
    }

    int areas() {
        return UsableVariants.areasUsing(binomial() ? sizes : counts);
    }

    double trials(int area) {
        return sizes[area] * trialsOfASize;
    }

    /** With a row for every area. */
    Response response() {
        return Response.checked(family, counts, sizes, counts.length);
    }
}
