package org.areaembed.shares;

import java.util.Optional;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.wording.Text;

/**
 * A word or variant whose use changed, as a {@link ChangeFinder} found it.
 *
 * @param form the word, or the variant's name
 * @param variable the variant's set, or nothing for a word
 * @param factor about how many times greater its odds were in the last period than in the first, where it changed. For a form that moved, this is where it rose.
 * @param roseNear the id of the area with most people in the part of the map where it rose, or nothing if no such part stands out
 * @param fellNear the same for the part where it fell
 * @param score the log-likelihood statistic G², by which changes are ranked
 * @param falseDiscoveryRate the least rate at which it would be listed
 */
public record Change(
        String form,
        Optional<VariantSet> variable,
        double factor,
        Optional<String> roseNear,
        Optional<String> fellNear,
        double score,
        double falseDiscoveryRate) {
    /** Which way a form went. */
    public enum Direction {
        /** It rose, in one region or everywhere. */
        ROSE,
        /** It fell, in one region or everywhere. */
        FELL,
        /** It rose in one part of the map, and fell in another. */
        MOVED
    }

    /** {@return which way it went} */
    public Direction direction() {
        return roseNear.isPresent() && fellNear.isPresent()
                ? Direction.MOVED
                : factor > 1 ? Direction.ROSE : Direction.FELL;
    }

    @Override
    public String toString() {
        return Text.quote(form)
                + switch (direction()) {
                    case ROSE -> " rose" + near(roseNear);
                    case FELL -> " fell" + near(fellNear);
                    case MOVED -> " rose" + near(roseNear) + " and fell" + near(fellNear);
                };
    }

    private static String near(Optional<String> area) {
        return area.map(id -> " near area " + Text.quote(id)).orElse("");
    }
}
