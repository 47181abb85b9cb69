package org.areaembed.demographic;

import java.util.Arrays;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.stats.Rng;

/** The state of collapsed Gibbs sampling: a group for each token, and the counts that follow from those. */
final class GibbsSampler {
    /** For each word and then each group. */
    final int[] counts;

    private final int groups;
    private final int[] words;
    private final int[] ends;
    private final byte[] assigned;
    private final double[][] priors;
    private final double[] totals;
    private final double wordPrior;
    private final Rng random;

    /** Each token's word is renumbered, and its weight by people is its probability of taking part. The groups' word prior has a total weight of one. */
    GibbsSampler(DemographicPosts posts, int[] renumbered, int vocabulary, double concentration, long seed) {
        groups = posts.groups.size();
        if (posts.tokenCount() > Integer.MAX_VALUE - 8 || (long) vocabulary * groups > Integer.MAX_VALUE - 8) {
            throw new AreaEmbedException(
                    "Training takes at most two billion tokens, and as many words × groups. Use a sample of the posts.");
        }
        words = new int[(int) posts.tokenCount()];
        assigned = new byte[words.length];
        ends = new int[posts.messages.size()];
        priors = new double[ends.length][];
        counts = new int[vocabulary * groups];
        totals = new double[groups];
        wordPrior = 1.0 / vocabulary;
        random = new Rng(seed, 0);
        Arrays.fill(totals, 1);
        for (int message = 0, token = 0; message < ends.length; message++) {
            double[] shares = posts.demographicsOfMessage(message);
            priors[message] = concentration == 1 ? shares : MathArrays.scale(concentration, shares);
            for (int word : posts.ownWords(message)) {
                double weight = posts.weightOfUse(message, word);
                if (weight < 1 && random.nextDouble() >= weight) {
                    continue;
                }
                int group = 0;
                for (double left = random.nextDouble() - shares[0];
                        left >= 0 && group < groups - 1;
                        left -= shares[group]) {
                    group++;
                }
                words[token] = renumbered[word] * groups;
                counts[words[token] + group]++;
                totals[group]++;
                assigned[token++] = (byte) group;
            }
            ends[message] = token;
        }
    }

    void sweep() {
        double[] inMessage = new double[groups];
        double[] inverses = Arrays.stream(totals).map(total -> 1 / total).toArray();
        double[] sums = new double[groups];
        for (int message = 0, start = 0; message < ends.length; start = ends[message++]) {
            System.arraycopy(priors[message], 0, inMessage, 0, groups);
            for (int token = start; token < ends[message]; token++) {
                inMessage[assigned[token]]++;
            }
            resample(start, ends[message], inMessage, inverses, sums);
        }
    }

    private void resample(int start, int end, double[] inMessage, double[] inverses, double[] sums) {
        for (int token = start; token < end; token++) {
            int word = words[token];
            int group = assigned[token];
            counts[word + group]--;
            inMessage[group]--;
            inverses[group] = 1 / --totals[group];
            double sum = 0;
            for (int each = 0; each < sums.length; each++) {
                sum += (counts[word + each] + wordPrior) * inverses[each] * inMessage[each];
                sums[each] = sum;
            }
            double draw = random.nextDouble() * sum;
            group = 0;
            for (int each = 0; each < sums.length - 1; each++) {
                // Adds the sign bit, since a branch here could not be predicted.
                group += (int) (Double.doubleToRawLongBits(sums[each] - draw) >>> 63);
            }
            assigned[token] = (byte) group;
            counts[word + group]++;
            inMessage[group]++;
            inverses[group] = 1 / ++totals[group];
        }
    }
}
