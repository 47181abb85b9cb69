package org.areaembed.demographic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * Measures how much better a tool does on one set of posts than on another. The interval comes from resampling whole authors,
 * on both sides at once, so posts of one author, or the two halves of a pair given one author, stay together. Immutable.
 *
 * <pre>{@code
 * Disparity disparity = DisparityAudit.create().run(
 *         posts.filter("without soda", post -> post.text().contains("soda")),
 *         posts.filter("without pop", post -> post.text().contains("pop")),
 *         post -> Score.of(post.text().length() < 50));
 * }</pre>
 */
public final class DisparityAudit extends Computation<DisparityAudit> {
    private int resamples = 10_000;
    private long seed = 1;
    private List<String> names = List.of();

    private DisparityAudit() {}

    /** {@return the audit with 10,000 resamples, as Blodgett, Green and O'Connor (2016) have} */
    public static DisparityAudit create() {
        return new DisparityAudit();
    }

    /**
     * Sets the size of the bootstrap.
     *
     * @param resamples from 200 to ten million; 10,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public DisparityAudit resamples(int resamples) {
        return with(copy -> copy.resamples = Check.range("resamples", resamples, 200, 10_000_000));
    }

    /**
     * Seeds the bootstrap.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public DisparityAudit seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Names the two sets in the result. By default each is called by its source and filters.
     *
     * @param first such as "posts in the dialect"
     * @param second such as "standard posts"
     * @return a copy with this setting
     */
    public DisparityAudit names(String first, String second) {
        return with(copy -> copy.names = List.of(first, second));
    }

    /**
     * Scores two sets of posts, and compares them. A post without an author has an author of its own.
     *
     * @param first one set
     * @param second the other
     * @param scoreOf how the tool did on a post; it is called once for each, on the caller's thread
     * @return both scores, and the gap between them
     * @throws AreaEmbedException if a set has scores from fewer than ten authors
     */
    public Disparity run(Posts first, Posts second, Function<Post, Score> scoreOf) {
        return compute(() -> compare(first, second, scoreOf));
    }

    private Disparity compare(Posts first, Posts second, Function<Post, Score> scoreOf) {
        // For each author: what was earned and possible on the first side, and then on the second.
        Map<Object, double[]> byAuthor = new LinkedHashMap<>();
        long[] posts = new long[2];
        for (int side = 0; side < 2; side++) {
            int at = 2 * side;
            (side == 0 ? first : second).forEach(post -> {
                Score score = scoreOf.apply(post);
                double[] sums = byAuthor.computeIfAbsent(
                        post.author().<Object>map(author -> author).orElseGet(Object::new), author -> new double[4]);
                sums[at] += score.earned();
                sums[at + 1] += score.possible();
                posts[at / 2]++;
            });
            long authors =
                    byAuthor.values().stream().filter(sums -> sums[at + 1] > 0).count();
            if (authors < 10) {
                throw new AreaEmbedException(
                        "An interval needs scores from ten authors, or posts without one, on each side, but the "
                                + (side == 0 ? "first" : "second") + " has " + authors + ".");
            }
        }
        double[][] authors = byAuthor.values().toArray(double[][]::new);
        double[] all = sum(authors, author -> author);
        Interval gap = Intervals.bootstrap(gapOf(all), resamples, resample -> {
            Rng random = new Rng(seed, resample);
            return gapOf(sum(authors, draw -> random.nextInt(authors.length)));
        });
        String input = Hashes.fingerprint(out -> byAuthor.values().forEach(out::putDoubles));
        List<String> sides = names.isEmpty() ? List.of(Text.describe(first), Text.describe(second)) : names;
        Provenance made = Provenance.of(toString(), input);
        return new Disparity(
                sides.get(0), all[0] / all[1], posts[0], sides.get(1), all[2] / all[3], posts[1], gap, made);
    }

    @Override
    public String toString() {
        return "DisparityAudit(resamples=" + resamples + ", seed=" + seed + ")";
    }

    private static double[] sum(double[][] authors, IntUnaryOperator pick) {
        double[] sums = new double[4];
        for (int draw = 0; draw < authors.length; draw++) {
            Dense.addOne(sums, 0, authors[pick.applyAsInt(draw)], 1);
        }
        return sums;
    }

    private static double gapOf(double[] sums) {
        return sums[0] / sums[1] - sums[2] / sums[3];
    }
}
