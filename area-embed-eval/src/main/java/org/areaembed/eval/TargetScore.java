package org.areaembed.eval;

/**
 * One method's result for one pair or dialect. A score that failed or was not asked for is NaN.
 *
 * @param method its name in the plan
 * @param target a dialect, or a pair by its forms, as in "soda/pop"
 * @param uses all uses of the pair's forms or the dialect's terms
 * @param areas the number of areas whose people have such a use
 * @param heldOutR2 1 - deviance / null deviance on held-out areas, under random folds, of the method by itself
 * @param blockR2 the same under folds of spatial blocks
 * @param inSampleR2 the pseudo-R² of a Firth fit on all areas
 * @param aic the AIC of that fit
 * @param combinedR2 the held-out score under random folds of the vectors together with the spatial model
 */
public record TargetScore(
        String method,
        String target,
        long uses,
        int areas,
        double heldOutR2,
        double blockR2,
        double inSampleR2,
        double aic,
        double combinedR2) {}
