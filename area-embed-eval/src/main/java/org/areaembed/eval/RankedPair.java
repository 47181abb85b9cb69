package org.areaembed.eval;

import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;

/**
 * A pair of variants on a social axis. The effect and its test use the variable itself and the counts by people, never the
 * vectors.
 *
 * @param first the form that the effect is measured against
 * @param second the other form
 * @param score what the pairs are ranked by; it is no test
 * @param effect on the log odds of the second form against the first, for one standard deviation of the variable, with its 95%
 *     interval
 * @param p the two-sided p-value against no effect
 * @param falseDiscoveryRate the least rate at which this pair passes, among all pairs ranked with it
 * @param areas the number of areas that use either form
 */
public record RankedPair(
        String first, String second, double score, Interval effect, double p, double falseDiscoveryRate, int areas) {
    /** {@return the form whose share is estimated to rise with the variable} */
    public String rising() {
        return effect.estimate() > 0 ? second : first;
    }

    RankedPair at(double rate) {
        return new RankedPair(first, second, score, effect, p, rate, areas);
    }

    @Override
    public String toString() {
        return first + "/" + second + ": " + rising() + " rises, " + effect + ", false discovery rate "
                + Text.decimal("%.2g", falseDiscoveryRate);
    }
}
