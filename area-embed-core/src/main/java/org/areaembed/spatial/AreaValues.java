package org.areaembed.spatial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/** A number for each area, or none. Immutable. */
public final class AreaValues extends Settings<AreaValues> implements AreaVariable, Result {
    private final String name;
    private AreaGraph graph;
    private double[] values;
    private double @Nullable [] evidence;
    private double @Nullable [] sampleSizes;
    private String unit = "";
    private int enough;
    private Set<String> fewAuthors = Set.of();
    private boolean modeled;
    private String basis = "";
    private @Nullable Provenance provenance;
    private @Nullable Supplier<AreaValues> tested;

    /** One value for each area of the graph, in its order. NaN is no value. */
    public AreaValues(String name, AreaGraph graph, double[] values) {

        if (values.length != graph.size()) {
            throw new IllegalArgumentException(
                    "There are " + Text.count(values.length, "value") + " for " + Text.count(graph.size(), "area"));
        }
        if (Arrays.stream(values).anyMatch(Double::isInfinite)) {
            throw new IllegalArgumentException(name + " has an infinite value. Give NaN for an area without a value.");
        }
        this.name = name;
        this.graph = graph;
        this.values = values.clone();
    }

    /** The same values, with the amount of data behind each, such as the uses from which a share was taken. Maps mark a value as thin below {@code enough} of the unit, which is a noun in the singular. */
    public AreaValues withEvidence(double[] amounts, String unit, int enough) {
        Check.range("The number of amounts", amounts.length, values.length, values.length);
        Arrays.stream(amounts).forEach(amount -> Check.range("An amount of evidence", amount, 0, 1e18));
        return with(copy -> {
            copy.evidence = amounts.clone();
            copy.unit = unit;
            copy.enough = enough;
        });
    }

    /** How many independent observations each value is worth, if that is not its evidence. Tests compare areas of like worth. */
    public AreaValues withSampleSizes(double[] sizes) {
        Check.range("The number of sizes", sizes.length, values.length, values.length);
        return with(copy -> copy.sampleSizes = sizes.clone());
    }

    /** Also marks as thin the areas whose value rests on one or two authors, however much they wrote. */
    public AreaValues withFewAuthors(Predicate<String> hasFewAuthors) {
        return with(
                copy -> copy.fewAuthors = ids().stream().filter(hasFewAuthors).collect(Collectors.toUnmodifiableSet()));
    }

    /** Says what was counted, in words that the result of a test repeats. */
    public AreaValues withBasis(String basis) {
        return with(copy -> copy.basis = basis);
    }

    /** The same values, which say what made them. */
    public AreaValues withProvenance(Provenance provenance) {
        return with(copy -> copy.provenance = provenance);
    }

    @Override
    public Provenance provenance() {
        return provenance == null ? Provenance.of(name, Hashes.fingerprint(out -> out.putDoubles(values))) : provenance;
    }

    @Override
    public Table toTable() {
        return Table.of(graph.ids())
                .text("id", id -> id)
                .number("value", "%.4g", id -> values[graph.indexOf(id)])
                .number("evidence", "%,.0f", id -> evidence(id).orElse(Double.NaN))
                .flag("thin", id -> has(id) && isThin(id))
                .build();
    }

    /** Such as "counting 1,500 people"; empty if that is not known. */
    public String basis() {
        return basis;
    }

    /** Raw values that tests replace by these. One person who posts from several areas would make raw neighbors agree. */
    public AreaValues testedAs(Supplier<AreaValues> byPeople) {
        return with(copy -> copy.tested = byPeople);
    }

    /** Marks the values as made from vectors, whose neighbors agree by design, so that spatial tests refuse them. */
    public AreaValues asModeled() {
        return with(copy -> copy.modeled = true);
    }

    public boolean isModeled() {
        return modeled;
    }

    /** The amount of data behind an area's value, if that is known. */
    public OptionalDouble evidence(String id) {
        int area = graph.indexOf(id);
        return evidence == null ? OptionalDouble.empty() : OptionalDouble.of(evidence[area]);
    }

    /** Whether an area's value rests on little data, or on one or two authors. */
    public boolean isThin(String id) {
        return evidence(id).orElse(enough) < enough || fewAuthors.contains(id);
    }

    /** Such as "under 10 posts or 3 authors"; empty if the evidence is not known. */
    public String thinMeans() {
        List<String> bounds = new ArrayList<>();
        if (evidence != null) {
            bounds.add(Text.count(enough, unit));
        }
        if (!fewAuthors.isEmpty()) {
            bounds.add(Privacy.FEWEST_PEOPLE + " authors");
        }
        return bounds.isEmpty() ? "" : "under " + String.join(" or ", bounds);
    }

    /** The values of these same areas, or of a selection of them. */
    @Override
    public AreaValues on(AreaGraph some) {
        int[] areas = graph.positionsOf(some);
        UnaryOperator<double[]> pick =
                all -> Arrays.stream(areas).mapToDouble(area -> all[area]).toArray();
        Supplier<AreaValues> whole = tested;
        return with(copy -> {
            copy.graph = some;
            copy.values = pick.apply(values);
            copy.evidence = evidence == null ? null : pick.apply(evidence);
            copy.sampleSizes = sampleSizes == null ? null : pick.apply(sampleSizes);
            copy.tested = whole == null ? null : () -> whole.get().on(some);
        });
    }

    @Override
    public String name() {
        return name;
    }

    public AreaGraph graph() {
        return graph;
    }

    /** The areas that have a value. */
    public List<String> ids() {
        return graph.ids().stream().filter(this::has).toList();
    }

    public boolean has(String id) {
        return !Double.isNaN(values[graph.indexOf(id)]);
    }

    /** An area without a value is an error; ask {@link #has} first. */
    public double get(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " has no value for " + name + ". Ask has(id) first.");
        }
        return values[graph.indexOf(id)];
    }

    /** One number for each area of the graph, with NaN where there is no value. */
    public double[] toArray() {
        return values.clone();
    }

    @Override
    public String toString() {
        double[] known = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        return name + " in " + Text.whole(known.length) + " of " + Text.count(values.length, "area")
                + (known.length == 0
                        ? ""
                        : String.format(Locale.ROOT, ", from %.3g to %.3g", known[0], known[known.length - 1]));
    }

    /** The values on which a test of place is fair. */
    AreaValues forTesting() {
        if (modeled) {
            throw new IllegalArgumentException(
                    name
                            + " comes from vectors, and smoothing makes neighbors agree by itself. Test values from the text, such as corpus.rate(word).");
        }
        return tested == null ? this : tested.get();
    }

    /** NaN for an area without a value, and 1 if nothing is known. */
    double[] sampleSizes() {
        double[] known = sampleSizes == null ? evidence : sampleSizes;
        double[] sizes = new double[values.length];
        Arrays.setAll(sizes, area -> Double.isNaN(values[area]) ? Double.NaN : known == null ? 1 : known[area]);
        return sizes;
    }

    boolean varies() {
        return Arrays.stream(values)
                        .filter(value -> !Double.isNaN(value))
                        .distinct()
                        .limit(2)
                        .count()
                == 2;
    }
}
