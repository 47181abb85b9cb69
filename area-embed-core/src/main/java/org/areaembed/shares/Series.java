package org.areaembed.shares;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.change.Overlap;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.GroupOrder;
import org.areaembed.internal.counting.Residents;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.threads.Workers;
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

    private final Set<String> partlyRemoved = new HashSet<>();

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
        corpora.forEach(corpus -> partlyRemoved.addAll(corpus.removedWords()));
        partlyRemoved.removeAll(corpora.stream()
                .map(corpus -> Set.copyOf(corpus.removedWords()))
                .reduce((some, others) -> some.stream().filter(others::contains).collect(Collectors.toSet()))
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
        if (first.postCount() == 0 || second.postCount() == 0) {
            throw new IllegalArgumentException("The " + (first.postCount() == 0 ? "first" : "second")
                    + " corpus has no posts, so there is nothing to compare.");
        }
        return new Series(List.of("first", "second"), List.of(first, second), new double[] {0, 1}, level);
    }

    /** Empty periods before the first post and after the last are left out, so that no line is drawn beyond the data. */
    static Series of(Corpora periods, double level) {
        List<String> all = periods.names();
        List<String> filled =
                all.stream().filter(name -> periods.get(name).postCount() > 0).toList();
        if (filled.size() < 2) {
            throw new IllegalArgumentException("A comparison needs posts in two periods or groups, but "
                    + (filled.isEmpty() ? "none" : "only " + Text.quote(filled.get(0))) + " has any.");
        }
        List<String> names = all.subList(all.indexOf(filled.get(0)), all.indexOf(filled.get(filled.size() - 1)) + 1);
        return new Series(names, names.stream().map(periods::get).toList(), timesOf(names, periods), level);
    }

    private static double[] timesOf(List<String> names, Corpora periods) {
        List<String> undated =
                names.stream().filter(name -> periods.middle(name).isEmpty()).toList();
        if (undated.size() == names.size()) {
            if (names.size() > 2 && Insides.convert(periods, GroupOrder.class) == GroupOrder.ALPHABETICAL) {
                throw new IllegalArgumentException("A change is followed through the groups in their order, but "
                        + Text.some(names) + " are only in that of the alphabet."
                        + " Give their order with select(names...), or select two to compare.");
            }
            return IntStream.range(0, names.size()).asDoubleStream().toArray();
        }
        if (!undated.isEmpty()) {
            throw new IllegalArgumentException("Only some of the corpora have dates. Call dated(name, start, end) for "
                    + Text.some(undated.stream().map(Text::quote).toList()) + " too.");
        }
        double[] days = names.stream()
                .mapToDouble(name -> (double) periods.middle(name).orElseThrow().toEpochDay())
                .toArray();
        for (int period = 1; period < days.length; period++) {
            if (days[period] <= days[period - 1]) {
                throw new IllegalArgumentException("The corpus " + Text.quote(names.get(period)) + " is no later than "
                        + Text.quote(names.get(period - 1)) + ". Give them other dates, or merge them.");
            }
        }
        return days;
    }

    /** Whether some corpora had this word removed and others did not, which would pass for a change. */
    boolean isPartlyRemoved(String word) {
        return partlyRemoved.contains(word);
    }

    boolean hasPartlyRemovedWord(String form) {
        return !partlyRemoved.isEmpty()
                && corpora.stream()
                        .flatMap(corpus -> corpus.tokensOf(form).stream())
                        .anyMatch(this::isPartlyRemoved);
    }

    /** How many standard deviations an interval reaches to each side. */
    double reach() {
        return estimators.get(0).reach();
    }

    Source source() {
        return Insides.convert(corpora.get(0), Source.class);
    }

    /** "from 2011 to 2018". A name may itself hold the word "to", and is then quoted. */
    String span() {
        return Stream.of(names.get(0), names.get(size() - 1))
                .map(name -> name.contains(" ") ? Text.quote(name) : name)
                .collect(Collectors.joining(" to ", "from ", ""));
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

    /** Whole sentences on who was counted, and how. */
    String basis() {
        return people()
                + (corpora.stream().map(Corpus::tokenizer).distinct().count() == 1
                        ? ""
                        : " The corpora have different tokenizers, which alone can make them differ.");
    }

    private String people() {
        String several = size() == 2 ? "both corpora" : "several periods";
        if (corpora.stream().anyMatch(Series::lacksAuthors)) {
            return "Some posts have no author, so each stands for a person. One keen writer can then pass for a change.";
        }
        return overlap.isKnown
                ? (overlap.people() == 0 ? "No author" : Text.count(overlap.people(), "author"))
                        + (overlap.people() <= 1 ? " is" : " are") + " in " + several + "."
                : (source().isQuestionnaire() ? "A survey" : "A saved corpus") + " does not know who is in " + several
                        + ", so the tests allow for any overlap.";
    }

    private static boolean lacksAuthors(Corpus corpus) {
        return Insides.convert(corpus, Source.class) == Source.POSTS
                && Insides.convert(corpus, Counts.class).rows().stream()
                                .mapToLong(row -> row.posters.postsWithAuthor())
                                .sum()
                        < corpus.postCount() / 2.0;
    }
}
