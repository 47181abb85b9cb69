package org.areaembed.eval;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.math.Svd;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;
import org.areaembed.regression.HeldOutRidge;

/** Trains one method and scores it on every target. A target that fails has a note in place of its score. */
final class MethodRun {
    /** The paper's Firth regression on all areas. */
    record InSample(double r2, double aic, boolean nearlySaturated) {}

    final String name;
    final boolean trainedInGroups;
    final Map<String, HeldOutScore> heldOut = new ConcurrentHashMap<>();
    final Map<String, InSample> inSample = new ConcurrentHashMap<>();

    /** The least, if the method is trained once for each group of targets. */
    int dimensions = Integer.MAX_VALUE;

    int rank = Integer.MAX_VALUE;
    String description = "";

    private final Map<String, String> heldOutFailures = new ConcurrentHashMap<>();
    private final Map<String, String> inSampleFailures = new ConcurrentHashMap<>();
    private final ComparisonRun run;

    MethodRun(String name, Embedder embedder, ComparisonRun run) {
        this.name = name;
        this.run = run;
        trainedInGroups = run.readsTargets(embedder);
        if (trainedInGroups) {
            // Its columns are the targets themselves: without all of them it is empty, and with them it is circular.
            for (List<Target> group : run.groups()) {
                Features features = train(embedder, run.without(group));
                score(group, features, () -> features);
            }
        } else {
            score(
                    run.task.targets,
                    train(embedder, run.withoutTargets()),
                    () -> new Features(embedder.fit(run.corpus), run.corpus));
        }
    }

    Stream<Comparison.Note> failures() {
        return Stream.concat(notes(heldOutFailures, " failed: "), notes(inSampleFailures, " failed in sample: "));
    }

    private Stream<Comparison.Note> notes(Map<String, String> failures, String link) {
        return new TreeMap<>(failures)
                .entrySet().stream()
                        .map(failure -> new Comparison.Note(failure.getKey(), name + link + failure.getValue()));
    }

    private Features train(Embedder embedder, Corpus blind) {
        AreaVectors vectors = embedder.fit(blind);
        description = vectors.provenance().method();
        dimensions = Math.min(dimensions, vectors.dimensions());
        return new Features(vectors, run.corpus);
    }

    private void score(List<Target> targets, Features blind, Supplier<Features> sighted) {
        HeldOutRidge ridge = HeldOutRidge.on(blind.rows);
        run.forEach(
                targets,
                heldOutFailures,
                target -> heldOut.put(target.name(), new HeldOutScore(target, blind, ridge, run.folds)));
        Features features = run.settings.inSample() ? sighted.get() : blind;
        rank = Math.min(rank, Svd.rankOfFloats(features.rows));
        if (run.settings.inSample()) {
            run.forEach(targets, inSampleFailures, target -> {
                GlmFit fit = (target.binomial() ? Glm.binomial() : Glm.poisson())
                        .threads(1)
                        .fit(features.rows, features.pick(target.counts()), features.pick(target.sizes()));
                inSample.put(
                        target.name(), new InSample(fit.pseudoR2(), fit.aic(), 2 * fit.rank() > fit.observations()));
            });
        }
    }
}
