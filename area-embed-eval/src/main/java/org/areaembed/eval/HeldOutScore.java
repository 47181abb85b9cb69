package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.areaembed.AreaEmbedException;
import org.areaembed.regression.HeldOutFit;
import org.areaembed.regression.HeldOutRidge;

/** One method's held-out result for one target. */
final class HeldOutScore {
    final double r2;
    /** NaN if the target lies in too few blocks, or cannot be fitted without some of them. */
    final double blockR2;
    /** Under the random folds, summed over each spatial block for the bootstrap. */
    final double[] deviances;

    final double[] nullDeviances;
    /** By area; NaN where the method has no vector and the area no posts. */
    final float[] predictions;

    HeldOutScore(Target target, Features features, HeldOutRidge ridge, Folds folds) {
        double[] counts = features.pick(target.counts());
        double[] sizes = features.pick(target.sizes());
        Function<int[], HeldOutFit> fit = split -> target.binomial()
                ? ridge.binomial(counts, sizes, features.pick(split))
                : ridge.poisson(counts, sizes, features.pick(split));
        HeldOutFit random = fit.apply(folds.random);
        r2 = random.r2();
        blockR2 = inBlocks(fit, folds);
        if (!Double.isFinite(r2)) {
            throw new AreaEmbedException(
                    "Its score is not finite: the areas do not differ, or a prediction overflowed.");
        }
        deviances = new double[folds.blockCount];
        nullDeviances = new double[folds.blockCount];
        predictions = new float[folds.blocks.length];
        Arrays.fill(predictions, Float.NaN);
        for (int row = 0; row < features.areas.length; row++) {
            int area = features.areas[row];
            deviances[folds.blocks[area]] += random.deviance(row);
            nullDeviances[folds.blocks[area]] += random.nullDeviance(row);
            predictions[area] = (float) random.prediction(row);
        }
    }

    /** The mean share of the null deviance that a method saves over a baseline, in some blocks. */
    static double meanGain(List<HeldOutScore> method, List<HeldOutScore> baseline, int[] blocks) {
        double sum = 0;
        int counted = 0;
        for (int target = 0; target < method.size(); target++) {
            HeldOutScore own = method.get(target);
            double saved = 0;
            double total = 0;
            for (int block : blocks) {
                saved += baseline.get(target).deviances[block] - own.deviances[block];
                total += own.nullDeviances[block];
            }
            if (total > 0) {
                sum += saved / total;
                counted++;
            }
        }
        return sum / Math.max(1, counted);
    }

    private static double inBlocks(Function<int[], HeldOutFit> fit, Folds folds) {
        try {
            double r2 = fit.apply(folds.ofBlocks).r2();
            return Double.isFinite(r2) ? r2 : Double.NaN;
        } catch (AreaEmbedException e) {
            // The most local targets fail here, and must not lose their score under random folds for it.
            return Double.NaN;
        }
    }
}
