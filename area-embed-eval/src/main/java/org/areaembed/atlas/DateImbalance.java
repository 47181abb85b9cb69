package org.areaembed.atlas;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.moment.Variance;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.People;

/**
 * How far areas differ in when their posts were written. Where they do, a change over time looks like a difference between places.
 *
 * @param share the share of the variance in people's dates that lies between areas, less what chance gives (omega squared)
 */
record DateImbalance(double share) implements Chapter {
    static final DateImbalance NONE = new DateImbalance(0);

    private static final double NOTABLE = 0.1;

    /** A person counts once in each of their periods, at its middle. */
    static DateImbalance of(Corpora periods) {
        List<String> names = DatedCounts.filled(periods);
        double[] days = names.stream()
                .mapToDouble(name -> periods.middle(name).orElseThrow().toEpochDay())
                .toArray();
        List<People> people =
                names.stream().map(name -> periods.get(name).people()).toList();
        List<double[]> areas = periods.whole().ids().stream()
                .map(id -> people.stream().mapToDouble(own -> own.count(id)).toArray())
                .filter(counts -> StatUtils.sum(counts) > 0)
                .toList();
        double[] all = people.stream().mapToDouble(People::count).toArray();
        double total = squaresOf(days, all);
        double within =
                areas.stream().mapToDouble(counts -> squaresOf(days, counts)).sum();
        double noise = within / Math.max(1, StatUtils.sum(all) - areas.size());
        return new DateImbalance((total - within - (areas.size() - 1) * noise) / (total + noise));
    }

    private static double squaresOf(double[] days, double[] people) {
        return new Variance(false).evaluate(days, people) * StatUtils.sum(people);
    }

    boolean isNotable() {
        return share > NOTABLE;
    }

    @Override
    public void writeTo(Draft draft) {
        if (isNotable()) {
            draft.limit(
                    "The areas differ in when their posts were written: place accounts for " + Prose.percent(share)
                            + " of the variance in dates. What looks regional may therefore be a change over time. To check, make an atlas of one period.",
                    Topic.NONE);
        }
    }
}
