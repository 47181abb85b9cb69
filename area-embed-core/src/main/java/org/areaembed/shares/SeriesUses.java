package org.areaembed.shares;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.change.Uses;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;

/** One variable's uses in each corpus of a series, and the areas in which they can be compared. Immutable. */
final class SeriesUses {
    final VariantSet set;
    final Series series;
    final List<VariantUses> byPeriod;
    final Uses uses;

    /** The positions of the variants, in the order of their names. */
    final int[] byName;

    /** The placed areas that are near users both early and late. */
    final BitSet covered;

    /** The series' times, which stand still before the third user and after the third last, so that no line is drawn beyond the data. */
    final double[] times;

    private final double[][] people;

    SeriesUses(VariantSet set, Series series) {
        this.set = set;
        this.series = series;
        byPeriod = series.corpora.stream()
                .map(corpus -> VariantUses.byPeople(set, corpus))
                .toList();
        byName = VariableFit.byName(set.names());
        people = series.byPeriod(period -> VariableFit.peopleOf(byPeriod.get(period), series.estimators.get(period)));
        uses = new Uses(series.byPeriod(period -> VariableFit.sum(byName, byPeriod.get(period)::of)), people);
        List<double[]> used =
                Stream.of(people).filter(own -> StatUtils.sum(own) > 0).toList();
        covered = near(used.subList(0, used.size() / 2));
        covered.and(near(used.subList(used.size() / 2, used.size())));
        double from = timeOfThirdUser(period -> period);
        double to = timeOfThirdUser(period -> series.size() - 1 - period);
        times = Arrays.stream(series.times)
                .map(time -> Math.max(from, Math.min(to, time)))
                .toArray();
    }

    /** A variant's uses, by period and placed area. */
    double[][] of(int variant) {
        return series.byPeriod(period -> byPeriod.get(period).of(variant));
    }

    /** Of the covered areas, those whose share in a period lies between data, and is no guess beyond it. */
    BitSet coveredIn(int period) {
        BitSet near = new BitSet();
        if (StatUtils.sum(people[period]) >= Privacy.FEWEST_PEOPLE) {
            near.or(covered);
            near.and(near(List.of(people).subList(0, period + 1)));
            near.and(near(List.of(people).subList(period, people.length)));
        }
        return near;
    }

    /** What may be wrong with the forms. One that is missing from only some periods may just be new. */
    List<String> warnings() {
        return IntStream.range(0, series.size())
                .filter(period -> series.corpora.get(period).postCount() > 0)
                .mapToObj(period -> byPeriod.get(period).warnings())
                .reduce((some, others) -> some.stream().filter(others::contains).toList())
                .orElseThrow();
    }

    /** Why the variable cannot be compared, if it cannot. */
    Optional<String> lack() {
        long used = Arrays.stream(byName)
                .filter(variant ->
                        Stream.of(series.byPeriod(period -> byPeriod.get(period).users(variant)))
                                        .mapToDouble(StatUtils::sum)
                                        .sum()
                                >= Privacy.FEWEST_PEOPLE)
                .count();
        List<String> removed = set.forms().stream()
                .filter(series::hasPartlyRemovedWord)
                .map(Text::quote)
                .toList();
        if (!removed.isEmpty()) {
            return Optional.of("Cannot compare " + set + ", because only some of the corpora had " + Text.some(removed)
                    + " removed.");
        }
        if (used >= 2 && !covered.isEmpty()) {
            return Optional.empty();
        }
        String cause = used < 2
                ? "no two of its variants have three users with a known place each"
                : "no area is near three of its users "
                        + (series.size() == 2 ? "in both corpora" : "both early and late");
        int largest = Dense.largest(
                series.corpora.stream().mapToDouble(Corpus::postCount).toArray());
        List<String> hints = used < 2 ? byPeriod.get(largest).warnings() : warnings();
        return Optional.of(("Cannot compare " + set + ", because " + cause + ". " + String.join(" ", hints)).strip());
    }

    private double timeOfThirdUser(IntUnaryOperator periodAt) {
        int step = 0;
        for (double users = StatUtils.sum(people[periodAt.applyAsInt(0)]);
                users < Privacy.FEWEST_PEOPLE && step < series.size() - 1; ) {
            users += StatUtils.sum(people[periodAt.applyAsInt(++step)]);
        }
        return series.times[periodAt.applyAsInt(step)];
    }

    private BitSet near(List<double[]> periods) {
        return periods.stream()
                .reduce(MathArrays::ebeAdd)
                .filter(users -> StatUtils.sum(users) >= Privacy.FEWEST_PEOPLE)
                .map(users -> Reach.covered(series.map, users))
                .orElseGet(BitSet::new);
    }
}
