package org.areaembed.atlas;

import java.util.List;
import java.util.Optional;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.counting.Division;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/**
 * The counts of a study's posts, in all and by period.
 *
 * @param periods present if at least two of them have people
 * @param obstacle why there are no periods, as the end of a sentence
 */
record DatedCounts(Corpus whole, Optional<Corpora> periods, String obstacle) {

    static DatedCounts of(PlacedPosts placed, Periods cut, Tokenizer tokenizer) {
        Corpora periods = placed.collect(cut, tokenizer);

        return new DatedCounts(
                periods.whole(),
                filled(periods).size() < 2 ? Optional.empty() : Optional.of(periods),
                "the posts do not fill two periods.");
    }

    /** The names of the periods that have people. */
    static List<String> filled(Corpora periods) {
        return periods.names().stream()
                .filter(name -> periods.get(name).people().count() > 0)
                .toList();
    }

    /** The user did not ask for periods, so dates that cannot be used must not cost them the rest of the study. */
    static DatedCounts automatic(PlacedPosts placed, Posts posts, Tokenizer tokenizer) {
        String obstacle = "the posts have no dates.";
        try {
            if (!posts.filter("no date", post -> !Division.dayOf(post).isMissing())
                    .first(1)
                    .isEmpty()) {
                return of(placed, Periods.automatic(), tokenizer);
            }
        } catch (AreaEmbedException unusable) {
            // Its message may quote the user's file, so it stays off the page. Any other fault is met again below.
            obstacle =
                    "the posts' dates are ambiguous or could not be read. With periods(Periods.automatic()), the atlas stops and says why.";
        }
        return new DatedCounts(placed.collect(tokenizer), Optional.empty(), obstacle);
    }
}
