package org.areaembed.text;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/** Knows which of some named fields hold a post's parts, and makes posts of their values. */
final class PostColumns {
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

    PostColumns(List<String> header, Map<PostColumn, String> chosen, boolean isOpen) {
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

    /** Refuses a table without a text, with half a point, without a column that was named, or with one of them twice. */
    void requireUsable(String file) {
        requireUsable(file, column -> column.explainAbsence(header, chosen, isOpen));
    }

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
                throw new AreaEmbedException("Cannot read " + file + ": two columns are named "
                        + Text.quote(header.get(position)) + ". Rename one.");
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

    void send(List<String> row, long line, RowReceiver rows) {
        send(row, null, line, rows);
    }

    void send(List<String> row, @Nullable Place place, long line, RowReceiver rows) {
        if (text == PostColumn.ABSENT) {
            rows.reject("no field for the text", line, PostColumn.TEXT.explainAbsence(header, chosen, isOpen));
            return;
        }
        String areaId = value(row, area);
        String north = value(row, latitude);
        String east = value(row, longitude);
        GeoPoint point = null;
        if (!north.isEmpty() && !east.isEmpty() && (areaId.isEmpty() || !chosen.containsKey(PostColumn.AREA))) {
            point = locate(degrees(north), degrees(east), line, rows);
            if (point == null) {
                return;
            }
        }
        String town = value(row, city);
        Post.Whereabouts where = new Post.Whereabouts(
                point,
                areaId,
                place,
                town.isEmpty() || town.contains(",") || value(row, state).isEmpty()
                        ? town
                        : town + ", " + value(row, state));
        int chars = 0;
        for (String field : row) {
            chars += field.length();
        }
        rows.accept(
                new Post(row.get(text), where, value(row, author), new Post.Fields(header, row, isOpen)), line, chars);
    }

    private static @Nullable GeoPoint locate(double north, double east, long line, RowReceiver rows) {
        if (GeoPoint.isValid(north, east)) {
            return new GeoPoint(north, east);
        }
        if (Double.isNaN(north) || Double.isNaN(east)) {
            rows.reject(PostRows.NOT_NUMBERS, line, "They must be decimal degrees, such as 47.37.");
        } else if (GeoPoint.isValid(east, north)) {
            rows.reject(PostRows.BEYOND_THE_POLES, line, "Are latitude and longitude swapped?");
        } else {
            rows.reject(PostRows.OUT_OF_RANGE, line, "They must be degrees, not projected meters or feet.");
        }
        return null;
    }

    /** No coordinate has thousands, so a comma can only be a decimal one. */
    static double degrees(String typed) {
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
