package org.areaembed.eval;

import org.areaembed.result.Interval;

/**
 * One row of a comparison. Every mean is over the same targets for all methods. The in-sample figures are NaN if they
 * were not asked for.
 *
 * @param method its name in the plan
 * @param heldOutR2 the mean held-out score under random folds of areas, by which methods are ranked
 * @param gain that score less the one of geography only, with a 95% interval from resampling spatial blocks
 * @param blockR2 the held-out score under folds of spatial blocks, where most of an area's neighbors are held out with it
 * @param inSampleR2 the mean pseudo-R² of Rosenfeld and Hinrichs (2023), from a Firth fit on all areas, with the target words in
 *     training, unless the method is built from the targets, as MVP is
 * @param aic the mean AIC of those fits
 * @param fitted the number of targets for which such a fit converged
 * @param rank the numerical rank of the vectors
 * @param dimensions the length of each vector
 * @param description the method with its settings
 */
public record MethodScore(
        String method,
        double heldOutR2,
        Interval gain,
        double blockR2,
        double inSampleR2,
        double aic,
        int fitted,
        int rank,
        int dimensions,
        String description) {}
