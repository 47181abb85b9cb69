package org.areaembed.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** One comparison at work: what its methods share, and the threads that score them. */
final class ComparisonRun {
    private static final String TASK = "Comparing";

    final Corpus corpus;
    final Task task;
    final ComparisonPlan.Settings settings;
    final Folds folds;
    private @Nullable Corpus withoutTargets;

    private ComparisonRun(Corpus corpus, Task task, ComparisonPlan.Settings settings) {
        this.corpus = corpus;
        this.task = task;
        this.settings = settings;
        this.folds = new Folds(corpus, settings.seed());
    }

    static Comparison compare(
            Corpus corpus, Task task, ComparisonPlan.Settings settings, Map<String, Embedder> methods) {
        return Workers.within(settings.threads(), null, () -> {
            ComparisonRun run = new ComparisonRun(corpus, task, settings);
            List<MethodRun> done = new ArrayList<>();
            List<Comparison.Note> failed = new ArrayList<>();
            if (!task.targets.isEmpty()) {
                // A corpus from which words cannot be removed must stop the comparison, and not fail each method.
                run.withoutTargets();
                settings.progress().update(TASK, 0, methods.size());
                methods.forEach((name, embedder) -> {
                    try {
                        done.add(new MethodRun(name, embedder, run));
                    } catch (AreaEmbedException | IllegalArgumentException e) {
                        failed.add(new Comparison.Note(name, String.valueOf(e.getMessage())));
                    }
                    settings.progress().update(TASK, done.size() + failed.size(), methods.size());
                });
            }
            return new Comparison(corpus, task, settings, done, failed);
        });
    }

    Corpus withoutTargets() {
        if (withoutTargets == null) {
            withoutTargets = without(task.targets);
        }
        return withoutTargets;
    }

    Corpus without(List<Target> targets) {
        return corpus.without(
                targets.stream().flatMap(target -> target.tokens().stream()).toList());
    }

    /** Whether the embedder's own list of words holds a word to be predicted. */
    boolean readsTargets(Embedder embedder) {
        Set<String> removed = Set.copyOf(withoutTargets().removedWords());
        return embedder.listedWords().stream()
                .flatMap(word -> corpus.tokenize(word).stream())
                .anyMatch(removed::contains);
    }

    /** The targets dealt into five groups. */
    List<List<Target>> groups() {
        int count = Math.min(Folds.COUNT, task.targets.size());
        int[] order = new Rng(settings.seed(), -2).permutation(task.targets.size());
        return IntStream.range(0, count)
                .mapToObj(group -> IntStream.iterate(group, index -> index < order.length, index -> index + count)
                        .mapToObj(index -> task.targets.get(order[index]))
                        .toList())
                .toList();
    }

    void forEach(List<Target> targets, Map<String, String> failures, Consumer<Target> action) {
        Workers.runAll(targets.size(), index -> {
            try {
                action.accept(targets.get(index));
            } catch (AreaEmbedException e) {
                failures.put(targets.get(index).name(), String.valueOf(e.getMessage()));
            }
        });
    }
}
