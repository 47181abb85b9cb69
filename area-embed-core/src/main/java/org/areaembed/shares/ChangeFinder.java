package org.areaembed.shares;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.change.PeriodWords;
import org.areaembed.internal.change.Shift;
import org.areaembed.internal.change.Shifts;
import org.areaembed.internal.change.Uses;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;

/**
 * Searches some periods for the words or variants that rose, fell or moved the most. Give what it finds to {@link ShareModel#trend} for a map.
 *
 * <pre>{@code
 * Sample sample = Sample.create().postCount(20_000);
 * Changes changes = ChangeFinder.create().find(sample.areas().collect(sample.posts(), Periods.years()));
 * List<String> fashionable = changes.rose();
 * }</pre>
 *
 * <p>It compares periods only within a place, as Mantel and Haenszel (1959) do, and counts people. It tries the whole
 * map and ever smaller parts of it, so a change in one region is found too. A rise that is undone by a fall is not. Immutable.
 */
public final class ChangeFinder extends Computation<ChangeFinder> {
    private static final int FEWEST_USERS = 20;

    private int words = 5000;
    private double falseDiscoveryRate = 0.05;

    private ChangeFinder() {}

    /** {@return a search of the 5,000 commonest words, at a false discovery rate of 5%} */
    public static ChangeFinder create() {
        return new ChangeFinder();
    }

    /**
     * Sets how many of the commonest words are tested. Each needs 20 users.
     *
     * @param count from 1 to 100,000; 5,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if it is out of range
     */
    public ChangeFinder words(int count) {
        return with(copy -> copy.words = Check.range("words", count, 1, 100_000));
    }

    /**
     * Sets the expected share of the listed forms that did not change.
     *
     * @param rate from 0.0001 to 1, which lists every form; 0.05 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if it is out of range
     */
    public ChangeFinder falseDiscoveryRate(double rate) {
        return with(copy -> copy.falseDiscoveryRate = Check.range("falseDiscoveryRate", rate, 0.0001, 1));
    }

    /**
     * Searches the words, by their rates among all tokens. A rate also follows what people talk about.
     *
     * @param periods two or more corpora in order
     * @return the words that changed, the clearest first
     * @throws IllegalArgumentException if fewer than two corpora have posts, or their {@linkplain Corpora#names order} is unknown
     * @throws AreaEmbedException if no area with people has a point
     */
    public Changes find(Corpora periods) {
        return compute(() -> {
            Series series = Series.of(periods, Intervals.LEVEL);
            List<List<Row>> rows = series.corpora.stream()
                    .map(corpus ->
                            requireNonNull(Insides.convert(corpus, Counts.class).people()))
                    .map(all -> Arrays.stream(series.map.positions)
                            .mapToObj(all::get)
                            .toList())
                    .toList();
            PeriodWords tested = new PeriodWords(
                    series.corpora.stream().map(Corpus::vocabulary).toList(),
                    rows,
                    Privacy.impersonalFor(series.corpora.get(0).tokenizer()).and(word -> !series.isPartlyRemoved(word)),
                    FEWEST_USERS,
                    words);
            Uses tokens = new Uses(
                    rows.stream()
                            .map(own -> own.stream()
                                    .mapToDouble(Row::weightedTokens)
                                    .toArray())
                            .toArray(double[][]::new),
                    series.byPeriod(period -> series.estimators.get(period).residents));
            List<Shift> shifts = shiftsOf(tokens, series.times, series).ofWords(tested);
            return changes(
                    IntStream.range(0, shifts.size())
                            .mapToObj(word -> new Tested(tested.words.get(word), Optional.empty(), shifts.get(word)))
                            .toList(),
                    "word",
                    series,
                    "find()");
        });
    }

    /**
     * Searches the variants of some variables, by their shares. A variable with too few users is not tested.
     *
     * @param periods two or more corpora in order
     * @param variables the variant sets, such as those that a {@code VariantFinder} found
     * @return the variants that changed, the clearest first
     * @throws IllegalArgumentException if fewer than two corpora have posts, their {@linkplain Corpora#names order} is unknown, or a corpus cannot count a form
     * @throws AreaEmbedException if no area with people has a point
     */
    public Changes find(Corpora periods, Variants variables) {
        return compute(() -> {
            Series series = Series.of(periods, Intervals.LEVEL);
            List<List<Tested>> tested = new ArrayList<>(Collections.nCopies(variables.size(), List.of()));
            inParallel("Comparing variants", variables.size(), index -> {
                VariantSet set = variables.get(index);
                SeriesUses uses = new SeriesUses(set, series);
                if (uses.lack().isEmpty()) {
                    Shifts shifts = shiftsOf(uses.uses, uses.times, series);
                    tested.set(
                            index,
                            Arrays.stream(uses.byName)
                                    .mapToObj(variant -> new Tested(
                                            set.names().get(variant),
                                            Optional.of(set),
                                            shifts.ofVariant(uses.of(variant))))
                                    .toList());
                }
            });
            return changes(
                    tested.stream().flatMap(List::stream).toList(),
                    "variant",
                    series,
                    "find(" + Text.count(variables.size(), "variable") + ")");
        });
    }

    @Override
    public String toString() {
        return "ChangeFinder.create().words(" + words + ").falseDiscoveryRate(" + Text.number(falseDiscoveryRate) + ")";
    }

    private record Tested(String form, Optional<VariantSet> variable, Shift shift) {
        Change asChange(double rate, Series series) {
            IntFunction<Optional<String>> near =
                    area -> area == Shift.NOWHERE ? Optional.empty() : Optional.of(series.idOf(area));
            return new Change(
                    form,
                    variable,
                    shift.factor(),
                    near.apply(shift.rose()),
                    near.apply(shift.fell()),
                    shift.score(),
                    rate);
        }
    }

    private static Shifts shiftsOf(Uses uses, double[] times, Series series) {
        return new Shifts(series.map.unitVectors, uses, times, series.overlap);
    }

    private Changes changes(List<Tested> tested, String kind, Series series, String call) {
        double[] rates = FalseDiscovery.rates(
                tested.stream().mapToDouble(each -> each.shift.p()).toArray());
        List<Change> found = IntStream.range(0, rates.length)
                .filter(form -> rates[form] <= falseDiscoveryRate)
                .mapToObj(form -> tested.get(form).asChange(rates[form], series))
                // The two variants of a pair differ only by rounding, and the one that rose goes first.
                .sorted(Comparator.comparingDouble((Change change) -> (float) change.score())
                        .thenComparingDouble(Change::factor)
                        .reversed())
                .toList();
        return new Changes(
                found, tested.size(), kind, falseDiscoveryRate, series, series.provenance(this + "." + call));
    }
}
