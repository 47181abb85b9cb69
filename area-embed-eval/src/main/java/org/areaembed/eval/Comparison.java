package org.areaembed.eval;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Coverage;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;

/**
 * How well each method's vectors predict variant choices or dialect terms in areas that the regression has not seen,
 * after training without those words. Each person counts in one area, so no fold shares a person with another. It prints as a table, the best method first. Immutable.
 */
public final class Comparison {
    /** Random vectors after 50 passes of retrofitting: they know where an area is, and nothing of its language. */
    public static final String GEOGRAPHY_ONLY = "geography only";

    /** Something to know about a pair, a dialect or a method. */
    public record Note(String name, String reason) {
        @Override
        public String toString() {
            return name + ": " + reason;
        }
    }

    final Task task;
    final String basis;
    final ComparisonPlan.Settings settings;
    final List<String> fittedByAll;
    final List<String> scoredInBlocks;
    final List<MethodRun> done;

    private final AreaGraph graph;
    private final double[] posts;
    private final Set<String> fewAuthors;
    private final String input;
    private final Map<String, MethodRun> runs = new HashMap<>();
    private final List<Note> failedMethods;
    private final List<Note> failures;
    private final List<String> targets;
    private final List<MethodScore> scores;

    Comparison(
            Corpus corpus,
            Task task,
            ComparisonPlan.Settings settings,
            List<MethodRun> done,
            List<Note> failedMethods) {
        this.task = task;
        this.settings = settings;
        this.failedMethods = List.copyOf(failedMethods);
        graph = corpus.graph();
        posts = corpus.ids().stream().mapToDouble(corpus::postCount).toArray();
        fewAuthors = corpus.ids().stream().filter(corpus::hasFewAuthors).collect(Collectors.toSet());
        basis = corpus.people().basis();
        input = corpus.fingerprint();
        done.forEach(run -> runs.put(run.name, run));
        failures = done.stream().flatMap(MethodRun::failures).toList();
        targets = task.targets.stream()
                .map(Target::name)
                .filter(name -> done.stream().allMatch(run -> run.heldOut.containsKey(name)))
                .toList();
        fittedByAll = targets.stream()
                .filter(name -> done.stream().allMatch(run -> run.inSample.containsKey(name)))
                .toList();
        this.done = done;
        scoredInBlocks = targets.stream()
                .filter(name ->
                        done.stream().noneMatch(run -> Double.isNaN(requireNonNull(run.heldOut.get(name)).blockR2)))
                .toList();
        scores = targets.isEmpty()
                ? List.of()
                : done.stream()
                        .map(this::summarize)
                        .sorted(Comparator.comparingDouble(MethodScore::heldOutR2)
                                .reversed())
                        .toList();
    }

    /** Starts a plan: add methods, and run it with {@code on}. */
    public static ComparisonPlan of(Corpus corpus) {
        return new ComparisonPlan(corpus);
    }

    /** One row for each method, the best first. Empty if nothing could be scored. */
    public List<MethodScore> scores() {
        return scores;
    }

    public MethodScore score(String method) {
        MethodRun run = run(method);
        return scores.stream()
                .filter(score -> score.method().equals(run.name))
                .findFirst()
                .orElseThrow();
    }

    /** 1 - deviance / null deviance on held-out areas, under random folds, averaged over {@link #targets()}. */
    public double heldOutR2(String method) {
        return score(method).heldOutR2();
    }

    /** The pairs or dialects that every method scored, over which the means are taken. */
    public List<String> targets() {
        return targets;
    }

    /** A method's result for each pair or dialect that had enough data. */
    public List<TargetScore> targetScores(String method) {
        MethodRun run = run(method);
        return task.targets.stream()
                .map(target -> {
                    HeldOutScore held = run.heldOut.get(target.name());
                    MethodRun.InSample fit = run.inSample.getOrDefault(
                            target.name(), new MethodRun.InSample(Double.NaN, Double.NaN, false));
                    return new TargetScore(
                            method,
                            target.name(),
                            target.uses(),
                            target.areas(),
                            held == null ? Double.NaN : held.r2,
                            held == null ? Double.NaN : held.blockR2,
                            fit.r2(),
                            fit.aic());
                })
                .toList();
    }

    /**
     * Each area's held-out prediction: the share of a pair's first form (of a larger set's commonest), or a dialect's uses
     * per post. A pair is named by its forms, as in "soda/pop".
     */
    public AreaValues predictions(String method, String target) {
        HeldOutScore score = run(method).heldOut.get(target);
        if (score == null) {
            throw new IllegalArgumentException(Stream.concat(task.skipped.stream(), failures.stream())
                    .filter(note -> note.name.equals(target))
                    .map(Note::toString)
                    .findFirst()
                    .orElseGet(() -> Check.unknown(task.noun, target, targets)));
        }
        String outcome = task.targets.stream()
                .filter(each -> each.name().equals(target))
                .findFirst()
                .orElseThrow()
                .outcome();
        return new AreaValues(
                        target + ", predicted " + outcome + " (held-out R² " + Text.decimal("%.2f", score.r2) + ")",
                        graph,
                        IntStream.range(0, graph.size())
                                .mapToDouble(area -> score.predictions[area])
                                .toArray())
                .withEvidence(posts, "post", Coverage.ENOUGH_POSTS)
                .withFewAuthors(fewAuthors::contains)
                .asModeled();
    }

    /** The pairs or dialects that were not tried, with the reason. */
    public List<Note> skipped() {
        return List.copyOf(task.skipped);
    }

    /** The fits that failed, by pair or dialect. Each such target is left out of that mean for all methods. */
    public List<Note> failures() {
        return failures;
    }

    /** The methods that could not be trained, with the reason. */
    public List<Note> failedMethods() {
        return failedMethods;
    }

    /** The dialects whose counts may mislead, such as those that one term dominates. */
    public List<Note> flagged() {
        return List.copyOf(task.flagged);
    }

    /** True if nothing was scored, or if most dialects were not. Lists of pairs are made to be filtered. */
    public boolean isTooThin() {
        return targets.isEmpty() || (!task.targets.get(0).binomial() && task.skipped.size() > targets.size());
    }

    /** The settings, library version and corpus that made this result. Each row describes its own method. */
    public String provenance() {
        return "Comparison(seed=" + settings.seed() + ", minAreaShare=" + Text.number(settings.areaShare())
                + (settings.exposure() ? "" : ", without exposure") + "); " + basis + "; area-embed "
                + Provenance.of("", "").libraryVersion()
                + "; corpus "
                + input;
    }

    /** Writes the table as CSV, one row for each method. */
    public void save(Path file) {
        ComparisonFiles.writeMethods(this, file);
    }

    /** Writes a CSV row for each method and pair or dialect, and one for each skip, flag and failure. */
    public void saveTargets(Path file) {
        ComparisonFiles.writeTargets(this, file);
    }

    /** Writes a method's predictions as CSV, with a row for each area and a column for each of {@link #targets()}. The last two say
     * whether the area has no posts, so that its row is borrowed, and whether it is thin. */
    public void savePredictions(String method, Path file) {
        ComparisonFiles.writePredictions(this, method, graph.ids(), file);
    }

    /** A box plot for each method, of its held-out scores on the pairs or dialects. */
    public Picture boxPlots() {
        return ComparisonCharts.boxPlots(this);
    }

    /** The score and the rank against the passes of a {@linkplain ComparisonPlan#withSmoothingSweep smoothing sweep}. */
    public Picture sweepChart() {
        return ComparisonCharts.sweep(this);
    }

    @Override
    public String toString() {
        return ComparisonText.of(this);
    }

    private MethodRun run(String method) {
        for (Note failed : failedMethods) {
            if (failed.name.equals(method)) {
                throw new AreaEmbedException("The method " + Text.quote(method) + " failed: " + failed.reason);
            }
        }
        if (targets.isEmpty()) {
            throw new AreaEmbedException("There is no score.\n" + this);
        }
        MethodRun run = runs.get(method);
        if (run == null) {
            throw new IllegalArgumentException(Check.unknown("method", method, runs.keySet()));
        }
        return run;
    }

    private MethodScore summarize(MethodRun run) {
        List<HeldOutScore> held = heldOutOf(run);
        List<HeldOutScore> baseline = heldOutOf(requireNonNull(runs.get(GEOGRAPHY_ONLY)));
        List<MethodRun.InSample> fits = fittedByAll.stream()
                .map(name -> requireNonNull(run.inSample.get(name)))
                .toList();
        return new MethodScore(
                run.name,
                mean(held, score -> score.r2),
                BlockBootstrap.of(
                        held.get(0).deviances.length,
                        List.of(blocks -> HeldOutScore.meanGain(held, baseline, blocks)),
                        settings.seed()),
                mean(scoredInBlocks, name -> requireNonNull(run.heldOut.get(name)).blockR2),
                mean(fits, MethodRun.InSample::r2),
                mean(fits, MethodRun.InSample::aic),
                run.inSample.size(),
                run.rank,
                run.dimensions,
                run.description);
    }

    private List<HeldOutScore> heldOutOf(MethodRun run) {
        return targets.stream()
                .map(name -> requireNonNull(run.heldOut.get(name)))
                .toList();
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).average().orElse(Double.NaN);
    }
}
