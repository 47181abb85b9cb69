package org.areaembed.internal.surveys;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.LooseIds;
import org.areaembed.internal.placing.Placement;
import org.areaembed.internal.placing.PlacementPass;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.surveys.Answers.Giver;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.tokenizers.AnswerTokenizer;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** Finds the area of each row of a survey, by the rules and with the account that posts have. */
final class AnswerPlacing extends Posts {
    static final int NOWHERE = -1;

    private static final LevenshteinDistance SLIP = new LevenshteinDistance(2);
    private static final int MOST_SITES_CHECKED = 50;

    /** For each row, the position of its area, or {@link #NOWHERE}. */
    final int[] areas;

    final RowAccount account;

    private final Answers answers;
    private final Locator locator;
    private final LooseIds ids;
    private final String unknownSite;
    private int current;

    AnswerPlacing(Answers answers, Locator locator) {
        this.answers = answers;
        this.locator = locator;
        ids = new LooseIds(
                locator.graph().ids().stream().map(AnswerTokenizer::spelled).toList());
        // What a respondent typed for a place may be an address.
        List<String> unknown = answers.source() == Source.RESPONDENTS ? List.of() : unknownSites();
        unknownSite = "its site is not among the areas" + (unknown.isEmpty() ? "" : " (" + Text.some(unknown) + ")");
        areas = new int[answers.rows().size()];
        Arrays.fill(areas, NOWHERE);
        PlacementPass pass = new PlacementPass(locator, (post, match) -> areas[current] = match.area(), rows -> {});
        scan(pass);
        Placement placement = pass.finish(this);
        if (placement.account().kept() == 0
                && answers.rows().stream().noneMatch(row -> row.point().isKnown())) {
            throw new AreaEmbedException(
                    "No site of the survey is among the areas, and none has a point. The sites are "
                            + Text.some(answers.sites()) + ". The areas have the ids "
                            + Text.some(locator.graph().ids()) + ".");
        }
        account = placement.check(locator.graph(), false);
    }

    @Override
    public void scan(Sink sink) {
        for (current = 0; current < areas.length; current++) {
            Workers.stopIfInterrupted();
            Giver row = answers.rows().get(current);
            int named = areaNamedBy(row);
            Post post = Post.of("answers");
            if (!answers.hasAnswers(current)) {
                sink.drop("no answers", row.line());
            } else if (named != NOWHERE) {
                sink.accept(post.inArea(locator.graph().ids().get(named)), row.line());
            } else if (row.point().isKnown()) {
                sink.accept(post.at(row.point().latitude(), row.point().longitude()), row.line());
            } else if (!row.fault().isEmpty()) {
                sink.drop(row.fault(), row.line());
            } else if (row.site().isEmpty()) {
                sink.accept(post, row.line());
            } else {
                sink.drop(unknownSite, row.line());
            }
        }
    }

    /** Refuses a name that seems a slip for that of an area which no site has. */
    private List<String> unknownSites() {
        Set<Integer> named = answers.rows().stream().map(this::areaNamedBy).collect(Collectors.toSet());
        List<String> unknown = IntStream.range(0, answers.rows().size())
                .filter(answers::hasAnswers)
                .mapToObj(answers.rows()::get)
                .filter(row -> areaNamedBy(row) == NOWHERE
                        && !row.point().isKnown()
                        && row.fault().isEmpty())
                .map(Giver::site)
                .toList();
        List<String> all = locator.graph().ids();
        for (String site : unknown.subList(0, Math.min(MOST_SITES_CHECKED, unknown.size()))) {
            for (int area = 0; area < all.size(); area++) {
                if (!named.contains(area) && isSlip(site, all.get(area))) {
                    throw new AreaEmbedException(
                            "The survey's site " + Text.quote(site) + " is not among the areas, but "
                                    + Text.quote(all.get(area))
                                    + " is, and has no site. Spell them alike or, if they are two places, give the site a point or remove its row.");
                }
            }
        }
        return unknown;
    }

    /** Ids that differ in a digit are different. */
    private static boolean isSlip(String site, String id) {
        int edits = SLIP.apply(folded(site), folded(id));
        return edits >= 0
                && 4 * edits <= id.length()
                && StringUtils.getDigits(site).equals(StringUtils.getDigits(id));
    }

    private static String folded(String name) {
        return StringUtils.stripAccents(name).toLowerCase(Locale.ROOT);
    }

    /** The name counts first, since two sites may share a point. But a site's number may be the id of an area far away. */
    private int areaNamedBy(Giver row) {
        int area = row.site().isEmpty() ? NOWHERE : ids.find(AnswerTokenizer.spelled(row.site()));
        if (area < 0) {
            return NOWHERE;
        }
        GeoPoint middle = locator.graph().points().get(area);
        boolean isFar = row.point().isKnown()
                && locator.kilometersAcross(area) > 0
                && middle.kilometersTo(row.point()) > 1 + 2 * locator.kilometersAcross(area);
        return isFar ? NOWHERE : area;
    }
}
