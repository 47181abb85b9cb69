package org.areaembed.usage;

import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;

/**
 * How well one word's contexts tell the groups apart.
 *
 * @param word as it was asked for
 * @param accuracy the share of held-out examples that were put in the right group, with a 95% interval that takes authors as
 *     the units (Korn and Graubard, 1998)
 * @param baseline the accuracy of guessing, which is one over the number of groups
 * @param p the probability of so high an accuracy if the contexts said nothing
 * @param falseDiscoveryRate the least rate at which the word is reported, among all the words scored
 * @param differs whether that is within the rate that was asked for
 * @param examples in all the groups together
 * @param authors of those examples
 */
public record WordScore(
        String word,
        Interval accuracy,
        double baseline,
        double p,
        double falseDiscoveryRate,
        boolean differs,
        int examples,
        int authors) {
    /** {@return the accuracy less the baseline} */
    public double gain() {
        return accuracy.estimate() - baseline;
    }

    @Override
    public String toString() {
        return word + ": " + accuracy + " against " + Text.decimal("%.3f", baseline)
                + (differs ? "; differs" : "; no clear difference");
    }
}
