package org.areaembed.atlas;

import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.eval.PairRanking;
import org.areaembed.eval.RankedPair;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;

/** A social axis, with the pairs of variants that follow it most closely. */
record AxisChapter(SocialAxis axis, Layer layer) {
    private static final int MOST_PAIRS = 10;

    static AxisChapter of(SocialAxis axis, Areas areas) {
        String note = "Held-out R² " + Text.decimal("%.2f", axis.heldOutR2())
                + ". This describes areas, not the people in them.";
        return new AxisChapter(axis, Layer.ofValues(axis, areas).noting(note));
    }

    /** The candidates may be none. {@code wereFound} says whether a search of the same posts selected them. */
    void writeTo(Draft draft, List<VariantSet> candidates, boolean wereFound) {
        int index = draft.axes.size();
        draft.explain("A social axis is a regression of a variable on a few coordinates of the areas' vectors "
                + draft.cite(Work.ROSENFELD) + ", scored by five-fold cross-validation in spatial blocks.");
        draft.layers.add(layer);
        draft.axes.add(ranking(draft, candidates, wereFound));
        if (axis.fit().isBetterThanNothing()) {
            draft.summarize(
                    "The language of an area predicts " + subject() + ": it accounts for "
                            + Prose.percent(axis.heldOutR2()) + " of the variance in held-out parts of the map.",
                    Topic.AXIS,
                    index);
        } else {
            draft.limit(
                    "The language of an area is not shown to predict " + subject()
                            + ", so the map of that axis is no map of the variable.",
                    Topic.AXIS,
                    index);
        }
    }

    private String subject() {
        return axis.name().replaceFirst("^Expression of ", "");
    }

    private String meaning() {
        Interval score = axis.fit().heldOut();
        return "The map shows " + subject()
                + " as the language of each area predicts it, in the variable's own units, and not its true value. The held-out R² is "
                + Text.decimal("%.2f", score.estimate()) + " (95% interval " + Text.decimal("%.2f", score.low())
                + " to " + Text.decimal("%.2f", score.high())
                + "). That is the share of the variance that is predicted in parts of the map that the fit did not see: 1 would be perfect, and 0 or less is no use. "
                + (axis.fit().isBetterThanNothing()
                        ? ""
                        : "The interval does not lie above zero, so the map may be noise. ")
                + "It describes areas, not the people in them.";
    }

    private Contents.Axis ranking(Draft draft, List<VariantSet> candidates, boolean wereFound) {
        if (candidates.isEmpty() || !draft.corpus.countsPeople()) {
            return without(
                    candidates.isEmpty()
                            ? "The atlas has no variants to rank."
                            : "Ranking pairs needs counts by people.");
        }
        PairRanking ranked;
        try {
            ranked = axis.rank(Variants.of(candidates), draft.corpus);
        } catch (AreaEmbedException noneIsUsable) {
            return without("No pair is used widely enough to be ranked.");
        }
        List<RankedPair> passing = ranked.passing(Chapter.FALSE_DISCOVERY_RATE);
        draft.explain(
                "Pairs of variants were tested against the variable by a logistic regression that allows for spatial correlation, at a false discovery rate of 5% "
                        + draft.cite(Work.BENJAMINI) + ".");
        if (passing.isEmpty()) {
            return without(
                    "Of " + Text.count(ranked.size(), "pair") + " tested, none is shown to follow " + subject() + ".");
        }
        return new Contents.Axis(
                layer,
                meaning(),
                passing.stream().limit(MOST_PAIRS).toList(),
                "Of " + Text.count(ranked.size(), "pair") + " tested, " + Text.whole(passing.size())
                        + (passing.size() == 1 ? " follows " : " follow ") + subject()
                        + " at a false discovery rate of 5%. An effect is the change in the log odds of the second form against the first when the variable rises by "
                        + Text.decimal("%.3g", ranked.deviation())
                        + ", which is one standard deviation. An effect of +0.69 doubles those odds, and −0.69 halves them."
                        + (wereFound
                                ? " These pairs were selected for being regional in the same posts, so the tests may be too generous."
                                : ""));
    }

    private Contents.Axis without(String reason) {
        return new Contents.Axis(layer, meaning(), List.of(), reason);
    }
}
