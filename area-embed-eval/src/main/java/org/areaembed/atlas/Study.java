package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.atlas.VariableChapter.Origin;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Chosen;
import org.areaembed.internal.access.Insides;
import org.areaembed.regions.Regions;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.survey.Survey;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.variants.FoundVariants;
import org.areaembed.variants.VariantFinder;
import org.jspecify.annotations.Nullable;

/**
 * The costly part of an atlas, which no title or added layer changes.
 *
 * @param vectors null unless they may be shown
 * @param conclusion what to say if no chapter has a finding; empty where nothing was sought
 */
record Study(
        Corpus corpus,
        @Nullable AreaVectors vectors,
        Optional<FoundVariants> search,
        Optional<Regions> regions,
        List<Chapter> chapters,
        String conclusion,
        String description) {

    /** The settings that a study depends on. The user's own variables may be none. */
    record Plan(Areas areas, Tokenizer tokenizer, int mostVariables, List<VariantSet> own, Optional<Periods> periods) {}

    static Study ofPosts(Posts posts, Plan plan) {
        PlacedPosts placed = plan.areas.place(posts);
        Tokenizer counting =
                plan.own.isEmpty() ? plan.tokenizer : Variants.of(plan.own).tokenizer(plan.tokenizer);
        DatedCounts counts = plan.periods
                .map(cut -> DatedCounts.of(placed, cut, counting))
                .orElseGet(() -> DatedCounts.automatic(placed, posts, counting));
        Corpus corpus = counts.whole();
        List<Chapter> chapters = ownVariables(plan, corpus);

        FoundVariants found = VariantFinder.create().tokenizer(plan.tokenizer).find(placed);
        Set<Set<String>> given =
                plan.own.stream().map(set -> Set.copyOf(set.forms())).collect(Collectors.toSet());
        List<VariantSet> best = found.variants(plan.mostVariables);
        SearchChapter search = new SearchChapter(found, best.size());
        chapters.add(search);
        List<VariantSet> fresh = found.variants().stream()
                .filter(set -> !given.contains(Set.copyOf(set.forms())))
                .toList();
        chapters.add(new VariableChapter(
                Origin.SEARCH,
                fitted(fresh.stream().filter(best::contains).toList(), corpus),
                plan.areas,
                Integer.MAX_VALUE));
        List<VariantSet> known =
                Stream.concat(plan.own.stream(), fresh.stream()).toList();
        chapters.add(counts.periods()
                .<Chapter>map(periods -> new ChangeChapter(ChangeSearch.of(posts, periods, known, plan)))
                .orElse(draft -> draft.limit("Change was not sought, because " + counts.obstacle(), Topic.NONE)));
        return withRegions(corpus, Optional.of(found), chapters, search.wasMade(), plan);
    }

    static Study ofSurvey(Survey survey, Plan plan) {
        Corpus corpus = plan.areas.collect(survey);
        List<Chapter> chapters = ownVariables(plan, corpus);
        List<VariantSet> items = itemsOf(survey);
        chapters.add(
                items.isEmpty()
                        ? draft -> draft.limit("The survey has no item with two answers that may be shown.", Topic.NONE)
                        : new VariableChapter(Origin.SURVEY, fitted(items, corpus), plan.areas, plan.mostVariables));
        return withRegions(corpus, Optional.empty(), chapters, !items.isEmpty(), plan);
    }

    /** Seeks and tests nothing. */
    static Study ofVectors(Corpus corpus, AreaVectors vectors) {
        Chapter colors = draft -> {
            draft.explain(
                    "The areas' vectors were made by " + vectors.provenance().method() + ".");
            if (vectors.isSmoothed()) {
                draft.limit(
                        "The colors of similarity are no test: smoothing makes any vectors look regional, even random ones.",
                        Topic.NONE);
            }
        };
        return new Study(
                corpus,
                vectors,
                Optional.empty(),
                Optional.empty(),
                List.of(colors),
                "",
                vectors.provenance().then("Atlas").method());
    }

    /** Whether a search selected the sets. */
    static boolean wereFound(List<VariantSet> sets) {
        return sets instanceof Variants list
                && Insides.convert(list, Chosen.class).isFound();
    }

    private static Study withRegions(
            Corpus corpus, Optional<FoundVariants> search, List<Chapter> chapters, boolean hasTests, Plan plan) {
        RegionSearch regions = new RegionSearch(plan.areas, corpus);
        chapters.add(regions);
        String conclusion;
        if (corpus.people().ids().size() < 2) {
            conclusion =
                    "Nothing was found, because there are no two areas to compare: everyone is at home in the same one.";
        } else if (hasTests || regions.wasMade()) {
            conclusion =
                    "Nothing was found: no variant and no division into regions is shown to depend on place. More data might reveal differences that this data cannot.";
        } else {
            conclusion = "Nothing was found, because the data is too thin to test for variants or regions.";
        }
        return new Study(
                corpus,
                regions.vectors(),
                search,
                regions.regions(),
                List.copyOf(chapters),
                conclusion,
                "Atlas(" + corpus.tokenizer() + ", mostVariables=" + plan.mostVariables
                        + plan.periods.map(cut -> ", " + cut).orElse("") + ")");
    }

    private static List<Chapter> ownVariables(Plan plan, Corpus corpus) {
        Origin origin = wereFound(plan.own) ? Origin.SEARCH : Origin.USER;
        List<Chapter> chapters = new ArrayList<>();
        chapters.add(new VariableChapter(origin, fitted(plan.own, corpus), plan.areas, Integer.MAX_VALUE));
        return chapters;
    }

    private static List<Shares> fitted(List<VariantSet> sets, Corpus corpus) {
        return sets.isEmpty() ? List.of() : ShareModel.create().fit(Variants.of(sets), corpus);
    }

    private static List<VariantSet> itemsOf(Survey survey) {
        try {
            return survey.variants();
        } catch (IllegalArgumentException none) {
            return List.of();
        }
    }
}
