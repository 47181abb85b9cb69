package org.areaembed.atlas;

import org.areaembed.atlas.Contents.Topic;
import org.areaembed.internal.wording.Text;
import org.areaembed.variants.FoundVariants;

/** Says how variants were sought in the posts, and how many of them the atlas maps. */
record SearchChapter(FoundVariants found, int mapped) implements Chapter {
    boolean wasMade() {
        return found.pairsTried() > 0;
    }

    @Override
    public void writeTo(Draft draft) {
        int sets = found.sets().size();
        if (!wasMade()) {
            draft.limit(
                    "No variants could be tested: too few words are used by enough " + draft.people()
                            + " in different places, or resemble each other in their contexts.",
                    Topic.NONE);
            return;
        }
        draft.explain("Variants were sought among " + Text.count(found.words(), "word")
                + ", as words that occur in similar contexts " + draft.cite(Work.LEVY)
                + " and are used in different places. Of " + Text.count(found.pairsTried(), "candidate pair")
                + ", those that passed at an approximate false discovery rate of 5% " + draft.cite(Work.BENJAMINI)
                + " were joined into sets, which gave " + (sets == 0 ? "none" : Text.whole(sets))
                + (mapped < sets ? "; we took the best " + mapped + "." : "."));
        if (sets == 0) {
            draft.limit(
                    "No regional variants were found: of " + Text.count(found.pairsTried(), "pair")
                            + " of similar words tried, none clearly differs by place.",
                    Topic.NONE);
        } else if (mapped < sets) {
            draft.limit(
                    "The search found " + Text.count(sets, "set") + " of variants, and only the best "
                            + (mapped == 1 ? "one was" : mapped + " were") + " considered for the gallery.",
                    Topic.VARIABLES);
        }
    }
}
