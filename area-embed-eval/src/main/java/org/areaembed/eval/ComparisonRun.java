package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/** One comparison at work: what its methods share. */
final class ComparisonRun {
    private static final String TASK = "Comparing";
    private static final int FINE_MAP_AREAS = 1000;
    private static final List<Integer> FEWER_PASSES = List.of(15, 6, 3);

    final ComparisonPlan plan;
    final TargetSelection selection;
    final Folds folds;
    final Corpus withoutTargets;

    private ComparisonRun(ComparisonPlan plan, TargetSelection selection) {
        this.plan = plan;
        this.selection = selection;
        folds = new Folds(plan.corpus.graph(), plan.corpus.idsWithPosts(), plan.seed);
        withoutTargets = without(selection.targets);
    }

    static Comparison compare(ComparisonPlan plan, TargetSelection selection, Map<String, Embedder> methods) {
        List<MethodRun> done = new ArrayList<>();
        List<Comparison.Note> failed = new ArrayList<>();
        Workers.report(TASK, 0, methods.size());
        if (!selection.targets.isEmpty()) {
            ComparisonRun run = new ComparisonRun(plan, selection);
            methods.forEach((name, embedder) -> {
                Workers.report(TASK, done.size() + failed.size(), methods.size());
                try {
                    MethodRun scored = new MethodRun(name, embedder, run);
                    done.add(name.equals(Comparison.GEOGRAPHY_ONLY) ? run.bestGeography(scored) : scored);
                } catch (AreaEmbedException | IllegalArgumentException e) {
                    failed.add(new Comparison.Note(name, String.valueOf(e.getMessage())));
                }
            });
        }
        Comparison comparison = new Comparison(plan, selection, done, failed);
        Workers.report(TASK, methods.size(), methods.size());
        return comparison;
    }

    /** The usual passes blur a coarse map into one value, and then even less smoothed noise would show a gain. */
    private MethodRun bestGeography(MethodRun usual) {
        Stream<MethodRun> lighter = FEWER_PASSES.stream()
                .filter(passes -> plan.corpus.graph().size() < FINE_MAP_AREAS)
                .map(passes -> new MethodRun(usual.name, MethodLists.geographyOnly(passes, plan.seed), this));
        return Stream.concat(Stream.of(usual), lighter)
                .max(Comparator.comparingDouble(MethodRun::totalR2))
                .orElseThrow();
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
