package org.areaembed.eval;

/**
 * One method's result for one pair or dialect. A score that failed or was not asked for is NaN.
 *
 * @param uses all uses of the pair's forms or the dialect's terms
 * @param areas the areas whose people have such a use
 */
public record TargetScore(
        String method,
        String target,
        long uses,
        int areas,
        double heldOutR2,
        double blockR2,
        double inSampleR2,
        double aic) {}
