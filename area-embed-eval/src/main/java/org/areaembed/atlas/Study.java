package org.areaembed.atlas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.atlas.VariableChapter.Origin;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.regions.Regions;
import org.areaembed.shares.Change;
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
 * @param conclusion how "Nothing was found" goes on, if no chapter has a finding about place; empty where nothing was sought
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
        boolean hadPosts = !posts.first(1).isEmpty();
        try {
            return ofRepeatable(posts, plan);
        } catch (AreaEmbedException failure) {
            if (hadPosts && posts.first(1).isEmpty()) {
                throw new AreaEmbedException(
                        "An atlas reads the posts several times, but these can be read only once. Put them in a list or a file first.",
                        failure);
            }
            throw failure;
        }
    }

    private static Study ofRepeatable(Posts posts, Plan plan) {
        PlacedPosts placed = plan.areas.place(posts);
        Tokenizer counting =
                plan.own.isEmpty() ? plan.tokenizer : Variants.of(plan.own).tokenizer(plan.tokenizer);
        DatedCounts counts = plan.periods
                .map(cut -> DatedCounts.of(placed, cut, counting))
                .orElseGet(() -> DatedCounts.automatic(placed, posts, counting));
        Corpus corpus = counts.whole();
        OwnVariables own = OwnVariables.of(plan.own, corpus);

        FoundVariants found = VariantFinder.create().tokenizer(plan.tokenizer).find(placed);
        List<VariantSet> fresh =
                found.variants().stream().filter(set -> !own.has(set)).toList();
        List<VariantSet> known =
                Stream.concat(own.sets().stream(), fresh.stream()).toList();
        Optional<ChangeSearch> change = counts.periods().map(periods -> ChangeSearch.of(posts, periods, known, plan));
        Set<VariantSet> onlyOfTime = change.map(ChangeSearch::onlyOfTime).orElse(Set.of());
        DateImbalance imbalance = counts.periods().map(DateImbalance::of).orElse(DateImbalance.NONE);

        List<VariantSet> best = found.variants(plan.mostVariables);
        SearchChapter search = new SearchChapter(found, best.size());
        List<Chapter> chapters = List.of(
                imbalance,
                own.chapter(corpus, plan.areas, onlyOfTime),
                search,
                new VariableChapter(
                        Origin.SEARCH,
                        VariableChapter.fitted(
                                fresh.stream().filter(best::contains).toList(), corpus),
                        plan.areas,
                        Integer.MAX_VALUE,
                        onlyOfTime),
                change.<Chapter>map(ChangeChapter::new)
                        .orElse(draft ->
                                draft.limit("Change was not sought, because " + counts.obstacle(), Topic.NONE)));
        // Where areas wrote at different times, the words that changed would divide them by time.
        List<String> changed = change.filter(any -> imbalance.isNotable()).stream()
                .flatMap(each -> each.words().list().stream())
                .map(Change::form)
                .toList();
        return withRegions(corpus, Optional.of(found), chapters, search.wasMade(), changed, plan);
    }

    static Study ofSurvey(Survey survey, Plan plan) {
        Corpus corpus = plan.areas.collect(survey);
        List<VariantSet> items = itemsOf(survey);
        List<Chapter> chapters = List.of(
                OwnVariables.of(plan.own, corpus).chapter(corpus, plan.areas, Set.of()),
                items.isEmpty()
                        ? draft -> draft.limit("The survey has no item with two answers that may be shown.", Topic.NONE)
                        : new VariableChapter(
                                Origin.SURVEY,
                                VariableChapter.fitted(items, corpus),
                                plan.areas,
                                plan.mostVariables,
                                Set.of()));
        return withRegions(corpus, Optional.empty(), chapters, !items.isEmpty(), List.of(), plan);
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

    private static Study withRegions(
            Corpus corpus,
            Optional<FoundVariants> search,
            List<Chapter> chapters,
            boolean hasTests,
            List<String> changedWords,
            Plan plan) {
        RegionSearch regions = new RegionSearch(plan.areas, corpus, changedWords);
        String conclusion;
        if (corpus.people().ids().size() < 2) {
            conclusion = ", because there are no two areas to compare: everyone is at home in the same one.";
        } else if (hasTests || regions.wasMade()) {
            conclusion =
                    ": the data shows no regional variants and no dialect regions. More data might reveal differences that this data cannot.";
        } else {
            conclusion = ", because the data is too thin to test for regional variants or regions.";
        }
        return new Study(
                corpus,
                regions.vectors(),
                search,
                regions.regions(),
                Stream.concat(chapters.stream(), Stream.of(regions)).toList(),
                conclusion,
                "Atlas(" + corpus.tokenizer() + ", mostVariables=" + plan.mostVariables
                        + plan.periods.map(cut -> ", " + cut).orElse("") + ")");
    }

    private static List<VariantSet> itemsOf(Survey survey) {
        try {
            return survey.variants();
        } catch (IllegalArgumentException none) {
            return List.of();
        }
    }
}
