package org.areaembed.atlas;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Text;
import org.areaembed.regions.RegionChoice;
import org.areaembed.regions.RegionControl;
import org.areaembed.regions.Regions;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;
import org.jspecify.annotations.Nullable;

/** A division into regions, with whatever checks were made of it. */
record RegionChapter(
        Partition regions,
        Layer layer,
        @Nullable AreaValues stability,
        @Nullable RegionControl control) implements Chapter {
    private static final int WORDS = 12;
    private static final int PLACES = 3;
    private static final int MOST_NAMED_IN_SUMMARY = 8;
    private static final double UNSTABLE = 0.5;

    /** Below this mean stability, the summary itself warns. */
    private static final double STEADY = 0.75;

    static RegionChapter of(
            Partition regions, @Nullable AreaValues stability, @Nullable RegionControl control, Areas areas) {
        return new RegionChapter(regions, Layer.ofRegions(regions, stability, areas), stability, control);
    }

    /** The figures of a control, as a sentence. */
    static String figuresOf(RegionControl control) {
        return "The regions around an area give " + Text.decimal("%.1f", control.strength())
                + " bits of information per 1,000 words about the language used in it, against "
                + Text.decimal("%.1f", Collections.min(control.shuffled())) + " to "
                + Text.decimal("%.1f", Collections.max(control.shuffled())) + " in "
                + Text.count(control.shuffled().size(), "shuffle") + " of the places (" + Prose.p(control.p())
                + (control.strength() > Collections.max(control.shuffled())
                        ? ", the least that so many shuffles can give)."
                        : ").");
    }

    @Override
    public void writeTo(Draft draft) {
        int index = draft.divisions.size();
        List<Contents.Region> each = IntStream.range(0, regions.count())
                .mapToObj(region -> describe(region, draft))
                .toList();
        draft.layers.add(layer);
        draft.divisions.add(new Contents.Division(
                regions, stability, layer, each, number(draft), steadiness(draft), againstShuffles()));
        boolean isReal = control != null && control.isReal();
        draft.summarize(
                (isReal
                                ? (draft.lacksAuthors() ? "The posts differ" : "Language varies")
                                        + " by place, and the areas fall into "
                                : "The areas were divided into ")
                        + Text.count(regions.count(), "region") + whereabouts(each) + "."
                        + (isReal ? " They are clearly stronger than regions drawn from shuffled places." : "")
                        + (stabilities(draft.ids()).average().orElse(1) < STEADY
                                ? " Their borders are uncertain."
                                : ""),
                Topic.DIVISION,
                index);
        if (!isReal) {
            draft.limit(againstShuffles(), Topic.DIVISION, index);
        }
        long unstable =
                stabilities(draft.ids()).filter(share -> share < UNSTABLE).count();
        if (unstable > 0) {
            draft.limit(
                    "It is uncertain where " + Prose.counted(unstable, "area", "belongs", "belong")
                            + (unstable == 1 ? ": it" : ": each") + " kept its region in under half of the resamples.",
                    Topic.DIVISION,
                    index);
        }
    }

    private Contents.Region describe(int region, Draft draft) {
        Corpus corpus = draft.corpus;
        Set<String> all = Set.copyOf(regions.members(region));
        List<String> members = draft.ids().stream().filter(all::contains).toList();
        ToLongFunction<String> people = corpus.countsPeople() ? corpus.people()::count : corpus::postCount;
        return new Contents.Region(
                regions.name(region),
                members.size(),
                members.stream().mapToLong(people).sum(),
                members.stream()
                        .filter(id -> people.applyAsLong(id) > 0)
                        .sorted(Comparator.comparingLong(people).reversed())
                        .limit(PLACES)
                        .map(draft::nameOf)
                        .toList(),
                corpus.countsPeople() && !members.isEmpty()
                        ? corpus.characteristicWords(members, WORDS).names()
                        : List.of(),
                stabilities(members).average().orElse(Double.NaN));
    }

    private static String whereabouts(List<Contents.Region> each) {
        return each.size() < 2
                        || each.size() > MOST_NAMED_IN_SUMMARY
                        || each.stream().anyMatch(region -> region.around().isEmpty())
                ? ""
                : ", around "
                        + Prose.listed(each.stream()
                                .map(region -> region.around().get(0))
                                .toList());
    }

    private String number(Draft draft) {
        Optional<RegionChoice> choice = regions instanceof Regions found ? found.choice() : Optional.empty();
        if (choice.isEmpty()) {
            return "The number of regions was set by the maker of this atlas, and not chosen by the data.";
        }
        int most = choice.get().mostTried();
        if (regions.count() == 1) {
            return "No division into up to " + most + " regions predicts the language of held-out " + draft.people()
                    + ".";
        }
        return "The language of held-out " + draft.people() + " supports " + regions.count() + " regions. "
                + (regions.count() == most
                        ? "No higher number was tried."
                        : "No higher number, up to " + most + ", predicts it clearly better.")
                + " A continuum is also cut into regions, so their borders need not be sharp.";
    }

    private String steadiness(Draft draft) {
        double[] shares = stabilities(draft.ids()).toArray();
        if (shares.length == 0) {
            return "The stability of these regions was not measured.";
        }
        return "On average an area stays in its region in " + Prose.percent(StatUtils.mean(shares))
                + " of the resamples of the data. Of " + Text.count(shares.length, "area") + ", "
                + Text.whole(
                        DoubleStream.of(shares).filter(share -> share >= 0.9).count())
                + " stay in at least nine of ten.";
    }

    private String againstShuffles() {
        if (control == null) {
            return "This atlas has no control for these regions. Clustering finds regions even in random data.";
        }
        return figuresOf(control)
                + (control.isReal()
                        ? " So place matters, though that does not show that every border is right."
                        : " That does not show that the regions are more than chance.");
    }

    private DoubleStream stabilities(List<String> ids) {
        if (stability == null) {
            return DoubleStream.empty();
        }
        Set<String> measured = Set.copyOf(stability.ids());
        return ids.stream().filter(measured::contains).mapToDouble(stability::get);
    }
}
