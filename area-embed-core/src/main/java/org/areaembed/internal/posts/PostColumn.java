package org.areaembed.internal.posts;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Headers;
import org.areaembed.internal.wording.Check;

/** What a column of posts can mean, with the names it usually goes by, best first. */
public enum PostColumn {
    TEXT("text", "full_text", "tweet", "tweet_text", "message", "body", "content"),
    LATITUDE("lat", "latitude"),
    LONGITUDE("lon", "longitude", "lng", "long"),
    AUTHOR("author", "author_id", "user_id", "userid", "user", "username", "user_name", "screen_name"),
    AREA("area_id", "geoid", "fips", "area"),
    CITY("city", "town"),
    STATE("state");

    static final int ABSENT = -1;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> usualNames;

    PostColumn(String... usualNames) {
        this.usualNames = List.of(usualNames);
    }

    /** The position of the chosen name or, if none was chosen, of a usual one. Letter case does not matter. */
    public int findIn(List<String> header, Map<PostColumn, String> chosen) {
        for (String name : names(chosen)) {
            int column = Cells.findColumn(header, name);
            if (column != ABSENT) {
                return column;
            }
        }
        return ABSENT;
    }

    static int countIn(List<String> header, Map<PostColumn, String> chosen) {
        return (int) Stream.of(values())
                .filter(column -> column.findIn(header, chosen) != ABSENT)
                .count();
    }

    /** {@code areKeys} for the keys of JSON records, any of which may be data. */
    String explainAbsence(List<String> header, Map<PostColumn, String> chosen, boolean areKeys) {
        String meaning = name().toLowerCase(Locale.ROOT);
        // One cell of a post may happen to be "message" or "city", but not two.
        return Headers.unknown("column", names(chosen).get(0), header, !areKeys && countIn(header, chosen) >= 2)
                + " Name the " + meaning + " column with Posts.read(file)." + meaning + "Column(name).";
    }

    /** For a table that is no file, and so has no setters. */
    String explainUsualNames(List<String> header) {
        return Check.unknown("column", usualNames.get(0), header) + " Rename the " + name().toLowerCase(Locale.ROOT)
                + " column to one of " + usualNames + ".";
    }

    private List<String> names(Map<PostColumn, String> chosen) {
        String name = chosen.get(this);
        return name == null ? usualNames : List.of(name);
    }
}
