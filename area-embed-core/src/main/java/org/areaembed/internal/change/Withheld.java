package org.areaembed.internal.change;

import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.math.Dense;

/**
 * A corpus gives no weight to a word of one or two people, so a rare word would seem to be absent from a small period and to rise in
 * a large one. This puts back what such a period would most likely hold if nothing had changed.
 */
final class Withheld {
    /** Where more users are expected, hardly any chance is left that one or two were withheld. */
    private static final double MOST_EXPECTED = 15;

    private Withheld() {}

    /**
     * The share to assume in each period, which is zero in those where the word was seen.
     *
     * @param chosen its uses in each period
     * @param all those of which it is a part
     */
    static double[] shares(double[] chosen, double[] all, double usesOfAPerson) {
        double share = StatUtils.sum(chosen) / StatUtils.sum(all);
        double[] shares = new double[all.length];
        for (int period = 0; period < all.length; period++) {
            double users = share * all[period] / usesOfAPerson;
            if (chosen[period] == 0 && users < MOST_EXPECTED) {
                // The mean of a Poisson count that is at most two, over its mean.
                shares[period] = share * (1 + users) / (1 + users + users * users / 2);
            }
        }
        return shares;
    }

    /** The uses of a variant by period and area, with what it and its rivals may have lost. */
    static double[][] restored(double[][] chosen, Uses uses) {
        double[] own = totals(chosen);
        double[] all = totals(uses.all);
        double[] rivals = new double[all.length];
        for (int period = 0; period < all.length; period++) {
            rivals[period] = all[period] - own[period] < 1e-9 ? 0 : all[period] - own[period];
        }
        double each = Math.max(1, StatUtils.sum(all) / StatUtils.sum(uses.pooledPeople()));
        double[] gained = shares(own, all, each);
        double[] lost = shares(rivals, all, each);
        double[][] restored = new double[chosen.length][];
        for (int period = 0; period < all.length; period++) {
            restored[period] = chosen[period].clone();
            Dense.addOne(restored[period], 0, uses.all[period], gained[period] - lost[period]);
        }
        return restored;
    }

    static double[] totals(double[][] byPeriod) {
        return Stream.of(byPeriod).mapToDouble(StatUtils::sum).toArray();
    }
}
