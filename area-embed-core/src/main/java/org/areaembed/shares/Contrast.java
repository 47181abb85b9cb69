package org.areaembed.shares;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaValues;

/**
 * How the variants' shares differ between two periods or groups, from {@link ShareModel#contrast}. A difference is the second corpus's
 * share minus the first's, so it runs from -1 to 1. An area has one only if it is near users in both corpora. Immutable.
 *
 * <pre>{@code
 * Sample sample = Sample.create().postCount(20_000);
 * Corpora halves = sample.areas().collect(sample.posts(), Periods.cutAt(LocalDate.of(2015, 1, 1)));
 * Contrast change = ShareModel.create().contrast(VariantSet.of("movie", "film"), halves.list().get(0), halves.list().get(1));
 * List<String> rising = change.higher("film");
 * }</pre>
 */
public final class Contrast implements Result {
    private final VariableHistory fit;
    private final Series series;

    /** For each variant, an interval for every area of the graph. */
    private final List<Interval[]> differences;

    private final double[] people;

    Contrast(VariableHistory fit) {
        this.fit = fit;
        series = fit.series;
        people = fit.uses.uses.pooledPeople();
        differences = names().stream().map(this::differencesOf).toList();
    }

    /** {@return the variable} */
    public VariantSet variants() {
        return fit.uses.set;
    }

    /** {@return the names of the variants, in the set's order} */
    public List<String> names() {
        return variants().names();
    }

    /** {@return the shares in the first corpus} Both corpora inform them, as far as they agree. */
    public Shares first() {
        return fit.shares.get(0);
    }

    /** {@return the shares in the second corpus} */
    public Shares second() {
        return fit.shares.get(series.size() - 1);
    }

    /** {@return the ids of the areas that have a difference} */
    public List<String> ids() {
        return idsOf(fit.uses.covered.stream().toArray());
    }

    /**
     * {@return the ids of the areas where a variant's share is higher in the second corpus, the surest first} The false discovery rate is 5%.
     *
     * @param name a variant's name
     */
    public List<String> higher(String name) {
        return idsOf(fit.of(name).ofNoChange.above);
    }

    /**
     * {@return the ids of the areas where a variant's share is lower in the second corpus, the surest first} The false discovery rate is 5%.
     *
     * @param name a variant's name
     */
    public List<String> lower(String name) {
        return idsOf(fit.of(name).ofNoChange.below);
    }

    /**
     * {@return the ids of the areas where a variant gained more, or lost less, than in the median area} This finds a region that stands out
     * from a change everywhere. Gains are compared in log odds, and the false discovery rate is 5%.
     *
     * @param name a variant's name
     */
    public List<String> aboveTypical(String name) {
        return idsOf(fit.of(name).ofTypicalChange.above);
    }

    /**
     * {@return the ids of the areas where a variant gained less, or lost more, than in the median area}
     *
     * @param name a variant's name
     */
    public List<String> belowTypical(String name) {
        return idsOf(fit.of(name).ofTypicalChange.below);
    }

    /**
     * {@return the estimated difference of a variant's share in each area}
     *
     * @param name a variant's name
     */
    public AreaValues difference(String name) {
        return values("Difference", "difference", name, Interval::estimate);
    }

    /**
     * {@return the lower end of the interval of the difference in each area}
     *
     * @param name a variant's name
     */
    public AreaValues low(String name) {
        return values("Lower bound of the difference", "low", name, Interval::low);
    }

    /**
     * {@return the upper end of the interval of the difference in each area}
     *
     * @param name a variant's name
     */
    public AreaValues high(String name) {
        return values("Upper bound of the difference", "high", name, Interval::high);
    }

    /**
     * {@return the difference in one area, with its interval at the model's level}
     *
     * @param id an area's id
     * @param name a variant's name
     * @throws IllegalArgumentException if the area has no difference
     */
    public Interval interval(String id, String name) {
        Interval found = differences.get(fit.positionOf(name))[series.graph.indexOf(id)];
        if (Double.isNaN(found.estimate())) {
            throw new IllegalArgumentException("Area " + Text.quote(id) + " is too far from the users of " + variants()
                    + " in one of the corpora to have a difference. Those that have one are in ids().");
        }
        return found;
    }

    /**
     * {@return the difference in all areas together, for the same mix of places in both corpora}
     *
     * @param name a variant's name
     */
    public Interval overall(String name) {
        return fit.of(name).overall(people, series.reach());
    }

    /**
     * {@return whether a variant's share differs anywhere, at a significance level of 5%} If not, no area is listed. The evidence may be
     * enough to say that it differs, and too little to say where.
     *
     * @param name a variant's name
     */
    public boolean differs(String name) {
        return fit.of(name).differs();
    }

    /**
     * {@return whether a variant's share differs, and by more in some places than in others} It is false for a change that is alike
     * everywhere in log odds, and for one that is too weak to place.
     *
     * @param name a variant's name
     */
    public boolean isRegional(String name) {
        return fit.of(name).isRegional();
    }

    /**
     * {@return the p-value of the test that a variant's share differs anywhere} It allows for the tests of the set's other variants.
     *
     * @param name a variant's name
     */
    public double pValue(String name) {
        return fit.of(name).p();
    }

    /**
     * {@return the p-value of the test that the difference depends on place}
     *
     * @param name a variant's name
     */
    public double regionalPValue(String name) {
        return fit.of(name).pRegional;
    }

    /** {@return a sentence on who was counted, such as how many authors are in both corpora} */
    public String basis() {
        return series.basis();
    }

    /** {@return what may be wrong with the forms in every corpus, such as one that nobody used} */
    public List<String> warnings() {
        return fit.uses.warnings();
    }

    /**
     * {@return a row for each area and variant} The columns are id, variant, first, second, difference, difference_low, difference_high,
     * higher, lower, people_first and people_second.
     */
    @Override
    public Table toTable() {
        Shares first = first();
        Shares second = second();
        Table.Builder<Integer> table = rows().number("first", "%.3f", ofEachRow(first::share))
                .number("second", "%.3f", ofEachRow(second::share));
        return withDifferences(table, "difference", "higher", "lower")
                .whole("people_first", row -> Math.round(first.people(idAt(row))))
                .whole("people_second", row -> Math.round(second.people(idAt(row))))
                .build();
    }

    @Override
    public Provenance provenance() {
        return fit.provenance;
    }

    @Override
    public String toString() {
        return "Contrast of " + variants() + " in " + extent()
                + (series.size() == 2
                        ? ": the second corpus's share minus the first's\n"
                        : ": the last period's share minus the first's, along a line through all periods\n")
                + summary("higher_in", "lower_in", "difference", Stream.of());
    }

    String extent() {
        return Text.whole(fit.uses.covered.cardinality()) + " of " + Text.count(series.graph.size(), "area");
    }

    /** A table of the variants, and what it amounts to. */
    String summary(String higher, String lower, String difference, Stream<String> more) {
        Table table = Table.of(names())
                .text("variant", name -> name)
                .interval("overall", "%+.3f", this::overall)
                .whole(higher, name -> higher(name).size())
                .whole(lower, name -> lower(name).size())
                .build();
        double p = names().stream().mapToDouble(this::pValue).min().orElseThrow();
        double regional = names().stream()
                .filter(this::differs)
                .mapToDouble(this::regionalPValue)
                .min()
                .orElse(1);
        String verdict = p > Estimator.SIGNIFICANCE
                ? "There is no sign of a " + difference + " " + Estimator.inBrackets(p) + "."
                : "There is a " + difference + " " + Estimator.inBrackets(p)
                        + (regional <= Estimator.SIGNIFICANCE
                                ? ", and its size depends on place "
                                : ", and no sign that its total size depends on place ")
                        + Estimator.inBrackets(regional) + ".";
        return Stream.of(Stream.of(table.toString(), verdict), more, Stream.of(basis()), warnings().stream())
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** The start of a table with a row for each area and variant. */
    Table.Builder<Integer> rows() {
        return Table.ofRows(series.graph.size() * names().size())
                .text("id", this::idAt)
                .text("variant", this::nameAt);
    }

    Table.Builder<Integer> withDifferences(
            Table.Builder<Integer> rows, String difference, String higher, String lower) {
        int count = names().size();
        List<Set<String>> above =
                names().stream().map(this::higher).map(Set::copyOf).toList();
        List<Set<String>> below =
                names().stream().map(this::lower).map(Set::copyOf).toList();
        return rows.interval(difference, "%+.3f", row -> differences.get(row % count)[row / count])
                .flag(higher, row -> above.get(row % count).contains(idAt(row)))
                .flag(lower, row -> below.get(row % count).contains(idAt(row)));
    }

    String idAt(int row) {
        return series.graph.ids().get(row / differences.size());
    }

    String nameAt(int row) {
        return names().get(row % differences.size());
    }

    private ToDoubleFunction<Integer> ofEachRow(Function<String, AreaValues> ofVariant) {
        List<double[]> values =
                names().stream().map(ofVariant).map(AreaValues::toArray).toList();
        return row -> values.get(row % values.size())[row / values.size()];
    }

    private Interval[] differencesOf(String name) {
        Interval[] all = new Interval[series.graph.size()];
        Arrays.fill(all, new Interval(Double.NaN, Double.NaN, Double.NaN));
        VariantHistory variant = fit.of(name);

        double[] shown = MathArrays.ebeSubtract(
                second().share(name).toArray(), first().share(name).toArray());
        fit.uses.covered.stream().forEach(area -> {
            int position = series.map.positions[area];
            Interval line = variant.difference(area);
            // The shares of two corpora are scaled to sum to one, and their difference must be what a reader would work
            // out.
            double estimate = series.size() == 2 ? shown[position] : line.estimate();
            all[position] = new Interval(estimate, Math.min(estimate, line.low()), Math.max(estimate, line.high()));
        });
        return all;
    }

    private AreaValues values(String title, String method, String name, ToDoubleFunction<Interval> part) {
        double[] values = Stream.of(differences.get(fit.positionOf(name)))
                .mapToDouble(part)
                .toArray();
        double[] evidence = new double[values.length];
        IntStream.range(0, people.length).forEach(area -> evidence[series.map.positions[area]] = people[area]);
        Source source = Insides.convert(second(), Source.class);
        return new AreaValues(title + " in the share of " + first().labelOf(name), series.graph, values)
                .withEvidence(evidence, source.person, source.fewest)
                .withProvenance(provenance().then(method + "(" + name + ")"))
                .asModeled();
    }

    private List<String> idsOf(int[] areas) {
        return Arrays.stream(areas).mapToObj(series::idOf).toList();
    }
}
