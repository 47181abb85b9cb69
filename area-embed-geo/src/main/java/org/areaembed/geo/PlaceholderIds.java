package org.areaembed.geo;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Keeps areas from being joined by a value that only says that they have none, such as Natural Earth's -99. */
final class PlaceholderIds {
    /** NA is not among them, since it is Namibia, Naples and North America. */
    private static final Pattern PLACEHOLDER =
            Pattern.compile("-0*(9{2,}|1)(\\.0*)?|-+|\\?+|#?(?i:n/a|n\\.a\\.)|(?i:<?null>?)|NaN|nan|None|\\\\N");

    private PlaceholderIds() {}

    static void requireUnshared(Stream<String> ids, String property, String remedy) {
        Set<String> seen = new HashSet<>();
        ids.filter(id -> PLACEHOLDER.matcher(id).matches() && !seen.add(id))
                .findFirst()
                .ifPresent(id -> {
                    throw new AreaEmbedException("Several areas have " + Text.quote(id) + " as their "
                            + Text.quote(property)
                            + ". That is a placeholder for a missing value, so they do not belong together. " + remedy);
                });
    }
}
