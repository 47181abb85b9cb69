package org.areaembed.atlas;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpora;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Change;
import org.areaembed.shares.Changes;
import org.areaembed.shares.Trend;

/** Says which words and variables changed between some periods, and gives the variables a map for each period. */
final class ChangeChapter implements Chapter {
    private static final int MOST_WORDS = 30;
    private static final int NAMED_IN_SUMMARY = 3;

    /** If more than this share of the words changed, and more than the page lists, the likelier cause is the collection. */
    private static final double MOST_CREDIBLE_SHARE = 0.2;

    /** A shorter time does not hold each season twice. */
    private static final int ENOUGH_DAYS = 730;

    private final ChangeSearch search;
    private final Corpora periods;
    private final Changes words;
    private final List<String> filled;

    ChangeChapter(ChangeSearch search) {
        this.search = search;
        periods = search.periods();
        words = search.words();
        filled = DatedCounts.filled(periods);
    }

    /** Call it after the gallery is written. */
    @Override
    public void writeTo(Draft draft) {
        if (words.tested() + search.variantsTested() == 0) {
            draft.limit("The posts have dates, but no word has enough users to be tested for change.", Topic.NONE);
            return;
        }
        explain(draft);
        if (words.list().isEmpty() && search.followed().isEmpty()) {
            draft.limit(
                    "No steady change from " + span() + " was found among " + tested()
                            + ". A rise that is undone by a fall was not sought.",
                    Topic.NONE);
            return;
        }
        words.list().stream()
                .limit(MOST_WORDS)
                .forEach(change ->
                        draft.changedWords.add(new Contents.ChangedWord(change.form(), course(change, draft))));
        draft.summarize("Usage changed from " + span() + "." + ofVariables() + ofWords(), Topic.CHANGE);
        List<String> stories =
                search.followed().stream().map(each -> addPeriods(each, draft)).toList();
        stories.stream().limit(1).forEach(story -> draft.summarize(story, Topic.CHANGE));
        limit(draft);
    }

    private String ofVariables() {
        List<String> named = search.followed().stream()
                .map(each -> Prose.quoted(each.trend().variants()))
                .toList();
        int count = search.variablesChanged();
        if (count == 0) {
            return "";
        }
        return " The choice between variants shifted in "
                + (count > NAMED_IN_SUMMARY ? Text.count(count, "set") + ", most clearly in " : "") + firstOf(named)
                + ".";
    }

    private String ofWords() {
        int count = words.list().size();
        if (count == 0) {
            return "";
        }
        List<String> named =
                words.list().stream().map(change -> Prose.quoted(change.form())).toList();
        return " Of " + Text.count(words.tested(), "word") + " tested, " + Text.whole(count)
                + " became commoner or rarer" + (count > NAMED_IN_SUMMARY ? ", most clearly " : ": ") + firstOf(named)
                + "."
                + (count > Math.max(MOST_WORDS, MOST_CREDIBLE_SHARE * words.tested())
                        ? " So many changes suggest that the periods differ in their topics, their writers or how they were collected, and not only in their language."
                        : "");
    }

    private static String firstOf(List<String> named) {
        return Prose.listed(named.stream().limit(NAMED_IN_SUMMARY).toList());
    }

    private void limit(Draft draft) {
        draft.limit(
                "The changes were selected for standing out, so their sizes may be overstated. A word's rate also follows what people talk about, who posts, and how the posts were collected.",
                Topic.CHANGE);
        if (search.followed().stream()
                .anyMatch(each -> search.replacements().contains(each.trend().variants()))) {
            draft.limit(
                    "Words that rose and fell in similar contexts were taken for variants, but need not mean the same. Read some posts before you cite such a set.",
                    Topic.CHANGE);
        }
        long days = ChronoUnit.DAYS.between(start(), end());
        if (filled.size() == 2 || days < ENOUGH_DAYS) {
            draft.limit(
                    (filled.size() == 2 ? "Only two periods have posts" : "The periods cover only " + days + " days")
                            + ", so a lasting change cannot be told from a season or a passing event.",
                    Topic.CHANGE);
        }
    }

    /** Gives a variable its periods, adds it to the gallery if it is not there, and returns what changed. */
    private static String addPeriods(ChangeSearch.Followed followed, Draft draft) {
        Trend trend = followed.trend();
        // Shares that the user fitted come first, and may be of other posts.
        int index = draft.variables.stream()
                .map(each -> each.shares().variants())
                .toList()
                .lastIndexOf(trend.variants());
        if (index < 0) {
            index = draft.variables.size();
            draft.variables.add(new Contents.Variable(
                    followed.whole(),
                    followed.isRegional(),
                    followed.isoglosses(),
                    (followed.isRegional()
                                    ? Caption.of(followed.whole(), draft) + " "
                                    : "Over the whole time, the choice is not shown to depend on place. ")
                            + "This set was selected for changing in these same posts, so it has no p-value of its own.",
                    List.of(),
                    ""));
        }
        Contents.Variable whole = draft.variables.get(index);
        List<Contents.Period> each = trend.periods().stream()
                .map(period -> new Contents.Period(period, trend.in(period)))
                .filter(period -> !period.shares().ids().isEmpty())
                .toList();
        String story = new ChangeStory(trend, followed.gainer()).tell(draft)
                + (followed.isRegionalWithinPeriods()
                        ? ""
                        : " At any one time, the choice is not shown to depend on place.");
        draft.variables.set(
                index,
                new Contents.Variable(
                        whole.shares(), whole.isRegional(), whole.isoglosses(), whole.caption(), each, story));
        return story;
    }

    private static String course(Change change, Draft draft) {
        Function<Optional<String>, String> near =
                area -> area.map(id -> " around " + draft.nameOf(id)).orElse("");
        return switch (change.direction()) {
            case ROSE -> "rose" + near.apply(change.roseNear()) + byFactor(change.factor());
            case FELL -> "fell" + near.apply(change.fellNear()) + byFactor(1 / change.factor());
            case MOVED -> "rose" + near.apply(change.roseNear()) + " and fell" + near.apply(change.fellNear());
        };
    }

    /** A word that was absent at one end has no factor to speak of. */
    private static String byFactor(double factor) {
        return factor >= 100
                ? " by a factor of 100 or more"
                : " by a factor of about " + Text.decimal(factor < 10 ? "%.1f" : "%.0f", factor);
    }

    private void explain(Draft draft) {
        long undated =
                periods.leftOut().values().stream().mapToLong(Long::longValue).sum();
        int followed = search.followed().size();
        draft.explain(
                "The time from " + span() + " was divided into periods, of which " + filled.size()
                        + " have posts"
                        + (undated == 0
                                ? ""
                                : "; this leaves out " + Text.count(undated, "post") + " with a missing or stray date")
                        + ". We tested " + tested() + " for a steady change, comparing periods only within places "
                        + draft.cite(Work.MANTEL) + ", at a false discovery rate of 2.5% "
                        + (search.variantsTested() == 0 ? "" : "in each of the two lists ") + draft.cite(Work.BENJAMINI)
                        + "."
                        + (search.replacements().isEmpty()
                                ? ""
                                : " The variants include "
                                        + Text.count(search.replacements().size(), "set")
                                        + " of words with similar contexts, selected because some rose as others fell.")
                        + (followed == 0
                                ? ""
                                : (followed < search.variablesChanged()
                                                ? " Each of the " + followed + " sets that changed most clearly"
                                                : " Each set that changed")
                                        + " was then modeled over all periods together, and counts as regional only if place matters within periods too."));
    }

    private String tested() {
        return Text.count(words.tested(), "word")
                + (search.variantsTested() == 0 ? "" : " and " + Text.count(search.variantsTested(), "variant"));
    }

    /** A name such as "before 2015-01-01" does not fit into a range. */
    private String span() {
        String first = filled.get(0);
        return first.contains(" ")
                ? start() + " to " + end().minusDays(1)
                : first + " to " + filled.get(filled.size() - 1);
    }

    private LocalDate start() {
        return periods.start(filled.get(0)).orElseThrow();
    }

    private LocalDate end() {
        return periods.end(filled.get(filled.size() - 1)).orElseThrow();
    }
}
