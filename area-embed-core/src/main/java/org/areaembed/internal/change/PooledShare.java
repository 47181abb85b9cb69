package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.result.Interval;

/**
 * A variant's share among the people of some areas in each period, for one fixed mix of those areas. The model says how the areas
 * differ, and a period's own uses say how high all of them lie. So the periods are not smoothed.
 */
public final class PooledShare {
    private static final double FARTHEST_SHIFT = 20;

    /** If withheld people could make up more than this share, a period in which a variant seems absent has no value. */
    private static final double MOST_UNSEEN = 0.05;

    private final History history;
    private final int period;
    private final int[] areas;
    private final double[] logOdds;

    private PooledShare(History history, int period, int[] areas) {
        this.history = history;
        this.period = period;
        this.areas = areas;
        logOdds = Arrays.stream(areas)
                .mapToDouble(area -> history.logOdds(period, area).center())
                .toArray();
    }

    /**
     * A period in which fewer than three of their people use the variable has NaN.
     *
     * @param reach of the band, in standard errors
     * @param withheld how many people's uses of a word a corpus may withhold
     */
    public static List<Interval> inEachPeriod(History history, IntStream some, double reach, int withheld) {
        double[] people = history.uses.pooledPeople();
        int[] areas = some.filter(area -> people[area] > 0).toArray();
        double[] mix = Dense.pick(people, areas);
        return IntStream.range(0, history.times.length)
                .mapToObj(period -> {
                    double own = StatUtils.sum(history.chosen[period]);
                    boolean isAbsent = own == 0;
                    boolean isAlone = StatUtils.sum(history.uses.all[period]) - own < 1e-9;
                    double unseen = withheld / (withheld + StatUtils.sum(history.uses.people[period]));
                    if (StatUtils.sum(Dense.pick(history.uses.people[period], areas)) < Privacy.FEWEST_PEOPLE
                            || ((isAbsent || isAlone) && unseen > MOST_UNSEEN)) {
                        return new Interval(Double.NaN, Double.NaN, Double.NaN);
                    }
                    PooledShare pooled = new PooledShare(history, period, areas);
                    return new Interval(
                            pooled.share(0, mix),
                            Math.min(isAlone ? 1 - unseen : 1, pooled.share(reach, mix)),
                            Math.max(isAbsent ? unseen : 0, pooled.share(-reach, mix)));
                })
                .toList();
    }

    /** The share at which the variant's uses lie so many standard errors above what is expected, as in a score interval. */
    private double share(double excess, double[] mix) {
        double shift = Roots.ofFalling(-FARTHEST_SHIFT, FARTHEST_SHIFT, tried -> excessAt(tried) - excess);
        return Dense.dot(
                        mix,
                        Arrays.stream(logOdds)
                                .map(own -> LogitNormal.shareAt(own + shift))
                                .toArray())
                / StatUtils.sum(mix);
    }

    private double excessAt(double shift) {
        double excess = 0;
        double variance = Double.MIN_NORMAL;
        double habit = history.place.habit();
        for (int index = 0; index < areas.length; index++) {
            int area = areas[index];
            double uses = history.uses.all[period][area];
            if (uses > 0) {
                double share = LogitNormal.shareAt(logOdds[index] + shift);
                excess += history.chosen[period][area] - uses * share;
                variance += (uses + habit * history.uses.repeated[period][area]) * share * (1 - share);
            }
        }
        return excess / Math.sqrt(variance);
    }
}
