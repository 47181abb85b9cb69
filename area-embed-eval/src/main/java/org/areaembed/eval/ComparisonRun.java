package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/**
 * One comparison at work. It trains all methods first and then takes one target at a time, so that the methods share the spatial
 * model's fits, and those need not be kept.
 */
final class ComparisonRun {
    private static final String TASK = "Comparing";
    private static final int TARGETS_OF_A_THREAD = 8;
    private static final int FINE_MAP_AREAS = 1000;
    private static final List<Integer> FEWER_PASSES = List.of(15, 6, 3);

    final ComparisonPlan plan;
    final TargetSelection selection;
    final Folds folds;
    final Corpus withoutTargets;

    private final SpatialBaseline baseline;

    /** The areas with posts and their neighbors, for which the spatial model's predictions are kept. */
    private final int[] nearPosts;

    private final MethodRun spatial = new MethodRun();
    private final List<MethodRun> trained = new ArrayList<>();
    private final List<Comparison.Note> failed = new ArrayList<>();

    private ComparisonRun(ComparisonPlan plan, TargetSelection selection) {
        this.plan = plan;
        this.selection = selection;
        folds = new Folds(plan.corpus.graph(), plan.corpus.idsWithPosts(), plan.seed);
        withoutTargets = without(selection.targets);
        baseline = new SpatialBaseline(plan.corpus);
        nearPosts =
                plan
                        .corpus
                        .graph()
                        .within(
                                1,
                                area -> plan.corpus.postCount(plan.corpus.ids().get(area)) > 0)
                        .stream()
                        .toArray();
    }

    static Comparison compare(ComparisonPlan plan, TargetSelection selection, Map<String, Embedder> methods) {
        int steps = methods.size() + selection.targets.size();
        Workers.report(TASK, 0, steps);
        Comparison comparison = selection.targets.isEmpty()
                ? new Comparison(plan, selection, List.of(), List.of())
                : new ComparisonRun(plan, selection).run(methods, steps);
        Workers.report(TASK, steps, steps);
        return comparison;
    }

    private Comparison run(Map<String, Embedder> methods, int steps) {
        int done = 0;
        for (Map.Entry<String, Embedder> method : methods.entrySet()) {
            Workers.report(TASK, done++, steps);
            train(method.getKey(), method.getValue());
        }
        List<PredictionTarget> targets = selection.targets;
        int batch = TARGETS_OF_A_THREAD * Math.min(targets.size(), Workers.available());
        for (int start = 0; start < targets.size(); start += batch) {
            Workers.report(TASK, done + start, steps);
            List<PredictionTarget> some = targets.subList(start, Math.min(targets.size(), start + batch));
            Workers.runAll(some.size(), index -> score(some.get(index)));
        }
        Map<String, MethodRun> best = new LinkedHashMap<>(Map.of(spatial.name, spatial));
        trained.forEach(
                run -> best.merge(run.name, run, BinaryOperator.maxBy(Comparator.comparingDouble(MethodRun::totalR2))));
        return new Comparison(plan, selection, List.copyOf(best.values()), failed);
    }

    private void train(String name, Embedder embedder) {
        try {
            trained.add(new MethodRun(name, embedder, this));
            // The usual passes blur a coarse map into one value, so the best of several stands for this baseline.
            if (name.equals(Comparison.GEOGRAPHY_ONLY) && plan.corpus.graph().size() < FINE_MAP_AREAS) {
                FEWER_PASSES.forEach(
                        passes -> trained.add(new MethodRun(name, MethodLists.geographyOnly(passes, plan.seed), this)));
            }
        } catch (AreaEmbedException | IllegalArgumentException e) {
            failed.add(new Comparison.Note(name, String.valueOf(e.getMessage())));
        }
    }

    private void score(PredictionTarget target) {
        try {
            SpatialBaseline.Fits fits = baseline.new Fits(target, folds.random);
            Supplier<double[]> inBlocks = () -> baseline.new Fits(target, folds.ofBlocks).predictors;
            spatial.heldOut.put(
                    target.name(),
                    new CrossValidatedScore(target, folds, nearPosts, fits.predictors, fits.predictors, inBlocks));
            trained.forEach(run -> run.scoreHeldOut(target, fits, folds));
        } catch (AreaEmbedException e) {
            spatial.failures.add(new Comparison.Note(target.name(), spatial.name + " failed: " + e.getMessage()));
            trained.forEach(run -> run.giveUp(target));
        }
    }

    Corpus without(List<PredictionTarget> targets) {
        return plan.corpus.without(
                targets.stream().flatMap(target -> target.tokens().stream()).toList());
    }

    /** Whether the embedder's own list of words holds a word to be predicted. */
    boolean readsTargets(Embedder embedder) {
        return embedder.listedWords().stream()
                .flatMap(this::tokensOf)
                .anyMatch(Set.copyOf(withoutTargets.removedWords())::contains);
    }

    private Stream<String> tokensOf(String form) {
        try {
            return plan.corpus.tokensOf(form).stream();
        } catch (IllegalArgumentException neverCounted) {
            return Stream.of();
        }
    }

    /** The targets dealt into five groups. */
    List<List<PredictionTarget>> groups() {
        int count = Math.min(Folds.COUNT, selection.targets.size());
        int[] order = new Rng(plan.seed, -2).permutation(selection.targets.size());
        return IntStream.range(0, count)
                .mapToObj(group -> IntStream.iterate(group, index -> index < order.length, index -> index + count)
                        .mapToObj(index -> selection.targets.get(order[index]))
                        .toList())
                .toList();
    }
}
