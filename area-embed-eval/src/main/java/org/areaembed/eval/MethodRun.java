package org.areaembed.eval;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.areaembed.AreaEmbedException;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.glm.CrossValidatedRidge;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;

/** Trains one method and scores it on every target. A target that fails has a note in place of its score. */
final class MethodRun {
    /** The Firth regression on all areas, as in Rosenfeld and Hinrichs (2023). */
    record InSample(double r2, double aic, boolean nearlySaturated) {}

    final String name;
    final boolean trainedInGroups;
    final Map<String, CrossValidatedScore> heldOut = new ConcurrentHashMap<>();
    final Map<String, InSample> inSample = new ConcurrentHashMap<>();
    final Set<Comparison.Note> failures = new ConcurrentSkipListSet<>(Comparator.comparing(Comparison.Note::toString));

    /** The least, if the method is trained once for each group of targets. */
    int dimensions = Integer.MAX_VALUE;

    int rank = Integer.MAX_VALUE;
    String description = "";

    MethodRun(String name, Embedder embedder, ComparisonRun run) {
        this.name = name;
        trainedInGroups = run.readsTargets(embedder);
        if (trainedInGroups) {
            // Its columns are the targets themselves: without all of them it is empty, and with them it is circular.
            for (List<PredictionTarget> group : run.groups()) {
                AreaVectors blind = trainWithout(group, embedder, run);
                score(group, blind, () -> blind, run);
            }
        } else {
            score(run.selection.targets, embedder.fit(run.withoutTargets), () -> embedder.fit(run.plan.corpus), run);
        }
    }

    double totalR2() {
        return heldOut.values().stream().mapToDouble(score -> score.r2).sorted().sum();
    }

    TargetScore scoreOf(PredictionTarget target) {
        CrossValidatedScore held = heldOut.get(target.name());
        InSample fit = inSample.getOrDefault(target.name(), new InSample(Double.NaN, Double.NaN, false));
        double r2 = held == null ? Double.NaN : held.r2;
        double blockR2 = held == null ? Double.NaN : held.blockR2;
        return new TargetScore(name, target.name(), target.uses(), target.areas(), r2, blockR2, fit.r2, fit.aic);
    }

    private static AreaVectors trainWithout(List<PredictionTarget> group, Embedder embedder, ComparisonRun run) {
        try {
            return embedder.fit(run.without(group));
        } catch (AreaEmbedException e) {
            String removed =
                    Text.some(group.stream().map(PredictionTarget::name).toList());
            throw new AreaEmbedException(
                    "It is built from words that it must predict, so the comparison removed " + removed
                            + " for one training, which failed. Compare on more pairs, or give the method other sets,"
                            + " as withPaperMethods(sets) does. " + e.getMessage(),
                    e);
        }
    }

    private void score(
            List<PredictionTarget> targets, AreaVectors blind, Supplier<AreaVectors> sighted, ComparisonRun run) {
        description = blind.provenance().method();
        dimensions = Math.min(dimensions, blind.dimensions());
        PredictorRows unseen = new PredictorRows(blind, run.plan.corpus);
        CrossValidatedRidge ridge = new CrossValidatedRidge(unseen.rows);
        scoreEach(targets, heldOut, " failed: ", target -> new CrossValidatedScore(target, unseen, ridge, run.folds));
        PredictorRows seen = run.plan.inSample ? new PredictorRows(sighted.get(), run.plan.corpus) : unseen;
        rank = Math.min(rank, Svd.rankOfFloats(seen.rows));
        if (run.plan.inSample) {
            scoreEach(targets, inSample, " failed in sample: ", target -> {
                GlmFit fit = (target.binomial() ? Glm.binomial() : Glm.poisson())
                        .fit(seen.rows, seen.pick(target.counts()), seen.pick(target.sizes()));
                return new InSample(fit.pseudoR2(), fit.aic(), 2 * fit.rank() > fit.observations());
            });
        }
    }

    private <T> void scoreEach(
            List<PredictionTarget> targets, Map<String, T> scores, String failed, Function<PredictionTarget, T> score) {
        Workers.runAll(targets.size(), index -> {
            PredictionTarget target = targets.get(index);
            try {
                scores.put(target.name(), score.apply(target));
            } catch (AreaEmbedException e) {
                failures.add(new Comparison.Note(target.name(), name + failed + e.getMessage()));
            }
        });
    }
}
