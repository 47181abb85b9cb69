package org.areaembed.atlas;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.areaembed.AreaEmbedException;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.geo.Areas;
import org.areaembed.internal.clustering.Means;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.wording.Text;
import org.areaembed.regions.RegionControl;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.jspecify.annotations.Nullable;

/** Seeks regions, and keeps them only if held-out people support them and they beat shuffled places. */
final class RegionSearch implements Chapter {
    /** {@link RegionFinder#choose} holds out a fifth of them at a time. */
    private static final int FEWEST_AREAS = 20;

    private final SpatialLsa embedder = SpatialLsa.create();
    private final int inhabited;
    private final int leftOut;
    private String basisOfEveryone = "";
    private @Nullable Regions candidate;
    private @Nullable RegionControl control;
    private @Nullable RegionChapter confirmed;

    /** The changed words, which may be none, are left out. */
    RegionSearch(Areas areas, Corpus corpus, List<String> changedWords) {
        leftOut = changedWords.size();
        inhabited = corpus.people().ids().size();
        if (inhabited < FEWEST_AREAS) {
            return;
        }
        try {
            Corpus searched = leftOut == 0 ? corpus : corpus.without(changedWords);
            basisOfEveryone = searched.people().basis();
            Regions regions = RegionFinder.create().choose(embedder, searched);
            if (regions.count() > 1) {
                control = regions.control(embedder);
                confirmed = control.isReal()
                        ? RegionChapter.of(regions, regions.stabilityInHalves(embedder), control, areas)
                        : null;
            }
            candidate = regions;
        } catch (AreaEmbedException | IllegalArgumentException nothingToCluster) {
            control = null;
        }
    }

    Optional<Regions> regions() {
        return Optional.ofNullable(confirmed == null ? null : candidate);
    }

    /** Smoothing makes any vectors look regional, so they are shown only with confirmed regions. */
    @Nullable
    AreaVectors vectors() {
        return regions().map(Regions::vectors).orElse(null);
    }

    boolean wasMade() {
        return candidate != null;
    }

    @Override
    public void writeTo(Draft draft) {
        if (candidate == null) {
            draft.limit(
                    "Regions were not sought, because "
                            + (inhabited < FEWEST_AREAS
                                    ? "that takes " + draft.people() + " in at least " + FEWEST_AREAS
                                            + " areas, and they are in " + inhabited + "."
                                    : "the " + draft.people()
                                            + " have too few words in common, or use them all alike."),
                    Topic.NONE);
            return;
        }
        explain(draft, candidate);
        if (confirmed != null) {
            confirmed.writeTo(draft);
            if (draft.source == Source.POSTS) {
                draft.limit(
                        "The regions rest on all common words, so local names and topics shape them too. Read their words before you call them dialects.",
                        Topic.NONE);
            }
        } else {
            draft.limit(
                    "No regions are drawn, and no colors of similarity. "
                            + (control == null
                                    ? "No division of the map predicts the language of held-out " + draft.people() + "."
                                    : "The best division is not clearly stronger than chance. "
                                            + RegionChapter.figuresOf(control)),
                    Topic.NONE);
        }
    }

    private void explain(Draft draft, Regions regions) {
        AreaVectors vectors = regions.vectors();
        draft.explain("Each area was described by up to " + vectors.dimensions() + " principal components of the "
                + (vectors.isSmoothed() ? "spatially smoothed " : "") + "maps of the commonest "
                + (draft.source.isQuestionnaire() ? "answers" : "words")
                + ", and the areas were clustered by Ward's method " + draft.cite(Work.WARD)
                + approximationOf(vectors.ids().size())
                + ". The number of regions, from 1 to "
                + regions.choice().orElseThrow().mostTried()
                + ", was chosen by five-fold cross-validation over areas, which gave " + regions.count() + ".");
        if (leftOut > 0) {
            draft.explain("Since the areas differ in when their posts were written, this left out the "
                    + Text.count(leftOut, "word") + " that changed over time.");
        }
        if (control != null) {
            draft.explain("As a control, the vectors and regions were made anew for "
                    + Text.count(control.shuffled().size(), "shuffle")
                    + ", in which areas of similar size swapped their "
                    + draft.people() + "." + samplingOf(control, basisOfEveryone));
        }
        if (confirmed != null) {
            draft.explain("An area's stability is the share of "
                    + requireNonNull(control).shuffled().size() + " simulated random halves of the "
                    + (draft.source == Source.SITES ? "items" : draft.people())
                    + " in which it keeps its region, much as in clusterwise stability " + draft.cite(Work.HENNIG)
                    + ".");
        }
    }

    /** Empty if Ward's method is exact for so many areas. */
    static String approximationOf(int areas) {
        return areas <= Means.MOST_EXACT
                ? ""
                : ", in an approximation that merges only within buckets of similar areas until "
                        + Text.count(Means.MOST_EXACT, "cluster") + " are left";
    }

    /** Empty if the control rests on everyone. */
    static String samplingOf(RegionControl control, String basisOfEveryone) {
        return control.basis().equals(basisOfEveryone)
                ? ""
                : " The control and its figures rest on a sample (" + control.basis() + ").";
    }
}
