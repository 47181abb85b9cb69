package org.areaembed.internal.change;

import org.areaembed.internal.fields.LogitNormal;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of two uses in one place, from different periods, of which just one is the variant. If nothing changed, it is as often
 * the earlier as the later, whatever its share and however much text each period has there. This is the estimating function of
 * Mantel and Haenszel (1959), with each pair weighted by its gap in time.
 *
 * @param later the pairs in which the variant is the later use
 * @param earlier the others
 * @param gaps the sum of the gaps of both kinds
 * @param expected the pairs that would be later under some model
 */
record Pairs(double later, double earlier, double gaps, double expected) {
    static final Pairs NONE = new Pairs(0, 0, 0, 0);

    /** Each array has a value for every period. The model is its log odds, up to a constant, or null for no change. */
    static Pairs of(double[] chosen, double[] all, double[] times, double @Nullable [] model) {
        double later = 0;
        double earlier = 0;
        double gaps = 0;
        double expected = 0;
        double total = Double.MIN_NORMAL;
        for (int period = 0; period < all.length; period++) {
            total += all[period];
            for (int other = 0; chosen[period] > 0 && other < all.length; other++) {
                double gap = times[period] - times[other];
                double weight = chosen[period] * (all[other] - chosen[other]) * Math.abs(gap);
                if (weight > 0) {
                    later += gap > 0 ? weight : 0;
                    earlier += gap > 0 ? 0 : weight;
                    gaps += weight * Math.abs(gap);
                    expected += model == null
                            ? weight / 2
                            : weight * LogitNormal.shareAt(Math.signum(gap) * (model[period] - model[other]));
                }
            }
        }
        return new Pairs(later / total, earlier / total, gaps / total, expected / total);
    }

    /** Adds others, each of which counts for so much. */
    Pairs plus(Pairs others, double weight) {
        return new Pairs(
                later + weight * others.later,
                earlier + weight * others.earlier,
                gaps + weight * others.gaps,
                expected + weight * others.expected);
    }

    /** Rounding can leave a trace of pairs where all uses are alike. */
    boolean isEmpty() {
        return later + earlier < 1e-9;
    }

    double share() {
        return later / (later + earlier);
    }

    /** The log odds of the {@link #share} are about this times the change in the variant's log odds over a unit of time. */
    double gap() {
        return gaps / (later + earlier);
    }

    /** How many independent trials would tell as much, if the uses were independent. */
    double trials() {
        return 2 * (later + earlier) / gap();
    }

    /** About how many times greater the odds are after a unit of time. Half a trial on each side keeps it finite. */
    double factor() {
        return isEmpty() ? 1 : Math.pow((trials() * share() + 0.5) / (trials() * (1 - share()) + 0.5), 1 / gap());
    }

    double expectedLogOdds() {
        return Math.log(expected / (later + earlier - expected));
    }

    /** Twice the log of the likelihood ratio against no change. */
    double deviance() {
        double share = Math.max(1e-12, Math.min(1 - 1e-12, share()));
        return isEmpty() ? 0 : 2 * trials() * (share * Math.log(2 * share) + (1 - share) * Math.log(2 - 2 * share));
    }
}
