package org.areaembed.demographic;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * Measures how much better a tool does on one set of posts than on another. The interval comes from resampling whole authors,
 * on both sides at once, so posts of one author, or the two halves of a pair given one author, stay together. Immutable.
 */
public final class DisparityAudit {
    private final int resamples;
    private final long seed;

    /** Each side's score and posts, and the first's score less the second's with its 95% percentile interval. */
    public record Result(
            double first, long firstPosts, double second, long secondPosts, double gap, double low, double high) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%.3f on %,d posts against %.3f on %,d: a gap of %+.3f [%+.3f, %+.3f]",
                    first,
                    firstPosts,
                    second,
                    secondPosts,
                    gap,
                    low,
                    high);
        }
    }

    private DisparityAudit(int resamples, long seed) {
        this.resamples = resamples;
        this.seed = seed;
    }

    /** 10,000 resamples, as in the paper. */
    public static DisparityAudit create() {
        return new DisparityAudit(10_000, 1);
    }

    public DisparityAudit resamples(int resamples) {
        return new DisparityAudit(Check.range("resamples", resamples, 200, 10_000_000), seed);
    }

    /** 1 by default. */
    public DisparityAudit seed(long seed) {
        return new DisparityAudit(resamples, seed);
    }

    public Result run(Posts first, Posts second, Function<Post, Score> scoreOf) {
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
                        "An interval needs scores from ten authors or unsigned posts on each side, but the "
                                + (side == 0 ? "first" : "second") + " has " + authors + ".");
            }
        }
        double[][] authors = byAuthor.values().toArray(double[][]::new);
        double[] gaps = new double[resamples];
        Workers.runAll(resamples, resample -> {
            Rng random = new Rng(seed, resample);
            gaps[resample] = gapOf(sum(authors, draw -> random.nextInt(authors.length)));
        });
        double[] sorted = Arrays.stream(gaps).filter(Double::isFinite).sorted().toArray();
        double[] all = sum(authors, author -> author);
        return new Result(
                all[0] / all[1],
                posts[0],
                all[2] / all[3],
                posts[1],
                gapOf(all),
                sorted[sorted.length / 40],
                sorted[sorted.length - 1 - sorted.length / 40]);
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
