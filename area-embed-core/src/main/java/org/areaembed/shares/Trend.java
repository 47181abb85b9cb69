package org.areaembed.shares;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * How the variants' shares moved through some periods, from {@link ShareModel#trend}. Immutable.
 *
 * <pre>{@code
 * Sample sample = Sample.create().postCount(20_000);
 * Corpora years = sample.areas().collect(sample.posts(), Periods.years());
 * Trend trend = ShareModel.create().trend(VariantSet.of("movie", "film"), years);
 * Optional<String> origin = trend.spread("film").origin();
 * }</pre>
 */
public final class Trend implements Result {
    private final VariableHistory fit;
    private final Contrast line;

    /** For each variant and area of the graph, the period in which it took the lead, or -1. */
    private final List<int[]> takeovers;

    Trend(VariableHistory fit) {
        this.fit = fit;
        line = new Contrast(fit);
        takeovers = names().stream().map(this::takeoversOf).toList();
    }

    /** {@return the variable} */
    public VariantSet variants() {
        return line.variants();
    }

    /** {@return the names of the variants, in the set's order} */
    public List<String> names() {
        return line.names();
    }

    /** {@return the names of the periods, in order} */
    public List<String> periods() {
        return fit.series.names;
    }

    /**
     * {@return the shares in one period} The other periods inform them, so an area that did not change keeps its share. Their test of place
     * is for all periods together. An area has a value from the first period with users nearby to the last, except in a period that has no users at all.
     *
     * @param period a period's name
     * @throws IllegalArgumentException if there is no such period
     */
    public Shares in(String period) {
        if (!periods().contains(period)) {
            throw new IllegalArgumentException(Check.unknown("period", period, periods()));
        }
        return fit.shares.get(periods().indexOf(period));
    }

    /**
     * {@return each area's change from the first period to the last, with its interval and tests} It follows a straight line in log odds
     * through all periods, so a rise that is undone by a fall is no change.
     */
    public Contrast change() {
        return line;
    }

    /**
     * {@return the ids of the areas where a variant's share rose, the surest first} The false discovery rate is 5%.
     *
     * @param name a variant's name
     */
    public List<String> rising(String name) {
        return line.higher(name);
    }

    /**
     * {@return the ids of the areas where a variant's share fell, the surest first} The false discovery rate is 5%.
     *
     * @param name a variant's name
     */
    public List<String> falling(String name) {
        return line.lower(name);
    }

    /**
     * {@return the period since which a variant has been the commonest in an area} It is empty unless the variant rose there or a rival
     * fell, and it was surely behind at some time before and surely ahead at some time since.
     *
     * @param id an area's id
     * @param name a variant's name
     */
    public Optional<String> tookLead(String id, String name) {
        int period = takeovers.get(fit.positionOf(name))[fit.series.graph.indexOf(id)];
        return period < 0 ? Optional.empty() : Optional.of(periods().get(period));
    }

    /**
     * Tests whether a variant rose first in one place and later farther away, and finds that place.
     *
     * @param name a variant's name
     * @return the verdict, with the origin and the speed if it spread
     */
    public Spread spread(String name) {
        return new Spread(fit, name);
    }

    /**
     * {@return each variant's share in each period, among the people of all areas} The mix of places is held fixed, and the periods are not
     * smoothed. The columns are period, variant, share, share_low, share_high and people. A period of under three people has no share. Nor has one of a few dozen in which a variant seems absent, since a corpus withholds what one or two people wrote.
     */
    public Table timeline() {
        return timeline(fit.series.graph.ids());
    }

    /**
     * {@return the {@linkplain #timeline() timeline} of the people at home in some areas}
     *
     * @param ids one or more areas
     * @throws IllegalArgumentException if there is none, or an id is unknown
     */
    public Table timeline(Collection<String> ids) {
        Check.atLeast("The number of areas", ids.size(), 1);
        Series series = fit.series;
        int[] areas = ids.stream()
                .mapToInt(id -> Arrays.binarySearch(series.map.positions, series.graph.indexOf(id)))
                .filter(area -> area >= 0)
                .distinct()
                .sorted()
                .toArray();
        List<List<Interval>> shares = fit.variants.stream()
                .map(variant -> variant.pooledShares(areas, series))
                .toList();
        int count = shares.size();
        return Table.ofRows(series.size() * count)
                .text("period", row -> periods().get(row / count))
                .text("variant", row -> names().get(row % count))
                .interval("share", "%.3f", row -> {
                    Interval own = shares.get(row % count).get(row / count);
                    double share = own.estimate()
                            / shares.stream()
                                    .mapToDouble(each -> each.get(row / count).estimate())
                                    .sum();
                    return new Interval(share, Math.min(share, own.low()), Math.max(share, own.high()));
                })
                .whole(
                        "people",
                        row -> Math.round(Arrays.stream(areas)
                                .mapToDouble(area -> fit.shares.get(row / count).people(series.idOf(area)))
                                .sum()))
                .build();
    }

    /** {@return a row for each area and variant} The columns are id, variant, change, change_low, change_high, rose, fell and took_lead. */
    @Override
    public Table toTable() {
        return line.withDifferences(line.rows(), "change", "rose", "fell")
                .text(
                        "took_lead",
                        row -> tookLead(line.idAt(row), line.nameAt(row)).orElse(""))
                .build();
    }

    @Override
    public Provenance provenance() {
        return fit.provenance;
    }

    @Override
    public String toString() {
        return "Trend of " + variants() + " in " + line.extent() + ": the change of each share " + fit.series.span()
                + "\n"
                + line.summary(
                        "rose_in",
                        "fell_in",
                        periods().size() == 2 ? "change" : "steady change",
                        Stream.concat(
                                names().stream()
                                        .map(this::spread)
                                        .filter(Spread::isOutward)
                                        .map(Spread::toString),
                                peaks()));
    }

    /** A sentence for each variant that rose and fell again, which no straight line shows. */
    private Stream<String> peaks() {
        int[] all = IntStream.range(0, fit.series.map.positions.length).toArray();
        return names().stream().flatMap(name -> {
            List<Interval> shares = fit.of(name).pooledShares(all, fit.series);
            int[] known = IntStream.range(0, shares.size())
                    .filter(period -> !Double.isNaN(shares.get(period).estimate()))
                    .toArray();
            return Order.falling(
                            Arrays.stream(known), period -> shares.get(period).low())
                    .limit(1)
                    .filter(top -> IntStream.of(known[0], known[known.length - 1])
                            .allMatch(end -> isFarAbove(shares.get(top), shares.get(end))))
                    .mapToObj(top -> Text.quote(name) + " rose and fell again, with its peak near "
                            + periods().get(top) + ". See timeline().");
        });
    }

    /** The gap between the bands is as wide as half of one, which allows for the peak having been picked among the periods. */
    private static boolean isFarAbove(Interval peak, Interval end) {
        return peak.low() - end.high() > peak.estimate() - peak.low();
    }

    private int[] takeoversOf(String name) {
        List<double[]> leads = fit.shares.stream()
                .map(shares -> shares.leadProbability(name).toArray())
                .toList();
        double sure = (1 + line.first().level()) / 2;
        int[] periods = new int[fit.series.graph.size()];
        Arrays.fill(periods, -1);
        Stream.concat(
                        rising(name).stream(),
                        names().stream().filter(rival -> !rival.equals(name)).flatMap(rival -> falling(rival).stream()))
                .mapToInt(fit.series.graph::indexOf)
                .forEach(area -> periods[area] =
                        takeover(leads.stream().mapToDouble(lead -> lead[area]).toArray(), sure));
        return periods;
    }

    /** The chance of leading is NaN in a period without a value. */
    private static int takeover(double[] chances, double sure) {
        int since = chances.length;
        for (int period = since - 1; period >= 0 && !(chances[period] <= 0.5); period--) {
            since = Double.isNaN(chances[period]) ? since : period;
        }
        boolean wasBehind = Arrays.stream(chances, 0, since).anyMatch(chance -> chance <= 1 - sure);
        return wasBehind && Arrays.stream(chances, since, chances.length).anyMatch(chance -> chance >= sure)
                ? since
                : -1;
    }
}
