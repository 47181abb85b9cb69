package org.areaembed.shares;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.change.Overlap;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Residents;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;

/** Corpora of the same areas in order, with what every comparison of them shares. Safe for threads to share. */
final class Series {
    final List<String> names;
    final List<Corpus> corpora;

    /** The median date of each period if they have dates, and otherwise its position. */
    final double[] times;

    final AreaGraph graph;
    final PlacedAreas map;
    final Overlap overlap;
    final List<Estimator> estimators;

    private Series(List<String> names, List<Corpus> corpora, double[] times, double level) {
        this.names = names;
        this.corpora = corpora;
        this.times = times;
        graph = corpora.get(0).graph();
        if (corpora.stream()
                .anyMatch(corpus ->
                        !corpus.ids().equals(graph.ids()) || !corpus.graph().hasSameAreas(graph))) {
            throw new IllegalArgumentException(
                    "The corpora were not counted in the same areas. Collect each of them with one Areas.");
        }
        map = new PlacedAreas(
                graph,
                corpora.stream()
                        .map(Estimator::residentsOf)
                        .reduce(MathArrays::ebeAdd)
                        .orElseThrow());
        Residents[] residents = new Residents[corpora.size()];
        Workers.runAll(
                residents.length, period -> residents[period] = Insides.convert(corpora.get(period), Residents.class));
        overlap = new Overlap(
                List.of(residents), Order.positionsAmong(map.positions, graph.size()), map.positions.length);
        estimators = corpora.stream()
                .map(corpus -> new Estimator(corpus, map, List.of(), false, level))
                .toList();
    }

    static Series of(Corpus first, Corpus second, double level) {
        return new Series(List.of("first", "second"), List.of(first, second), new double[] {0, 1}, level);
    }

    static Series of(Corpora periods, double level) {
        List<String> names = periods.names();
        Check.atLeast("The number of periods", names.size(), 2);
        double[] times = names.stream()
                .mapToDouble(name -> periods.middle(name)
                        .map(day -> (double) day.toEpochDay())
                        .orElse((double) names.indexOf(name)))
                .toArray();
        return new Series(names, periods.list(), times, level);
    }

    /** How many standard deviations an interval reaches to each side. */
    double reach() {
        return estimators.get(0).reach();
    }

    int size() {
        return names.size();
    }

    /** The id of one of the placed areas. */
    String idOf(int area) {
        return graph.ids().get(map.positions[area]);
    }

    /** For each period, a value of each placed area. */
    double[][] byPeriod(IntFunction<double[]> ofGraph) {
        return IntStream.range(0, size())
                .mapToObj(period -> map.pick(ofGraph.apply(period)))
                .toArray(double[][]::new);
    }

    Provenance provenance(String method) {
        return Provenance.of(method, corpora.stream().map(Corpus::fingerprint).collect(Collectors.joining(", ")));
    }

    /** Whole sentences on who was counted. */
    String basis() {
        String several = size() == 2 ? "both corpora" : "several periods";
        if (corpora.stream().anyMatch(Series::lacksAuthors)) {
            return "Some posts have no author, so each stands for a person. One keen writer can then pass for a change.";
        }
        return overlap.isKnown
                ? Text.count(overlap.people(), "author") + (overlap.people() == 1 ? " is" : " are") + " in " + several
                        + "."
                : "A saved corpus does not know who is in " + several + ", so the tests allow for any overlap.";
    }

    private static boolean lacksAuthors(Corpus corpus) {
        return Insides.convert(corpus, Source.class) == Source.POSTS
                && Insides.convert(corpus, Counts.class).rows().stream()
                                .mapToLong(row -> row.posters.postsWithAuthor())
                                .sum()
                        < corpus.postCount() / 2.0;
    }
}
