package org.areaembed.internal.posts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;

/** Knows which of some named fields hold a post's parts, and makes posts of their values. */
public final class PostColumns {
    /** The reason given for a point that would be valid the other way round. */
    public static final String BEYOND_THE_POLES = "latitude beyond 90";

    private static final String NOT_NUMBERS = "coordinates are not numbers";
    private static final String OUT_OF_RANGE = "coordinates out of range";

    /** By the reasons that show a row's point to be misread. */
    public static final Map<String, String> REMEDIES = Map.of(
            BEYOND_THE_POLES, "Are latitude and longitude swapped?",
            NOT_NUMBERS, "They must be decimal degrees, such as 47.37.",
            OUT_OF_RANGE, "They must be degrees, not projected meters or feet.");

    private static final Pattern DECIMAL_DEGREES = Pattern.compile(" ?-?\\d{1,3}[.,]\\d+");

    /** An id or a name, and not part of a sentence. */
    private static final Pattern KEY = Pattern.compile("(\\S{1,40}( \\S{1,40}){0,2})?");

    private final List<String> header;
    private final Map<PostColumn, String> chosen;
    private final boolean isOpen;
    private final int text;
    private final int latitude;
    private final int longitude;
    private final int author;
    private final int area;
    private final int city;
    private final int state;

    public PostColumns(List<String> header, Map<PostColumn, String> chosen, boolean isOpen) {
        this.header = header;
        this.chosen = chosen;
        this.isOpen = isOpen;
        text = PostColumn.TEXT.findIn(header, chosen);
        latitude = PostColumn.LATITUDE.findIn(header, chosen);
        longitude = PostColumn.LONGITUDE.findIn(header, chosen);
        author = PostColumn.AUTHOR.findIn(header, chosen);
        area = PostColumn.AREA.findIn(header, chosen);
        city = PostColumn.CITY.findIn(header, chosen);
        state = PostColumn.STATE.findIn(header, chosen);
    }

    /** Checks the header of a table that is no file, none of whose meaningful columns may be among those that cannot be read. */
    public void requireUsable(String table, List<String> unreadable) {
        for (PostColumn column : PostColumn.values()) {
            int position = column.findIn(unreadable, chosen);
            if (position != PostColumn.ABSENT && column.findIn(header, chosen) == PostColumn.ABSENT) {
                throw InputFile.unreadable(
                        table,
                        "its column " + Text.quote(unreadable.get(position))
                                + " is nested or binary. Select text or a number from it, or drop it.");
            }
        }
        requireUsable(table, column -> column.explainUsualNames(header));
    }

    /** Refuses a table without a text, with half a point, without a column that was named, or with one of them twice. */
    void requireUsable(String file, Function<PostColumn, String> explainAbsence) {
        boolean located = latitude != PostColumn.ABSENT || longitude != PostColumn.ABSENT;
        for (PostColumn column : PostColumn.values()) {
            int position = column.findIn(header, chosen);
            boolean needed = column == PostColumn.TEXT
                    || chosen.containsKey(column)
                    || (located && (column == PostColumn.LATITUDE || column == PostColumn.LONGITUDE));
            if (position == PostColumn.ABSENT && needed) {
                throw new AreaEmbedException("Cannot read " + file + ". " + explainAbsence.apply(column));
            }
            if (position != PostColumn.ABSENT && header.lastIndexOf(header.get(position)) != position) {
                throw InputFile.unreadable(
                        file, "two columns are named " + Text.quote(header.get(position)) + ". Rename one.");
            }
        }
    }

    boolean hasHeader(List<String> names) {
        return header.equals(names);
    }

    int fewestFields() {
        return 1 + Math.max(text, Math.max(latitude, longitude));
    }

    String textOf(List<String> row) {
        return row.get(text);
    }

    /** Decimals are required, so that a line such as "1,2,3 go" in a real post does not pass. */
    boolean looksLikeAPost(List<String> row) {
        if (latitude == PostColumn.ABSENT) {
            return header.size() > 1
                    && row.size() == header.size()
                    && IntStream.range(0, row.size())
                            .allMatch(column -> column == text
                                    || KEY.matcher(row.get(column)).matches())
                    && !row.get(text).startsWith(" ");
        }
        return row.size() >= fewestFields()
                && IntStream.of(latitude, longitude)
                        .allMatch(column ->
                                DECIMAL_DEGREES.matcher(row.get(column)).matches());
    }

    /** The row has a cell for each name of the header. */
    public Row rowOf(List<String> row, List<Double> box, long line) {
        if (text == PostColumn.ABSENT) {
            return Row.bad("no field for the text", line, PostColumn.TEXT.explainAbsence(header, chosen, isOpen));
        }
        String areaId = value(row, area);
        String typedNorth = value(row, latitude);
        String typedEast = value(row, longitude);
        GeoPoint point = null;
        if (!typedNorth.isEmpty()
                && !typedEast.isEmpty()
                && (areaId.isEmpty() || !chosen.containsKey(PostColumn.AREA))) {
            double north = degrees(typedNorth);
            double east = degrees(typedEast);
            if (!GeoPoint.isValid(north, east)) {
                String fault = GeoPoint.isValid(east, north) ? BEYOND_THE_POLES : OUT_OF_RANGE;
                String reason = Double.isNaN(north) || Double.isNaN(east) ? NOT_NUMBERS : fault;
                return Row.bad(reason, line, requireNonNull(REMEDIES.get(reason)));
            }
            point = new GeoPoint(north, east);
        }
        String town = value(row, city);
        if (!town.isEmpty() && !town.contains(",") && !value(row, state).isEmpty()) {
            town += ", " + value(row, state);
        }
        Fields fields = new Fields(header, row, isOpen);
        return new Row(
                new ParsedPost(row.get(text), point, areaId, box, town, value(row, author), fields), line, "", "");
    }

    /** No coordinate has thousands, so a comma can only be a decimal one. */
    public static double degrees(String typed) {
        String number = typed.replace(',', '.').replace('−', '-');
        try {
            // Java's parser would take a final d or f for a type suffix.
            return number.isEmpty() || Character.isLetter(number.charAt(number.length() - 1))
                    ? Double.NaN
                    : NumberInput.parseDouble(number, true);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static String value(List<String> row, int column) {
        String value = column == PostColumn.ABSENT ? "" : Cells.clean(row.get(column));
        return Cells.isMissing(value) ? "" : value;
    }
}
