package org.areaembed.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Spread;
import org.areaembed.shares.Trend;

/** How often contrasts, trends and the search find what each {@link ChangeWorld} has planted, and what it has not. Argument: the number of seeds. */
public final class ChangeChecks {
    private static final int AUTHORS = 3000;

    private final Map<String, SummaryStatistics> figures = new LinkedHashMap<>();

    ChangeChecks(ChangeWorld.Turnout turnout, ChangeWorld.Plant plant, int periods, int seeds) {
        for (int seed = 1; seed <= seeds; seed++) {
            ChangeWorld world = new ChangeWorld(turnout, plant, AUTHORS, periods, seed);
            List<Trend> trends = ShareModel.create().trend(world.pairs, world.corpora);
            IntStream.range(0, ChangeWorld.PAIRS).forEach(pair -> score(world, plant, pair, trends.get(pair)));
            add("words listed", ChangeFinder.create().find(world.corpora).list().size() / (2.0 * ChangeWorld.PAIRS));
            add(
                    "variables listed",
                    ChangeFinder.create()
                                    .find(world.corpora, world.pairs)
                                    .variables()
                                    .size()
                            / (double) ChangeWorld.PAIRS);
        }
    }

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        for (ChangeWorld.Plant plant : ChangeWorld.Plant.values()) {
            for (ChangeWorld.Turnout turnout : ChangeWorld.Turnout.values()) {
                for (int periods : new int[] {2, 12}) {
                    String world = plant + " " + turnout + " " + periods + " periods ";
                    new ChangeChecks(turnout, plant, periods, seeds)
                            .figures.forEach((name, values) -> Stopwatch.report(world + name, values.getMean()));
                }
            }
        }
    }

    double mean(String figure) {
        return requireNonNull(figures.get(figure), figure).getMean();
    }

    @Override
    public String toString() {
        return figures.keySet().stream()
                .map(name -> name + " " + Text.decimal("%.2f", mean(name)))
                .collect(Collectors.joining(", "));
    }

    private void score(ChangeWorld world, ChangeWorld.Plant plant, int pair, Trend trend) {
        String form = trend.names().get(0);
        Contrast change = trend.change();
        List<String> rising = trend.rising(form);
        int reported = rising.size() + trend.falling(form).size();
        add("any area", reported > 0);
        add("regional", change.isRegional(form));
        int last = trend.periods().size() - 1;
        for (String id : last == 1 ? change.ids() : List.<String>of()) {
            int area = world.areas.graph().indexOf(id);
            double truth = world.share(pair, area, last) - world.share(pair, area, 0);
            Interval interval = change.interval(id, form);
            add("coverage", interval.low() <= truth && truth <= interval.high());
        }
        if (plant == ChangeWorld.Plant.REGION) {
            Set<String> region = world.region(pair);
            double found = (double) rising.stream().filter(region::contains).count();
            add("found", found / region.size());
            add("outside", (reported - found) / Math.max(1, reported));
        } else if (plant == ChangeWorld.Plant.EVERYWHERE) {
            add("found", (double) rising.size() / world.areas.size());
        }
        Spread spread = trend.spread(form);
        add("outward", spread.isOutward());
        if (plant == ChangeWorld.Plant.WAVE && spread.isOutward()) {
            double missed = world.areas
                    .point(world.center(pair))
                    .kilometersTo(world.areas.point(spread.origin().orElseThrow()));
            add("km from the origin", missed);
            add("origin within its radius", missed <= spread.originWithinKm());
        }
    }

    private void add(String figure, boolean isSo) {
        add(figure, isSo ? 1 : 0);
    }

    private void add(String figure, double value) {
        figures.computeIfAbsent(figure, unused -> new SummaryStatistics()).addValue(value);
    }
}
