package org.areaembed.eval;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The methods and settings of a comparison, which {@code on} runs. Immutable; each setter returns a copy. */
public final class ComparisonPlan {
    record Settings(long seed, int threads, double areaShare, boolean inSample, boolean exposure, Progress progress) {}

    /** Methods that are made when the comparison runs. The variants are its targets, if those are variants. */
    private interface Entry {
        Map<String, Embedder> methods(Settings settings, @Nullable Variants targets);
    }

    private final Corpus corpus;
    private final List<Entry> entries;
    private final boolean hasBaselines;
    private final Settings settings;

    ComparisonPlan(Corpus corpus) {
        this(
                corpus,
                List.of(),
                false,
                new Settings(1, Workers.available(), UsableVariants.DEFAULT_AREA_SHARE, true, true, Progress.silent()));
    }

    private ComparisonPlan(Corpus corpus, List<Entry> entries, boolean hasBaselines, Settings settings) {
        this.corpus = corpus;
        this.entries = entries;
        this.hasBaselines = hasBaselines;
        this.settings = settings;
        // A name used twice fails on the line that adds it.
        methods(null);
    }

    /** Adds a method. It is trained on the corpus that it is given, which lacks the words to be predicted. */
    public ComparisonPlan add(String name, Embedder embedder) {
        return with((ignored, targets) -> Map.of(name, embedder));
    }

    /** Adds "constant", "coordinates" and "random". Every comparison has "geography only". */
    public ComparisonPlan withBaselines() {
        return new ComparisonPlan(corpus, entries, true, settings);
    }

    /**
     * Adds the baselines and the methods of Rosenfeld and Hinrichs (2023), except for BERTLEF. MVP uses the variants that
     * are compared, and is left out of a comparison on dialects.
     */
    public ComparisonPlan withPaperMethods() {
        return with((chosen, targets) -> MethodLists.ofPaper(targets, chosen)).withBaselines();
    }

    /** The same, with MVP on these variant sets. */
    public ComparisonPlan withPaperMethods(Variants setsForMvp) {
        return with((chosen, targets) -> MethodLists.ofPaper(setsForMvp, chosen))
                .withBaselines();
    }

    /**
     * For each number n of smoothing passes, adds "retrofitted n", "geography n" and "alternating n", which trains for n
     * epochs with a pass after each.
     */
    public ComparisonPlan withSmoothingSweep(PvDbow pvDbow, int... passes) {
        Check.atLeast("The number of values for passes", passes.length, 1);
        List<Integer> counts = Arrays.stream(passes)
                .mapToObj(count -> Check.atLeast("passes", count, 1))
                .toList();
        return with((chosen, targets) -> MethodLists.sweep(pvDbow, counts, chosen.seed));
    }

    /** For the folds, the bootstrap, the baselines and the paper's methods; 1 by default. */
    public ComparisonPlan seed(long seed) {
        return with(new Settings(
                seed, settings.threads, settings.areaShare, settings.inSample, settings.exposure, settings.progress));
    }

    /** All processors by default. The number never changes the result. */
    public ComparisonPlan threads(int threads) {
        return with(new Settings(
                settings.seed,
                Check.atLeast("threads", threads, 1),
                settings.areaShare,
                settings.inSample,
                settings.exposure,
                settings.progress));
    }

    /**
     * The share of the areas with posts that must use a pair or a dialect's terms, and never fewer than 10. The default,
     * 0.0625, is the paper's 500 of some 8,000. Each form of a pair needs half as many, and a dialect four
     * times as many uses.
     */
    public ComparisonPlan minAreaShare(double share) {
        return with(new Settings(
                settings.seed,
                settings.threads,
                Check.range("minAreaShare", share, 0, 1),
                settings.inSample,
                settings.exposure,
                settings.progress));
    }

    /** Leaves out the paper's in-sample scores, which need a second training and a Firth fit for each target. */
    public ComparisonPlan withoutInSample() {
        return with(new Settings(
                settings.seed, settings.threads, settings.areaShare, false, settings.exposure, settings.progress));
    }

    /** Models a dialect's raw count, and not its count per post. Vectors then score for knowing an area's size. */
    public ComparisonPlan withoutExposure() {
        return with(new Settings(
                settings.seed, settings.threads, settings.areaShare, settings.inSample, false, settings.progress));
    }

    public ComparisonPlan progress(Progress listener) {
        return with(new Settings(
                settings.seed, settings.threads, settings.areaShare, settings.inSample, settings.exposure, listener));
    }

    /** Lexical variation: a binomial regression of each pair's choice. */
    public Comparison on(Variants variants) {
        return ComparisonRun.compare(
                corpus, Task.ofVariants(variants, corpus, settings.areaShare), settings, methods(variants));
    }

    /** Dialect areas: a Poisson regression of each dialect's count of terms. */
    public Comparison on(DialectTerms terms) {
        return ComparisonRun.compare(
                corpus, Task.ofDialects(terms, corpus, settings.areaShare, settings.exposure), settings, methods(null));
    }

    @Override
    public String toString() {
        return "A plan to compare " + String.join(", ", methods(null).keySet()) + "; run it with on(...)";
    }

    private Map<String, Embedder> methods(@Nullable Variants targets) {
        Map<String, Embedder> all = new LinkedHashMap<>();
        all.put(Comparison.GEOGRAPHY_ONLY, MethodLists.geographyOnly(50, settings.seed));
        if (hasBaselines) {
            all.putAll(MethodLists.baselines(settings.seed));
        }
        for (Entry entry : entries) {
            entry.methods(settings, targets).forEach((name, embedder) -> {
                if (all.put(name, embedder) != null) {
                    throw new IllegalArgumentException(
                            "Two methods are named " + Text.quote(name) + ". Give yours another name.");
                }
            });
        }
        return all;
    }

    private ComparisonPlan with(Entry entry) {
        return new ComparisonPlan(
                corpus, Stream.concat(entries.stream(), Stream.of(entry)).toList(), hasBaselines, settings);
    }

    private ComparisonPlan with(Settings changed) {
        return new ComparisonPlan(corpus, entries, hasBaselines, changed);
    }
}
