package org.areaembed.eval;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.wording.Text;

/** Sorts out the variant sets that a corpus has enough of to fit a regression. */
final class UsableVariants {
    /** The paper's 500 of some 8,000 precincts. */
    static final double DEFAULT_AREA_SHARE = 0.0625;

    /** Two for each fold. */
    static final int FEWEST_AREAS = 10;

    private UsableVariants() {}

    static int neededAreas(Corpus corpus, double areaShare) {
        return Math.max(
                FEWEST_AREAS, (int) Math.ceil(areaShare * corpus.people().ids().size()));
    }

    /** The usable sets in their order, counted by people. Each other one goes to {@code skip}, by name and with the reason. */
    static Map<VariantSet, VariantUses> in(
            Variants variants, Corpus corpus, double areaShare, BiConsumer<String, String> skip) {
        int needed = neededAreas(corpus, areaShare);
        Map<VariantSet, VariantUses> usable = new LinkedHashMap<>();
        Map<Set<String>, VariantSet> seen = new HashMap<>();
        for (VariantSet set : variants) {
            try {
                VariantUses uses = VariantUses.byPeople(set, corpus);
                VariantSet twin = seen.putIfAbsent(Set.copyOf(uses.tokens()), set);
                (twin == null ? fault(uses, corpus, needed) : Optional.of("It has the same tokens as " + twin + "."))
                        .ifPresentOrElse(reason -> skip.accept(set.toString(), reason), () -> usable.put(set, uses));
            } catch (IllegalArgumentException e) {
                skip.accept(set.toString(), String.valueOf(e.getMessage()));
            }
        }
        return usable;
    }

    /** Of three or more forms, the commonest stands against the rest. */
    static int testedForm(VariantUses uses) {
        return uses.tokens().size() == 2 ? 0 : uses.commonest();
    }

    static int areasUsing(double[] uses) {
        return (int) Arrays.stream(uses).filter(amount -> amount > 0).count();
    }

    private static Optional<String> fault(VariantUses uses, Corpus corpus, int needed) {
        double[] successes = uses.of(testedForm(uses));
        double[] trials = uses.ofAll();
        int rarer = Math.min(areasUsing(successes), areasUsing(MathArrays.ebeSubtract(trials, successes)));
        int neededForEach = (needed + 1) / 2;
        if (!Collections.disjoint(corpus.removedWords(), uses.tokens())) {
            return Optional.of("A form was removed from the corpus.");
        }
        if (areasUsing(trials) < needed) {
            return Optional.of("Too thin: it is used in " + Text.count(areasUsing(trials), "area") + ", and needs "
                    + needed + ".");
        }
        return rarer < neededForEach
                ? Optional.of("Too thin: its rarer form is used in " + Text.count(rarer, "area") + ", and needs "
                        + neededForEach + ".")
                : Optional.empty();
    }
}
