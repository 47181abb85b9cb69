package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpora;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Table;
import org.areaembed.shares.Change;
import org.areaembed.shares.Changes;
import org.areaembed.shares.Spread;
import org.areaembed.shares.Trend;

/** The words and variables whose use changed between some periods. */
final class ChangeChapter implements Chapter {
    private static final int MOST_WORDS = 30;
    private static final int NAMED_IN_SUMMARY = 3;

    private final ChangeSearch search;
    private final Corpora periods;
    private final Changes words;

    ChangeChapter(ChangeSearch search) {
        this.search = search;
        periods = search.periods();
        words = search.words();
    }

    /** Call it after the gallery is written. */
    @Override
    public void writeTo(Draft draft) {
        if (words.tested() + search.variantsTested() == 0) {
            draft.limit("The posts have dates, but no word has enough users to be tested for change.", Topic.NONE);
            return;
        }
        explain(draft);
        words.list().stream()
                .limit(MOST_WORDS)
                .forEach(change ->
                        draft.changedWords.add(new Contents.ChangedWord(change.form(), course(change, draft))));
        List<String> stories =
                search.followed().stream().map(each -> addPeriods(each, draft)).toList();
        if (words.list().isEmpty() && search.followed().isEmpty()) {
            draft.limit(
                    "No steady change from " + span() + " was found, among " + tested()
                            + ". A rise that is undone by a fall is not sought.",
                    Topic.NONE);
            return;
        }
        summarize(draft, stories);
        draft.limit(
                "The changes were selected for standing out, so their sizes may be overstated. A word's rate also follows what people talk about, who posts, and how the posts were collected.",
                Topic.CHANGE);
    }

    private void summarize(Draft draft, List<String> stories) {
        List<String> counts = new ArrayList<>();
        if (search.variablesChanged() > 0) {
            counts.add(Text.count(search.variablesChanged(), "set") + " of variants");
        }
        if (!words.list().isEmpty()) {
            List<String> named = words.list().stream()
                    .limit(NAMED_IN_SUMMARY)
                    .map(change -> Prose.quoted(change.form()))
                    .toList();
            counts.add(Text.count(words.list().size(), "word") + " ("
                    + (named.size() < words.list().size() ? "most clearly " : "") + Prose.listed(named) + ")");
        }
        draft.summarize("From " + span() + ", the use of " + Prose.listed(counts) + " changed.", Topic.CHANGE);
        stories.stream().limit(1).forEach(story -> draft.summarize(story, Topic.CHANGE));
    }

    /** Gives a variable its periods, adds it to the gallery if it is not there, and returns what changed. */
    private static String addPeriods(ChangeSearch.Followed followed, Draft draft) {
        Trend trend = followed.trend();
        int index = draft.variables.stream()
                .map(each -> each.shares().variants())
                .toList()
                .indexOf(trend.variants());
        if (index < 0) {
            index = draft.variables.size();
            String caption = "This set was selected for changing in these same posts, so it has no p-value of its own.";
            boolean isRegional = followed.whole().placeMatters();
            draft.variables.add(new Contents.Variable(
                    followed.whole(),
                    isRegional,
                    followed.isoglosses(),
                    (isRegional ? Caption.of(followed.whole(), draft) + " " : "") + caption,
                    List.of(),
                    ""));
        }
        Contents.Variable whole = draft.variables.get(index);
        List<Contents.Period> each = trend.periods().stream()
                .map(period -> new Contents.Period(period, trend.in(period)))
                .filter(period -> !period.shares().ids().isEmpty())
                .toList();
        String story = story(trend, followed.gainer(), draft);
        draft.variables.set(
                index,
                new Contents.Variable(
                        whole.shares(), whole.isRegional(), whole.isoglosses(), whole.caption(), each, story));
        return story;
    }

    private static String story(Trend trend, String name, Draft draft) {
        int rose = trend.rising(name).size();
        int fell = trend.falling(name).size();
        long led = trend.rising(name).stream()
                .filter(id -> trend.tookLead(id, name).isPresent())
                .count();
        Spread spread = trend.spread(name);
        return "In " + Prose.quoted(trend.variants()) + ", the share of " + Prose.quoted(name)
                + (rose + fell == 0
                        ? " changed, but no single area shows it clearly."
                        : " clearly rose in " + areas(rose) + " and fell in " + areas(fell) + ".")
                + overall(trend, name)
                + (led == 0 ? "" : " It took the lead in " + Text.whole(led) + " of the areas where it rose.")
                + spread.origin()
                        .map(id -> " It spread outward from about " + draft.nameOf(id) + ", give or take "
                                + Text.whole((long) Math.ceil(spread.originWithinKm())) + " km.")
                        .orElse("");
    }

    private static String areas(int count) {
        return count == 0 ? "none" : Text.count(count, "area");
    }

    private static String overall(Trend trend, String name) {
        Table timeline = trend.timeline();
        double[] shares = timeline.numbers("share");
        List<String> names = timeline.texts("variant");
        List<String> known = IntStream.range(0, shares.length)
                .filter(row -> names.get(row).equals(name) && !Double.isNaN(shares[row]))
                .mapToObj(row -> Prose.percent(shares[row]) + " ("
                        + timeline.texts("period").get(row) + ")")
                .toList();
        return known.size() < 2
                ? ""
                : " Over the whole map it went from " + known.get(0) + " to " + known.get(known.size() - 1) + ".";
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
                ? ", by a factor of 100 or more"
                : ", by a factor of about " + Text.decimal(factor < 10 ? "%.1f" : "%.0f", factor);
    }

    private void explain(Draft draft) {
        long undated =
                periods.leftOut().values().stream().mapToLong(Long::longValue).sum();
        draft.explain("The posts were divided into " + periods.size() + " periods, from " + span()
                + (undated == 0 ? "" : ", without " + Text.count(undated, "post") + " with a missing or stray date")
                + ". We tested " + tested() + " for a steady change, comparing periods only within places "
                + draft.cite(Work.MANTEL) + ", at a false discovery rate of 2.5% for words and for variants "
                + draft.cite(Work.BENJAMINI) + "."
                + (search.replacements() == 0
                        ? ""
                        : " Besides the variants that follow place, they include "
                                + Text.count(search.replacements(), "set")
                                + " of words with similar contexts, of which some rose as others fell.")
                + (search.followed().isEmpty()
                        ? ""
                        : " The "
                                + (search.followed().size() == 1
                                        ? "clearest changing set was"
                                        : search.followed().size() + " clearest changing sets were")
                                + " then modeled over all periods together."));
    }

    private String tested() {
        return Text.count(words.tested(), "word") + " and " + Text.count(search.variantsTested(), "variant");
    }

    private String span() {
        return periods.names().get(0) + " to " + periods.names().get(periods.size() - 1);
    }
}
