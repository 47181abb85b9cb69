package org.areaembed.shares;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.shares.Estimator.Choice;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;

/**
 * Each variant's estimated share in every area, from {@link ShareModel}. Shares run from 0 to 1, and an area's shares sum to 1. An
 * area far from anyone who uses the variable has no value. Immutable.
 */
public final class Shares implements Result {
    static {
        Insides.declare(Shares.class, Source.class, shares -> shares.source);
    }

    private final VariantSet set;
    private final AreaGraph graph;
    private final List<Estimate> estimates;
    private final List<double[]> leads;
    private final double[][] observed;
    private final double[][] users;
    private final double[] people;
    private final int[] byName;
    private final double p;
    private final double level;
    private final double[] ranges;
    private final Table effects;
    private final String basis;
    private final Source source;
    private final List<String> warnings;
    private final Provenance provenance;

    Shares(VariantSet set, VariantUses uses, VariableFit fit, Estimator estimator, Provenance provenance) {
        this.set = set;
        this.provenance = provenance;

        graph = estimator.corpus.graph();
        estimates = fit.estimates;
        leads = fit.leads;
        people = fit.people;
        byName = fit.byName;
        p = fit.p();
        level = estimator.level;
        ranges = fit.choices.stream().mapToDouble(Choice::rangeKm).toArray();
        effects = estimator.effects(set.names(), fit.choices);
        basis = estimator.corpus.people().basis();
        warnings = uses.warnings();
        source = Insides.convert(estimator.corpus, Source.class);
        double[] all = uses.ofAll();
        users = IntStream.range(0, byName.length).mapToObj(uses::leastUsers).toArray(double[][]::new);
        observed = new double[byName.length][];
        Arrays.setAll(observed, variant -> MathArrays.ebeDivide(uses.of(variant), all));
    }

    /** {@return the variable} */
    public VariantSet variants() {
        return set;
    }

    /** {@return the names of the variants, in the set's order} */
    public List<String> names() {
        return set.names();
    }

    /** {@return all the areas, with or without a value} */
    public AreaGraph graph() {
        return graph;
    }

    /** {@return the ids of the areas that have a value} */
    public List<String> ids() {
        return graph.ids().stream().filter(this::has).toList();
    }

    /**
     * {@return whether an area is near enough to data to have a value}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public boolean has(String id) {
        return !Double.isNaN(estimates.get(0).means[graph.indexOf(id)]);
    }

    /**
     * {@return a variant's estimated share in each area, which is its posterior mean}
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public AreaValues share(String name) {
        return modeled("Estimated share of " + labelOf(name), "share", name, estimates.get(positionOf(name)).means);
    }

    /**
     * {@return the lower end of the interval of a variant's share in each area}
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public AreaValues low(String name) {
        return modeled(
                "Lower bound of the share of " + labelOf(name), "low", name, estimates.get(positionOf(name)).lows);
    }

    /**
     * {@return the upper end of the interval of a variant's share in each area}
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public AreaValues high(String name) {
        return modeled(
                "Upper bound of the share of " + labelOf(name), "high", name, estimates.get(positionOf(name)).highs);
    }

    /**
     * {@return a variant's share in one area, with its interval}
     *
     * @param id an area's id
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such area or variant, or the area has no value
     */
    public Interval interval(String id, String name) {
        return estimates.get(positionOf(name)).in(withValue(id));
    }

    /** {@return the probability that an interval holds the true share, such as 0.9} */
    public double level() {
        return level;
    }

    /**
     * {@return the name of the variant with the largest share in an area}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area, or it has no value
     */
    public String dominant(String id) {
        return names().get(dominantIn(withValue(id)));
    }

    /**
     * {@return for each area, the probability that a variant is commoner there than its strongest rival}
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public AreaValues leadProbability(String name) {
        return modeled(
                "Probability that " + labelOf(name) + " leads", "leadProbability", name, leads.get(positionOf(name)));
    }

    /**
     * {@return a variant's share of the weighted uses by the people at home in each area, with nothing borrowed} An area where fewer
     * than three people use the variable is thin.
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public AreaValues observed(String name) {
        double[] own = observed[positionOf(name)];
        double[] shown = IntStream.range(0, own.length)
                .mapToDouble(area -> source.withholdsSmallAreas() && hasFewUsers(area) ? Double.NaN : own[area])
                .toArray();
        return values("Observed share of " + labelOf(name), "observed", name, shown)
                .withFewAuthors(id -> hasFewUsers(graph.indexOf(id)));
    }

    /** {@return the people in all areas who use the variable} Someone who uses two variants may be counted twice. */
    public double people() {
        return StatUtils.sum(people);
    }

    /**
     * {@return the people at home in an area who use the variable} Someone who uses two variants, or two words of one, may be counted
     * twice, but it is never more than all the area's people.
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public double people(String id) {
        return people[graph.indexOf(id)];
    }

    /**
     * {@return the people at home in an area who use one variant} For a variant of several words it is the {@linkplain VariantUses#leastUsers least} that there can be.
     *
     * @param id an area's id
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such area or variant
     */
    public double people(String id, String name) {
        return users[positionOf(name)][graph.indexOf(id)];
    }

    /** {@return whether the shares depend on place, at a significance level of 5%} If not, no isogloss is drawn. */
    public boolean placeMatters() {
        return p <= Estimator.SIGNIFICANCE;
    }

    /** {@return the p-value of the test that the shares depend on place, or NaN if no area has a value} It ignores covariates and other words. */
    public double pValue() {
        return p;
    }

    /**
     * {@return roughly the distance in kilometers over which a variant's share stays alike} It is learned to within a factor of two, and
     * means nothing unless {@link #placeMatters()}.
     *
     * @param name a variant's name
     * @throws IllegalArgumentException if there is no such variant
     */
    public double rangeKm(String name) {
        int variant = positionOf(name);
        return ranges.length == 0 ? Double.NaN : ranges[variant];
    }

    /**
     * {@return how much one unit of each covariate raises each variant's log odds, once place is allowed for} The columns are variant,
     * covariate, effect, effect_low and effect_high.
     */
    public Table effects() {
        return effects;
    }

    /** {@return what may be wrong with the forms, such as one that nobody used, as {@link VariantUses#warnings()} says it} */
    public List<String> warnings() {
        return warnings;
    }

    /** {@return what was counted, such as "counting 1,500 people"} */
    public String basis() {
        return basis;
    }

    /**
     * {@return a row for each area and variant} The columns are id, variant, share, share_low, share_high, lead_probability, dominant,
     * observed and people. The observed share of fewer than three people is left out.
     */
    @Override
    public Table toTable() {
        int count = byName.length;
        return Table.ofRows(graph.size() * count)
                .text("id", row -> graph.ids().get(row / count))
                .text("variant", row -> names().get(row % count))
                .interval("share", "%.3f", row -> estimates.get(row % count).in(row / count))
                .number("lead_probability", "%.3f", row -> leads.get(row % count)[row / count])
                .flag("dominant", row -> has(graph.ids().get(row / count)) && dominantIn(row / count) == row % count)
                .number(
                        "observed",
                        "%.3f",
                        row -> hasFewUsers(row / count) ? Double.NaN : observed[row % count][row / count])
                .whole("people", row -> Math.round(people[row / count]))
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        if (Double.isNaN(p)) {
            return "Cannot estimate " + set
                    + ", because no two of its variants have three users with a known place each. "
                    + String.join(" ", warnings);
        }
        List<String> leaders = ids().stream().map(this::dominant).toList();
        Table summary = Table.of(names())
                .text("variant", name -> name)
                .whole("leads_in", name -> Collections.frequency(leaders, name))
                .number("least_share", "%.2f", name -> StatUtils.min(estimates.get(positionOf(name)).means))
                .number("most_share", "%.2f", name -> StatUtils.max(estimates.get(positionOf(name)).means))
                .build();
        return "Shares of " + set + " in " + Text.whole(leaders.size()) + " of " + Text.count(graph.size(), "area")
                + ", from about " + Text.count(Math.round(people()), source.isQuestionnaire() ? source.person : "user")
                + " (" + basis + ")\n" + summary
                + (effects.rowCount() == 0
                        ? ""
                        : "\nWith the covariates "
                                + Text.some(effects.texts("covariate").stream()
                                        .distinct()
                                        .toList()) + ".")
                + "\n" + Estimator.verdict(p)
                + warnings.stream().map(warning -> "\n" + warning).collect(Collectors.joining());
    }

    private boolean hasFewUsers(int area) {
        return Math.min(
                        people[area],
                        Stream.of(users).mapToDouble(own -> own[area]).sum())
                < source.fewest;
    }

    private int dominantIn(int area) {
        int best = byName[0];
        for (int variant : byName) {
            best = estimates.get(variant).means[area] > estimates.get(best).means[area] ? variant : best;
        }
        return best;
    }

    String labelOf(String name) {
        return UsableVariants.labelsOf(set).get(positionOf(name));
    }

    int positionOf(String name) {
        if (!names().contains(name)) {
            throw new IllegalArgumentException(Check.unknown("variant", name, names()));
        }
        return names().indexOf(name);
    }

    int withValue(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException("Area " + Text.quote(id) + " is too far from anyone who uses " + set
                    + " to have a value. Ask has(id) first.");
        }
        return graph.indexOf(id);
    }

    private AreaValues modeled(String title, String method, String name, double[] values) {
        return values(title, method, name, values).asModeled();
    }

    private AreaValues values(String title, String method, String name, double[] values) {
        return new AreaValues(title, graph, values)
                .withEvidence(people, source.person, source.fewest)
                .withBasis(basis)
                .withProvenance(provenance.then(method + "(" + name + ")"));
    }
}
