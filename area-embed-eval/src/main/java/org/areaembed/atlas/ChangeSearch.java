package org.areaembed.atlas;

import static org.areaembed.atlas.Chapter.FALSE_DISCOVERY_RATE;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.map.Isogloss;
import org.areaembed.map.Isoglosses;
import org.areaembed.shares.Change;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.Changes;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.shares.Trend;
import org.areaembed.text.Posts;

/**
 * The words and variables whose use changed between some periods.
 *
 * @param replacements the tested sets that were found by {@link Replacements}
 * @param followed the variables that changed most clearly
 */
record ChangeSearch(
        Corpora periods,
        Changes words,
        int variantsTested,
        List<VariantSet> replacements,
        int variablesChanged,
        List<Followed> followed) {
    /** Words and variants are searched apart, and share the rate. */
    private static final ChangeFinder FINDER = ChangeFinder.create().falseDiscoveryRate(FALSE_DISCOVERY_RATE / 2);

    private static final int MOST_FOLLOWED = 12;

    /**
     * A variable that changed, with its shares and isoglosses over the whole time.
     *
     * @param gainer the variant that most clearly gained, or else the one that changed most clearly
     */
    record Followed(Trend trend, String gainer, Shares whole, List<Isogloss> isoglosses) {
        boolean isRegionalWithinPeriods() {
            return placeMattersWithinPeriods(trend);
        }

        boolean isRegional() {
            return followsPlace(trend, whole);
        }
    }

    /** The variables that changed, and do not depend on place at any one time. */
    Set<VariantSet> onlyOfTime() {
        return followed.stream()
                .filter(each -> !each.isRegionalWithinPeriods())
                .map(each -> each.trend.variants())
                .collect(Collectors.toSet());
    }

    /** The known variables may be none. */
    static ChangeSearch of(Posts posts, Corpora periods, List<VariantSet> known, Study.Plan plan) {
        Changes words = FINDER.find(periods);
        Set<String> taken = known.stream().flatMap(set -> set.forms().stream()).collect(Collectors.toSet());
        List<VariantSet> replacements = Replacements.among(words, periods, posts, plan).stream()
                .filter(set -> Collections.disjoint(set.forms(), taken))
                .toList();
        List<VariantSet> candidates =
                Stream.concat(known.stream(), replacements.stream()).toList();
        if (candidates.isEmpty()) {
            return new ChangeSearch(periods, words, 0, List.of(), 0, List.of());
        }
        Changes variants = FINDER.find(periods, Variants.of(candidates));
        return new ChangeSearch(
                periods,
                words,
                variants.tested(),
                replacements,
                variants.variables().size(),
                follow(variants, periods, plan.areas()));
    }

    private static List<Followed> follow(Changes variants, Corpora periods, Areas areas) {
        if (variants.variables().isEmpty()) {
            return List.of();
        }
        ShareModel model = ShareModel.create();
        List<Trend> trends = model.trend(
                Variants.of(variants.variables().stream().limit(MOST_FOLLOWED).toList()), periods);
        List<Shares> wholes =
                model.fit(Variants.of(trends.stream().map(Trend::variants).toList()), periods.whole());
        Isoglosses lines = Isoglosses.of(areas, wholes);
        return IntStream.range(0, trends.size())
                .mapToObj(index -> new Followed(
                        trends.get(index),
                        gainer(variants, trends.get(index)),
                        wholes.get(index),
                        followsPlace(trends.get(index), wholes.get(index)) ? lines.list(wholes.get(index)) : List.of()))
                .toList();
    }

    /** Over the whole time, a change also looks regional if some areas wrote earlier than others. */
    private static boolean followsPlace(Trend trend, Shares whole) {
        return whole.placeMatters() && placeMattersWithinPeriods(trend);
    }

    private static boolean placeMattersWithinPeriods(Trend trend) {
        return trend.periods().stream().map(trend::in).anyMatch(Shares::placeMatters);
    }

    private static String gainer(Changes variants, Trend trend) {
        return variants.list().stream()
                .filter(change -> change.variable().equals(Optional.of(trend.variants())))
                .min(Comparator.comparing(change -> change.direction() == Change.Direction.FELL))
                .orElseThrow()
                .form();
    }
}
