package org.areaembed.atlas;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.moment.Variance;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.tokenizers.AnswerTokenizer;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Isogloss;
import org.areaembed.map.Isoglosses;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;

/** Variables of one origin, with their isoglosses, and what may fairly be said of their dependence on place. */
final class VariableChapter implements Chapter {
    private static final int NAMED_IN_SUMMARY = 3;

    /** How the variables came to be mapped, which decides what their p-values mean. */
    enum Origin {
        /** A search took them for being regional. */
        SEARCH,
        /** All items of a survey are tested, and the regional ones are shown. */
        SURVEY,
        /** The user named them, for reasons unknown. */
        USER
    }

    private record Tested(Shares shares, boolean isRegional, List<Isogloss> isoglosses) {}

    private final Origin origin;
    private final Set<VariantSet> onlyOfTime;
    private final int offered;
    private final int tested;
    private final int regional;
    private final List<Tested> shown;

    /** At most so many are shown. The false discovery rate is over all that have an estimate. Those that follow only time are not regional. */
    VariableChapter(Origin origin, List<Shares> variables, Areas areas, int most, Set<VariantSet> onlyOfTime) {
        this.origin = origin;
        this.onlyOfTime = onlyOfTime;
        List<Shares> estimated =
                variables.stream().filter(shares -> !shares.ids().isEmpty()).toList();
        double[] rates = FalseDiscovery.rates(
                estimated.stream().mapToDouble(Shares::pValue).toArray());
        List<Shares> passing = IntStream.range(0, rates.length)
                .filter(index -> rates[index] <= FALSE_DISCOVERY_RATE)
                .mapToObj(estimated::get)
                .filter(shares -> !onlyOfTime.contains(shares.variants()))
                .toList();
        offered = variables.size();
        tested = estimated.size();
        regional = passing.size();
        List<Shares> chosen = (switch (origin) {
                    case SEARCH -> passing.stream();
                    case SURVEY ->
                        Order.falling(IntStream.range(0, regional), index -> spread(passing.get(index)))
                                .mapToObj(passing::get);
                    case USER ->
                        Stream.concat(passing.stream(), estimated.stream()).distinct();
                })
                .limit(most)
                .toList();
        List<Shares> traced = chosen.stream().filter(passing::contains).toList();
        Isoglosses lines = traced.isEmpty() ? null : Isoglosses.of(areas, traced);
        shown = chosen.stream()
                .map(shares -> new Tested(
                        shares,
                        passing.contains(shares),
                        lines != null && passing.contains(shares) ? lines.list(shares) : List.of()))
                .toList();
    }

    /** The sets may be none. */
    static List<Shares> fitted(List<VariantSet> sets, Corpus corpus) {
        return sets.isEmpty() ? List.of() : ShareModel.create().fit(Variants.of(sets), corpus);
    }

    @Override
    public void writeTo(Draft draft) {
        int first = draft.variables.size();
        for (Tested each : shown) {
            String where = each.isRegional ? Caption.of(each.shares, draft) + " " : "";
            draft.variables.add(new Contents.Variable(
                    each.shares, each.isRegional, each.isoglosses, where + evidence(each), List.of(), ""));
        }
        if (tested < offered) {
            draft.limit(
                    Text.count(offered - tested, noun())
                            + " could not be mapped, because no two variants have enough users.",
                    Topic.NONE);
        }
        if (tested > 0) {
            explain(draft);
        }
        if (regional > 0) {
            summarize(draft, first);
            if (origin == Origin.SEARCH && regional < tested) {
                draft.limit(
                        "A second model did not confirm that place matters for " + Text.count(tested - regional, "set")
                                + " from the search.",
                        Topic.VARIABLES);
            }
        } else if (tested > 0) {
            draft.limit(
                    (tested == 1
                                    ? "The one " + noun() + " tested is not"
                                    : "Of " + Text.count(tested, noun()) + " tested, none is")
                            + " shown to depend on place."
                            + (origin == Origin.SURVEY
                                    ? " An item with many rare answers, such as narrow transcriptions, shows little until they are grouped."
                                    : ""),
                    shown.isEmpty() ? Topic.NONE : Topic.VARIABLES);
        }
    }

    private String noun() {
        return origin == Origin.SURVEY ? "item" : "variable";
    }

    private String evidence(Tested each) {
        String p = Prose.p(each.shares.pValue());
        if (origin == Origin.SEARCH) {
            return "This set was selected for being regional in these same posts, so it has no p-value of its own.";
        }
        if (each.isRegional) {
            return "The choice depends on place (" + p + ").";
        }
        if (each.shares.placeMatters() && onlyOfTime.contains(each.shares.variants())) {
            return "Areas differ over the whole time, but that may only reflect when their posts were written.";
        }
        return each.shares.placeMatters()
                ? "The choice is not shown to depend on place: " + p + " does not stand out among "
                        + Text.count(tested, "test") + "."
                : "There is no sign that the choice depends on place (" + p + ").";
    }

    private void summarize(Draft draft, int first) {
        List<String> examples = shown.stream()
                .filter(Tested::isRegional)
                .limit(NAMED_IN_SUMMARY)
                .map(each -> Prose.quoted(shortName(each.shares.variants())))
                .toList();
        long withLines =
                shown.stream().filter(each -> !each.isoglosses.isEmpty()).count();
        String how = origin == Origin.USER ? " supplied" : " tested";
        String count = origin == Origin.SEARCH
                ? "The gallery maps " + Text.count(regional, "set") + " of regional variants"
                : (regional == tested
                                ? (tested == 1
                                                ? "The one " + noun()
                                                : (tested == 2
                                                        ? "Both " + noun() + "s"
                                                        : "All " + Text.count(tested, noun())))
                                        + how
                                : "Of " + Text.count(tested, noun()) + how + ", " + Text.whole(regional))
                        + (regional == 1 ? " depends" : " depend") + " on place";
        draft.summarize(
                count + (regional > examples.size() ? ", such as " : ": ") + Prose.listed(examples) + "."
                        + (shown.size() < regional
                                ? " The gallery shows the " + shown.size() + " whose shares differ most between areas."
                                : "")
                        + (withLines == 0
                                ? " No border between two variants is clear enough for an isogloss."
                                : withLines < shown.size()
                                        ? " Isoglosses are drawn on " + Text.whole(withLines) + " of the maps."
                                        : withLines == 1 ? " Its map has isoglosses." : " Each map has isoglosses."),
                Topic.VARIABLES);
        int example = IntStream.range(0, shown.size())
                .filter(index -> !shown.get(index).isoglosses.isEmpty())
                .findFirst()
                .orElse(0);
        Shares shares = shown.get(example).shares;
        draft.summarize(
                "Take " + Prose.quoted(shortName(shares.variants())) + ". " + Caption.of(shares, draft),
                Topic.VARIABLE,
                first + example);
        if (origin == Origin.SEARCH) {
            draft.limit(
                    "The variants were selected for being regional in the posts that their maps show, so their contrasts may be overstated. The search cannot tell meaning: read some posts before you cite a set.",
                    Topic.VARIABLES);
        } else if (origin == Origin.USER) {
            draft.limit(
                    "The p-values of the supplied variables hold only if they were chosen without looking at this data.",
                    Topic.VARIABLES);
        }
    }

    private void explain(Draft draft) {
        String model =
                "Each variant's share in each area was estimated by a logistic model with a Gaussian random field "
                        + draft.cite(Work.VECCHIA) + ", fitted by expectation propagation " + draft.cite(Work.MINKA)
                        + ", in which an area with little data borrows from others.";
        draft.explain(model);
        draft.explain(
                origin == Origin.SEARCH
                        ? "We kept a set from the search only if this model also finds an effect of place ("
                                + Text.whole(regional) + " of " + Text.whole(tested)
                                + "). Since the same posts selected the sets, that is no independent test, and we report no p-values for them."
                        : "Dependence on place was tested for "
                                + Text.count(tested, origin == Origin.USER ? "supplied variable" : noun())
                                + ", at a false discovery rate of 5% " + draft.cite(Work.BENJAMINI) + ".");
        shown.stream()
                .filter(Tested::isRegional)
                .map(each -> "With intervals of " + Prose.percent(each.shares.level())
                        + ", a lead counts as clear if its probability is at least "
                        + Text.number(Math.rint(1e4 * VariantLayer.sure(each.shares)) / 100)
                        + "%, and an isogloss is drawn only between two variants that each have such a lead.")
                .forEach(draft::explain);
    }

    /** An item of a survey may have dozens of answers. */
    private static String shortName(VariantSet set) {
        String item = AnswerTokenizer.itemOf(set.names(), set.forms());
        return item.isEmpty() ? set.toString() : item;
    }

    /** The variance of the estimated shares between the areas of the variable's users, summed over the variants. */
    private static double spread(Shares shares) {
        double[] people = shares.ids().stream().mapToDouble(shares::people).toArray();
        return shares.names().stream()
                .map(shares::share)
                .mapToDouble(share -> new Variance(false)
                        .evaluate(shares.ids().stream().mapToDouble(share::get).toArray(), people))
                .sum();
    }
}
