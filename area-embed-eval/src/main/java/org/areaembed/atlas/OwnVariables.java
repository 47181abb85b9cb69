package org.areaembed.atlas;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.atlas.VariableChapter.Origin;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variant;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Chosen;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.forms.FormSyntax;

/**
 * The variables that the user gave to a study, which may be none.
 *
 * @param sets without the words that too few people wrote
 * @param rareWords how many those were
 */
record OwnVariables(List<VariantSet> sets, Origin origin, int rareWords) {
    static OwnVariables of(List<VariantSet> given, Corpus corpus) {
        List<VariantSet> sets =
                given.stream().map(set -> withoutRare(set, corpus)).toList();
        return new OwnVariables(
                sets, wereFound(given) ? Origin.SEARCH : Origin.USER, variantsIn(given) - variantsIn(sets));
    }

    /** Whether a search selected the sets. */
    static boolean wereFound(List<VariantSet> sets) {
        return sets instanceof Variants list
                && Insides.convert(list, Chosen.class).isFound();
    }

    /** Whether one of them has the same forms, in any order. */
    boolean has(VariantSet set) {
        return sets.stream().anyMatch(own -> Set.copyOf(own.forms()).equals(Set.copyOf(set.forms())));
    }

    Chapter chapter(Corpus corpus, Areas areas, Set<VariantSet> onlyOfTime) {
        Chapter maps =
                new VariableChapter(origin, VariableChapter.fitted(sets, corpus), areas, Integer.MAX_VALUE, onlyOfTime);
        return draft -> {
            maps.writeTo(draft);
            if (rareWords > 0) {
                draft.limit(
                        Prose.counted(rareWords, "supplied variant", "is", "are") + " left out for lack of users.",
                        Topic.NONE);
            }
        };
    }

    /** A set with patterns or phrases may have been counted as a whole. One that would lose all its rivals gets no map anyway. */
    private static VariantSet withoutRare(VariantSet set, Corpus corpus) {
        if (set.forms().stream()
                        .anyMatch(form -> FormSyntax.isUsedIn(form)
                                || form.contains(" ")
                                || corpus.tokensOf(form).size() > 1)
                || set.variants().stream()
                        .anyMatch(variant -> !variant.exceptions().isEmpty())) {
            return set;
        }
        VariantUses uses = VariantUses.byPeople(set, corpus);
        List<Variant> used = IntStream.range(0, set.variants().size())
                .filter(variant -> StatUtils.sum(uses.of(variant)) > 0)
                .mapToObj(set.variants()::get)
                .toList();
        return used.size() < 2 ? set : new VariantSet(used);
    }

    private static int variantsIn(List<VariantSet> sets) {
        return sets.stream().mapToInt(set -> set.variants().size()).sum();
    }
}
