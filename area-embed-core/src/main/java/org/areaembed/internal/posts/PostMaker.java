package org.areaembed.internal.posts;

import static java.util.Objects.requireNonNull;
import static org.areaembed.internal.posts.PostColumn.ABSENT;
import static org.areaembed.internal.posts.PostColumn.AREA;
import static org.areaembed.internal.posts.PostColumn.AUTHOR;
import static org.areaembed.internal.posts.PostColumn.BOX;
import static org.areaembed.internal.posts.PostColumn.CITY;
import static org.areaembed.internal.posts.PostColumn.LATITUDE;
import static org.areaembed.internal.posts.PostColumn.LONGITUDE;
import static org.areaembed.internal.posts.PostColumn.PLACE_NAME;
import static org.areaembed.internal.posts.PostColumn.PLACE_TYPE;
import static org.areaembed.internal.posts.PostColumn.REPOST;
import static org.areaembed.internal.posts.PostColumn.STATE;
import static org.areaembed.internal.posts.PostColumn.TEXT;
import static org.areaembed.internal.posts.PostColumn.TITLE;
import static org.areaembed.internal.posts.PostColumn.TRUNCATED;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.posts.Coordinates.Pair;
import org.areaembed.internal.posts.Layout.Trait;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/** Makes a post of each row under one header, on one thread. */
public final class PostMaker {
    /** For a format in which no cell is without quotes. */
    public static final IntPredicate NEVER_BARE = column -> false;

    /** Fewer than in other cells, since "None", "null" and "nan" are words. */
    private static final Set<String> MISSING_TEXTS = Set.of("NA", "<NA>", "#N/A", "NaN", "NULL", "\\N");

    private static final Set<String> NO = Set.of("", "false", "f", "no", "0", "0.0");
    private static final Set<String> REGIONS = Set.of("admin", "state", "country");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;|\"\\t\\r\\n]|^ | $|^$");
    private static final Pattern CUT_BY_TWITTER = Pattern.compile("… https://t\\.co/\\w++\\s*+\\z");
    private static final int SHORT_TWEET = 140;

    /** A box of no stated type that spans more degrees of latitude, some 170 km, is no city's. */
    private static final double TALLEST_CITY = 1.5;

    private record PointColumn(int position, PostColumn order) {}

    final PostColumns columns;
    private final Layout layout;
    private final List<PointColumn> points = new ArrayList<>();
    private final IntPredicate isBare;
    private final boolean isAreaFirst;
    private final boolean mayMakeUpPoints;
    private final String onlyAuthor;
    private final String absenceOfText;
    private final Remarks nothingRemarkable;
    private boolean quotesEveryText;

    /** {@code isBare} tells whether a cell of the current row stood without quotes. */
    public PostMaker(PostColumns columns, IntPredicate isBare) {
        this.columns = columns;
        this.isBare = isBare;
        layout = columns.layout;
        isAreaFirst = !columns.layouts.required(AREA).isEmpty();
        mayMakeUpPoints = layout.has(Trait.POINT_MAY_BE_PLACE)
                && !columns.has(LATITUDE)
                && PostColumn.POINTS.stream().noneMatch(columns::isChosen);
        onlyAuthor = layout.has(Trait.ONE_AUTHOR) ? columns.file.replaceFirst("-part\\d+(?=\\.[^/]*$)", "") : "";
        absenceOfText = columns.has(TEXT) ? "" : MissingColumn.inJson(TEXT, columns);
        nothingRemarkable = new Remarks(layout.name, false, false, false, "", isAreaFirst);
        for (PostColumn meaning : PostColumn.POINTS) {
            for (int position : columns.of(meaning)) {
                points.add(new PointColumn(position, Coordinates.orderOf(meaning, columns.header.get(position))));
            }
        }
    }

    /** The row has a cell for each name of the header. */
    public Row rowOf(List<String> row, long line) {
        if (!layout.conditions.isEmpty() && !meetsConditions(row)) {
            return Row.dropped("not a post", line);
        }
        if (!columns.has(TEXT)) {
            return Row.bad("no field for the text", line, absenceOfText);
        }
        int textColumn = firstWithText(row, TEXT);
        String written = textColumn == ABSENT ? "" : row.get(textColumn);
        if (written.length() > HtmlText.MOST_CHARS && layout.has(Trait.HTML)) {
            return Row.bad("over 200,000 characters of HTML", line, "Take the tags out of such texts first.");
        }
        String areaId = value(row, AREA);
        List<Double> box = Coordinates.box(value(row, BOX));
        String placeType = value(row, PLACE_TYPE);
        boolean isRegion = placeType.isEmpty()
                ? !box.isEmpty() && box.get(2) - box.get(0) > TALLEST_CITY
                : REGIONS.contains(placeType);
        String city = cityOf(row, placeType);
        Pair pair = isAreaFirst && !areaId.isEmpty()
                ? null
                : pairOf(row, !areaId.isEmpty() || !city.isEmpty() || !box.isEmpty());
        if (pair != null && !pair.fault().isEmpty()) {
            return Row.bad(pair.fault(), line, requireNonNull(Coordinates.REMEDIES.get(pair.fault())));
        }
        boolean isDoubtful =
                pair != null && mayMakeUpPoints && !value(row, PLACE_NAME).isEmpty();
        GeoPoint point = pair == null || (isDoubtful && isRegion) ? null : new GeoPoint(pair.north(), pair.east());
        boolean isTruncated = isTruncated(row, textColumn, written);
        String unsureAreaId = unsureAreaId(row, areaId);
        Remarks remarks = isTruncated || isDoubtful || isRegion || !unsureAreaId.isEmpty()
                ? new Remarks(layout.name, isTruncated, isDoubtful && !isRegion, isRegion, unsureAreaId, isAreaFirst)
                : nothingRemarkable;
        Fields fields = new Fields(columns.header, row, columns.isJson);
        return new Row(
                new ParsedPost(textOf(row, written), point, areaId, box, city, authorOf(row, line), fields, remarks),
                line,
                "",
                "");
    }

    private boolean meetsConditions(List<String> row) {
        for (Map.Entry<String, String> condition : layout.conditions.entrySet()) {
            int column = columns.names.find(condition.getKey());
            if (column == ABSENT || !row.get(column).equals(condition.getValue())) {
                return false;
            }
        }
        return true;
    }

    private int firstWithText(List<String> row, PostColumn meaning) {
        for (int column : columns.of(meaning)) {
            String cell = row.get(column);
            boolean isMissing = cell.isEmpty()
                    || (cell.length() <= 4 && MISSING_TEXTS.contains(cell) && isBare.test(column))
                    || layout.placeholders.contains(cell);
            if (!isMissing) {
                return column;
            }
        }
        return ABSENT;
    }

    /** A repost gets the mark by which the filters and the statistics know another person's words. */
    private String textOf(List<String> row, String written) {
        String text = Escapes.undo(written, layout);
        int title = firstWithText(row, TITLE);
        if (title != ABSENT) {
            text = (Escapes.undo(row.get(title), layout) + "\n\n" + text).strip();
        }
        boolean lacksMark = isSet(row, REPOST) && !text.startsWith("RT @") && !text.startsWith("RT <user>");
        return lacksMark && !text.isBlank() ? "RT @user: " + text : text;
    }

    /** Twitter's flag speaks of its short text, which is the last resort, and which some tools replace without clearing the flag. */
    private boolean isTruncated(List<String> row, int textColumn, String text) {
        if (text.indexOf('…') >= 0 && CUT_BY_TWITTER.matcher(text).find()) {
            return true;
        }
        int[] texts = columns.of(TEXT);
        return isSet(row, TRUNCATED)
                && textColumn == texts[texts.length - 1]
                && !Names.fold(columns.header.get(textColumn)).endsWith("full_text")
                && (text.contains("…")
                        || text.codePointCount(0, text.length()) <= SHORT_TWEET
                        || !columns.layouts.required(TRUNCATED).isEmpty());
    }

    /** A rounded id gives way to the next column, which is as a rule the handle. */
    private String authorOf(List<String> row, long line) {
        int rounded = ABSENT;
        for (int column : columns.of(AUTHOR)) {
            String cell = value(row, column);
            if (!cell.isEmpty() && !layout.placeholders.contains(cell)) {
                String id = AuthorIds.restored(cell, layout.idPrefix);
                if (id != null) {
                    return id;
                }
                rounded = column;
            }
        }
        if (rounded != ABSENT) {
            throw InputFile.unreadable(
                    columns.file,
                    "the author's id on line " + line
                            + " was rounded, as Excel, pandas and R do when they take a long id"
                            + " for a number, so different authors would count as one. Export the ids again as text, or"
                            + " name a column of handles with authorColumn(name).");
        }
        return onlyAuthor;
    }

    private String cityOf(List<String> row, String placeType) {
        String city = value(row, CITY);
        if (city.isEmpty()) {
            return placeType.isEmpty() || placeType.equals("city") ? value(row, PLACE_NAME) : "";
        }
        return city.contains(",") || value(row, STATE).isEmpty() ? city : city + ", " + value(row, STATE);
    }

    /** A record's own latitude and longitude come first. A column that only its name suggests may hold anything. */
    private @Nullable Pair pairOf(List<String> row, boolean hasOtherWhereabouts) {
        String north = value(row, LATITUDE);
        String east = value(row, LONGITUDE);
        if (!north.isEmpty() && !east.isEmpty()) {
            Pair own = new Pair(Coordinates.degrees(north), Coordinates.degrees(east));
            if (!isOrigin(own) || layout.name.equals(Layout.PLAIN)) {
                return own;
            }
        }
        for (PointColumn column : points) {
            Pair pair = Coordinates.point(value(row, column.position), column.order);
            if (pair == null || isOrigin(pair)) {
                continue;
            }
            boolean mayBeNoPoint =
                    hasOtherWhereabouts || columns.has(LATITUDE) || pair.fault().equals(Coordinates.NOT_A_POINT);
            if (pair.fault().isEmpty() || columns.arePointsDeclared || !mayBeNoPoint) {
                return pair;
            }
        }
        return null;
    }

    /** Some clients and tools write 0, 0 for no point. */
    private static boolean isOrigin(Pair pair) {
        return pair.north() == 0 && pair.east() == 0;
    }

    /** NA is Napoli and Namibia. Only in a file that quotes every text, as R does, is a bare one surely missing. */
    private String unsureAreaId(List<String> row, String areaId) {
        int column = columns.first(AREA);
        if (column == ABSENT) {
            return "";
        }
        quotesEveryText =
                quotesEveryText || isNeedlesslyQuoted(row, column) || isNeedlesslyQuoted(row, columns.first(TEXT));
        return !areaId.isEmpty() || (quotesEveryText && isBare.test(column)) ? "" : Cells.clean(row.get(column));
    }

    private boolean isNeedlesslyQuoted(List<String> row, int column) {
        // Others quote only what could pass for a missing value.
        return !isBare.test(column)
                && !Cells.isMissing(row.get(column))
                && !NEEDS_QUOTES.matcher(row.get(column)).find();
    }

    private boolean isSet(List<String> row, PostColumn flag) {
        for (int column : columns.of(flag)) {
            if (!NO.contains(value(row, column).toLowerCase(Locale.ROOT))) {
                return true;
            }
        }
        return false;
    }

    /** The first cell with this meaning that is not missing, or an empty string. */
    private String value(List<String> row, PostColumn meaning) {
        for (int column : columns.of(meaning)) {
            String value = value(row, column);
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }

    private static String value(List<String> row, int column) {
        String value = Cells.clean(row.get(column));
        return Cells.isMissing(value) ? "" : Escapes.undoR(value);
    }
}
