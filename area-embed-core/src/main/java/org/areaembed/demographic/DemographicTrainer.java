package org.areaembed.demographic;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;

/**
 * Trains the mixed-membership model of Blodgett, Green and O'Connor (2016) by collapsed Gibbs sampling. Each group has one
 * distribution over words, and a message's mixture is Dirichlet about its author's demographics. It runs a fixed number of
 * sweeps on one thread, each costing tokens × groups, and averages the counts of the last 50. Immutable.
 */
public final class DemographicTrainer {
    private static final int AVERAGED = 50;

    private final int sweeps;
    private final int fewestAuthors;
    private final double concentration;
    private final long seed;
    private final Progress progress;

    private DemographicTrainer(int sweeps, int fewestAuthors, double concentration, long seed, Progress progress) {
        this.sweeps = sweeps;
        this.fewestAuthors = fewestAuthors;
        this.concentration = concentration;
        this.seed = seed;
        this.progress = progress;
    }

    public static DemographicTrainer create() {
        return new DemographicTrainer(150, Privacy.FEWEST_PEOPLE, 1, 1, Progress.silent());
    }

    /** 150 by default. With under 100, the last half is averaged. */
    public DemographicTrainer sweeps(int sweeps) {
        return new DemographicTrainer(Check.atLeast("sweeps", sweeps, 2), fewestAuthors, concentration, seed, progress);
    }

    /** Words of fewer authors, and handles and links, count as one unknown word. It is 3 by default, and no less. */
    public DemographicTrainer fewestAuthors(int authors) {
        return new DemographicTrainer(
                sweeps, Check.atLeast("fewestAuthors", authors, Privacy.FEWEST_PEOPLE), concentration, seed, progress);
    }

    /** How many tokens the author's demographics are worth in each message; 1 by default. */
    public DemographicTrainer concentration(double alpha) {
        return new DemographicTrainer(
                sweeps, fewestAuthors, Check.range("concentration", alpha, 1e-3, 1e6), seed, progress);
    }

    /** 1 by default. */
    public DemographicTrainer seed(long seed) {
        return new DemographicTrainer(sweeps, fewestAuthors, concentration, seed, progress);
    }

    public DemographicTrainer progress(Progress listener) {
        return new DemographicTrainer(sweeps, fewestAuthors, concentration, seed, listener);
    }

    public DemographicModel fit(DemographicPosts posts) {
        // The commonest first, so that their counts share the cache.
        int[] kept = IntStream.range(0, posts.words.size())
                .filter(word -> posts.isListable(word, fewestAuthors))
                .boxed()
                .sorted(Comparator.comparingInt(word -> -posts.authorsOfWord[word]))
                .mapToInt(Integer::intValue)
                .toArray();
        if (kept.length == 0) {
            throw new AreaEmbedException(
                    "No word has " + fewestAuthors + " authors, so there is nothing to learn from " + posts + ".");
        }
        int[] renumbered = new int[posts.words.size()];
        Arrays.fill(renumbered, kept.length);
        IntStream.range(0, kept.length).forEach(number -> renumbered[kept[number]] = number);
        GibbsSampler sampler = new GibbsSampler(posts, renumbered, kept.length + 1, concentration, seed);
        int averaged = Math.min(AVERAGED, sweeps / 2);
        double[] counts = new double[sampler.counts.length];
        for (int sweep = 1; sweep <= sweeps; sweep++) {
            Workers.stopIfInterrupted();
            sampler.sweep();
            for (int cell = 0; sweep > sweeps - averaged && cell < counts.length; cell++) {
                counts[cell] += (double) sampler.counts[cell] / averaged;
            }
            progress.update("Gibbs sampling", sweep, sweeps);
        }
        return new DemographicModel(
                posts.groups,
                new GroupWords(
                        Arrays.stream(kept).mapToObj(posts.words::get).toList(), counts, posts.groups.size(), false),
                posts.tokenizer,
                1,
                Provenance.of(toString(), posts.fingerprint()));
    }

    @Override
    public String toString() {
        return "DemographicTrainer(sweeps=" + sweeps + ", fewestAuthors=" + fewestAuthors + ", concentration="
                + Text.number(concentration) + ", seed=" + seed + ")";
    }
}
