package org.areaembed.eval;

import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;

/**
 * A pair of variants on a social axis. The effect and its tests use the variable itself and the raw counts, never the
 * vectors.
 *
 * @param score what the pairs are ranked by; it is no test
 * @param effect on the log odds of the second form against the first, for one standard deviation of the variable
 * @param falseDiscoveryRate the least rate at which this pair passes, among all pairs ranked with it
 * @param areas the number of areas that use either form
 */
public record RankedPair(
        String first, String second, double score, Interval effect, double p, double falseDiscoveryRate, int areas) {
    /** The form whose share is estimated to rise with the variable. */
    public String rising() {
        return effect.estimate() > 0 ? second : first;
    }

    @Override
    public String toString() {
        return first + "/" + second + ": " + rising() + " rises, " + effect + ", false discovery rate "
                + Text.decimal("%.2g", falseDiscoveryRate);
    }
}
