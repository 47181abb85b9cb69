package org.areaembed.eval;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import org.areaembed.AreaEmbedException;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;

/** One method, trained for every target, and its scores. A target that fails has a note in place of its score. */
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

    /** By target. Each is dropped once it has been scored, since a result must not hold on to the vectors. */
    private final Map<String, VectorModel> models = new ConcurrentHashMap<>();

    /** The spatial model, which has no vectors. */
    MethodRun() {
        name = Comparison.SPATIAL_MODEL;
        trainedInGroups = false;
        dimensions = 0;
        rank = 0;
        description = "ShareModel on place alone";
    }

    /** Trains the method, and scores it in sample. */
    MethodRun(String name, Embedder embedder, ComparisonRun run) {
        this.name = name;
        trainedInGroups = run.readsTargets(embedder);
        if (trainedInGroups) {
            // Its columns are the targets themselves: without all of them it is empty, and with them it is circular.
            for (List<PredictionTarget> group : run.groups()) {
                AreaVectors blind = trainWithout(group, embedder, run);
                prepare(group, blind, () -> blind, run);
            }
        } else {
            prepare(run.selection.targets, embedder.fit(run.withoutTargets), () -> embedder.fit(run.plan.corpus), run);
        }
    }

    void scoreHeldOut(PredictionTarget target, SpatialBaseline.Fits spatial, Folds folds) {
        VectorModel model = requireNonNull(models.remove(target.name()));
        attempt(target, heldOut, " failed: ", () -> model.score(target, spatial, folds));
    }

    /** For a target that the spatial model could not fit. */
    void giveUp(PredictionTarget target) {
        models.remove(target.name());
    }

    double totalR2() {
        return heldOut.values().stream().mapToDouble(score -> score.r2).sorted().sum();
    }

    TargetScore scoreOf(PredictionTarget target) {
        CrossValidatedScore held = heldOut.get(target.name());
        InSample fit = inSample.getOrDefault(target.name(), new InSample(Double.NaN, Double.NaN, false));
        double r2 = held == null ? Double.NaN : held.r2;
        double blockR2 = held == null ? Double.NaN : held.blockR2;
        double combinedR2 = held == null ? Double.NaN : held.combinedR2;
        return new TargetScore(
                name, target.name(), target.uses(), target.areas(), r2, blockR2, fit.r2, fit.aic, combinedR2);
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

    private void prepare(
            List<PredictionTarget> targets, AreaVectors blind, Supplier<AreaVectors> sighted, ComparisonRun run) {
        description = blind.provenance().method();
        dimensions = Math.min(dimensions, blind.dimensions());
        PredictorRows unseen = new PredictorRows(blind, run.plan.corpus);
        VectorModel model = new VectorModel(unseen, PredictionTarget.usualSizes(targets));
        targets.forEach(target -> models.put(target.name(), model));
        PredictorRows seen = run.plan.inSample ? new PredictorRows(sighted.get(), run.plan.corpus) : unseen;
        rank = Math.min(rank, Svd.rankOfFloats(seen.rows));
        if (run.plan.inSample) {
            Workers.runAll(targets.size(), index -> {
                PredictionTarget target = targets.get(index);
                attempt(target, inSample, " failed in sample: ", () -> {
                    GlmFit fit = (target.binomial() ? Glm.binomial() : Glm.poisson())
                            .fit(seen.rows, seen.pick(target.counts()), seen.pick(target.sizes()));
                    return new InSample(fit.pseudoR2(), fit.aic(), 2 * fit.rank() > fit.observations());
                });
            });
        }
    }

    private <T> void attempt(PredictionTarget target, Map<String, T> scores, String failed, Supplier<T> score) {
        try {
            scores.put(target.name(), score.get());
        } catch (AreaEmbedException e) {
            failures.add(new Comparison.Note(target.name(), name + failed + e.getMessage()));
        }
    }
}
