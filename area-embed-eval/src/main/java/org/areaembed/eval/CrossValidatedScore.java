package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Coverage;
import org.areaembed.internal.glm.CrossValidatedRidge;
import org.areaembed.internal.glm.CrossValidatedRidge.Predictions;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.spatial.AreaValues;

/** One method's held-out result for one target. */
final class CrossValidatedScore {
    final double r2;
    /** NaN if the target lies in too few blocks, or cannot be fitted without some of them. */
    final double blockR2;
    /** Under the random folds, summed over each spatial block for the bootstrap. */
    private final double[] deviances;

    private final double[] nullDeviances;
    /** By area; NaN where the method has no vector and the area no posts. */
    private final float[] predictions;

    private final PredictionTarget target;

    CrossValidatedScore(PredictionTarget target, PredictorRows predictors, CrossValidatedRidge ridge, Folds folds) {
        this.target = target;
        double[] counts = predictors.pick(target.counts());
        double[] sizes = predictors.pick(target.sizes());
        Family family = target.binomial() ? Family.BINOMIAL : Family.POISSON;
        Function<int[], Predictions> fit = split -> ridge.fit(family, counts, sizes, predictors.pick(split));
        Predictions random = fit.apply(folds.random);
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
        for (int row = 0; row < predictors.areas.length; row++) {
            int area = predictors.areas[row];
            deviances[folds.blocks[area]] += random.deviances()[row];
            nullDeviances[folds.blocks[area]] += random.nullDeviances()[row];
            predictions[area] = (float) random.rates()[row];
        }
    }

    AreaValues predictions(Corpus corpus) {
        String name =
                target.name() + ", predicted " + target.outcome() + " (held-out R² " + Text.decimal("%.2f", r2) + ")";

        double[] posts = corpus.ids().stream().mapToDouble(corpus::postCount).toArray();
        return new AreaValues(name, corpus.graph(), Dense.toDoubles(predictions))
                .withEvidence(posts, "post", Coverage.ENOUGH_POSTS)
                .withFewAuthors(corpus::hasFewAuthors)
                .asModeled();
    }

    /** A method's mean score less a baseline's. The same blocks are drawn for both, and for all targets. */
    static Interval gain(List<CrossValidatedScore> method, List<CrossValidatedScore> baseline, long seed) {
        return BlockBootstrap.of(
                method.get(0).deviances.length, List.of(blocks -> meanGain(method, baseline, blocks)), seed);
    }

    private static double meanGain(List<CrossValidatedScore> method, List<CrossValidatedScore> baseline, int[] blocks) {
        double sum = 0;
        int counted = 0;
        for (int target = 0; target < method.size(); target++) {
            CrossValidatedScore own = method.get(target);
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

    private static double inBlocks(Function<int[], Predictions> fit, Folds folds) {
        try {
            double r2 = fit.apply(folds.ofBlocks).r2();
            return Double.isFinite(r2) ? r2 : Double.NaN;
        } catch (AreaEmbedException e) {
            // The most local targets fail here, and must not lose their score under random folds for it.
            return Double.NaN;
        }
    }
}
