package org.areaembed.demographic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;

/**
 * Trains the mixed-membership model of Blodgett, Green and O'Connor (2016) by collapsed Gibbs sampling. Each group has one
 * distribution over words, and a message's mixture is Dirichlet about its author's demographics. It runs a fixed number of
 * sweeps on one thread, each costing tokens × groups, and averages the counts of the last 50. Immutable.
 *
 * <pre>{@code
 * DemographicPosts linked = DemographicPosts.of(areas.place(posts), areas.table(), "pct_black", "pct_white");
 * DemographicModel model = DemographicTrainer.create().seed(7).fit(linked);
 * }</pre>
 */
public final class DemographicTrainer extends Computation<DemographicTrainer> {
    private static final int AVERAGED = 50;

    private int sweeps = 150;
    private int fewestAuthors = Privacy.FEWEST_PEOPLE;
    private double concentration = 1;
    private long seed = 1;

    private DemographicTrainer() {}

    /** {@return the trainer with its default settings} */
    public static DemographicTrainer create() {
        return new DemographicTrainer();
    }

    /**
     * Sets how often every token's group is drawn anew. With under 100 sweeps, the last half is averaged.
     *
     * @param sweeps at least 2; 150 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 2
     */
    public DemographicTrainer sweeps(int sweeps) {
        return with(copy -> copy.sweeps = Check.atLeast("sweeps", sweeps, 2));
    }

    /**
     * Sets how many authors a word needs. The other words, and handles and links, count as one unknown word.
     *
     * @param authors 3 by default, and no fewer
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 3
     */
    public DemographicTrainer fewestAuthors(int authors) {
        return with(copy -> copy.fewestAuthors = Check.atLeast("fewestAuthors", authors, Privacy.FEWEST_PEOPLE));
    }

    /**
     * Sets how many tokens the author's demographics are worth in each message.
     *
     * @param alpha the total weight of the Dirichlet prior, from 0.001 to a million; 1 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the weight is out of range
     */
    public DemographicTrainer concentration(double alpha) {
        return with(copy -> copy.concentration = Check.range("concentration", alpha, 1e-3, 1e6));
    }

    /**
     * Seeds the sampler.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public DemographicTrainer seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Learns each group's distribution over words.
     *
     * @param posts with their authors' demographics
     * @return the model
     * @throws AreaEmbedException if no word has enough authors, or there are over two billion tokens
     */
    public DemographicModel fit(DemographicPosts posts) {
        return compute(() -> train(posts));
    }

    private DemographicModel train(DemographicPosts posts) {
        // The commonest first, so that their counts share the cache.
        IntStream listable =
                IntStream.range(0, posts.words.size()).filter(word -> posts.isListable(word, fewestAuthors));
        int[] kept = Order.falling(listable, word -> posts.authorsOfWord[word]).toArray();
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
            report("Gibbs sampling", sweep - 1, sweeps);
            sampler.sweep();
            for (int cell = 0; sweep > sweeps - averaged && cell < counts.length; cell++) {
                counts[cell] += (double) sampler.counts[cell] / averaged;
            }
        }
        report("Gibbs sampling", sweeps, sweeps);
        List<String> vocabulary = Arrays.stream(kept).mapToObj(posts.words::get).toList();
        GroupWords words = new GroupWords(vocabulary, counts, posts.groups.size(), false);
        return new DemographicModel(
                posts.groups, words, posts.tokenizer, 1, Provenance.of(toString(), posts.fingerprint()));
    }

    @Override
    public String toString() {
        return "DemographicTrainer(sweeps=" + sweeps + ", fewestAuthors=" + fewestAuthors + ", concentration="
                + Text.number(concentration) + ", seed=" + seed + ")";
    }
}
