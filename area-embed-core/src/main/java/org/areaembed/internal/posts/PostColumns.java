package org.areaembed.internal.posts;

import static org.areaembed.internal.posts.PostColumn.ABSENT;
import static org.areaembed.internal.posts.PostColumn.LATITUDE;
import static org.areaembed.internal.posts.PostColumn.LONGITUDE;
import static org.areaembed.internal.posts.PostColumn.POINTS;
import static org.areaembed.internal.posts.PostColumn.TEXT;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** Knows which of some named fields hold a post's parts: those that the caller named, or else the layout's, or else the usual ones. */
@SuppressWarnings("EnumOrdinal") // They never leave this object.
public final class PostColumns {
    private static final int[] NONE = {};
    private static final Pattern DECIMAL_DEGREES = Pattern.compile(" ?-?\\d{1,3}[.,]\\d+");

    /** An id or a name, and not part of a sentence. */
    private static final Pattern KEY = Pattern.compile("(\\S{1,40}( \\S{1,40}){0,2})?");

    final List<String> header;
    final Names names;
    final Layouts layouts;
    final Layout layout;
    final String file;
    final boolean isJson;

    /** Whether the caller or the layout says that a column holds points, and not only its name. */
    final boolean arePointsDeclared;

    /** By each meaning's ordinal, the columns to try. An EnumMap is slow for a dozen look-ups in each row. */
    private final int[][] positions = new int[PostColumn.values().length][];

    public PostColumns(List<String> header, Layouts layouts, String file, boolean isJson) {
        this.header = header;
        this.layouts = layouts;
        this.file = file;
        this.isJson = isJson;
        names = new Names(header);
        layout = layouts.layoutOf(names, file, isJson);
        arePointsDeclared = POINTS.stream().anyMatch(column -> declared(column).length > 0);
        for (PostColumn column : PostColumn.values()) {
            positions[column.ordinal()] = isDisplaced(column) ? NONE : find(column);
        }
    }

    /** Checks the header of a table that is no file, none of whose meaningful columns may be among those that cannot be read. */
    public void requireUsable(List<String> unreadable) {
        for (PostColumn column : PostColumn.DECISIVE) {
            int position = column.findIn(unreadable);
            if (position != ABSENT && !has(column) && !POINTS.contains(column)) {
                throw InputFile.unreadable(
                        file,
                        "its column " + Text.quote(unreadable.get(position))
                                + " is nested or binary. Select text or a number from it, or drop it.");
            }
        }
        lacking().ifPresent(column -> {
            throw InputFile.unreadable(
                    file,
                    Check.unknown("column", wanted(column), header) + " Rename the " + column.meaning
                            + " column, or describe the table with a PostLayout.");
        });
        requireDistinct();
    }

    /** The text, the other half of a point, or a column that was named, if a table is without it. */
    Optional<PostColumn> lacking() {
        boolean needsBoth = (has(LATITUDE) || has(LONGITUDE)) && POINTS.stream().noneMatch(this::has);
        return Stream.of(PostColumn.values())
                .filter(column -> lacksRequired(column)
                        || (!has(column)
                                && (column == TEXT || (needsBoth && (column == LATITUDE || column == LONGITUDE)))))
                .findFirst();
    }

    boolean lacksRequired(PostColumn column) {
        List<String> required = layouts.required(column);
        return !required.isEmpty() && required.stream().noneMatch(names::has);
    }

    void requireDistinct() {
        for (int position : PostColumn.DECISIVE.stream()
                .map(this::of)
                .flatMapToInt(Arrays::stream)
                .toArray()) {
            if (header.lastIndexOf(header.get(position)) != position) {
                throw InputFile.unreadable(
                        file, "two columns are named " + Text.quote(header.get(position)) + ". Rename one.");
            }
        }
    }

    /** The name of the column that dates are first looked for in. */
    public Optional<String> dateName() {
        return has(PostColumn.DATE) ? Optional.of(header.get(first(PostColumn.DATE))) : Optional.empty();
    }

    /** The name by which an error calls a column that is not there. */
    String wanted(PostColumn column) {
        List<String> required = layouts.required(column);
        return (required.isEmpty() ? column.usualNames : required).get(0);
    }

    int[] of(PostColumn column) {
        return positions[column.ordinal()];
    }

    boolean has(PostColumn column) {
        return of(column).length > 0;
    }

    /** The first cell with this meaning that is not missing, or an empty string. */
    String value(List<String> row, PostColumn meaning) {
        for (int column : of(meaning)) {
            String value = value(row, column);
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }

    static String value(List<String> row, int column) {
        String value = Cells.clean(row.get(column));
        return Cells.isMissing(value) ? "" : value;
    }

    boolean isChosen(PostColumn column) {
        return layouts.chosen().containsKey(column);
    }

    /** How many meanings have a column. */
    int count() {
        return (int) PostColumn.DECISIVE.stream().filter(this::has).count();
    }

    int first(PostColumn column) {
        return has(column) ? of(column)[0] : ABSENT;
    }

    int fewestFields() {
        return 1 + Math.max(first(TEXT), Math.max(first(LATITUDE), first(LONGITUDE)));
    }

    /** Decimals are required, so that a line such as "1,2,3 go" in a real post does not pass. */
    boolean looksLikeAPost(List<String> row) {
        int text = first(TEXT);
        if (!has(LATITUDE) || !has(LONGITUDE)) {
            return header.size() > 1
                    && row.size() == header.size()
                    && IntStream.range(0, row.size())
                            .allMatch(column -> column == text
                                    || KEY.matcher(row.get(column)).matches())
                    && !row.get(text).startsWith(" ");
        }
        return row.size() >= fewestFields()
                && IntStream.of(first(LATITUDE), first(LONGITUDE))
                        .allMatch(column ->
                                DECIMAL_DEGREES.matcher(row.get(column)).matches());
    }

    /** A column that the caller named is the whole text, or the only source of the point. */
    private boolean isDisplaced(PostColumn column) {
        boolean isPointChosen = POINTS.stream().anyMatch(this::isChosen);
        return !isChosen(column)
                && switch (column) {
                    case TITLE -> isChosen(TEXT);
                    case LATITUDE, LONGITUDE -> isPointChosen || (!declaresHalves() && requiresPoints());
                    case LON_LAT, LAT_LON, POINT -> isPointChosen || isChosen(LATITUDE) || isChosen(LONGITUDE);
                    default -> false;
                };
    }

    private boolean declaresHalves() {
        return declared(LATITUDE).length > 0 || declared(LONGITUDE).length > 0;
    }

    private boolean requiresPoints() {
        return POINTS.stream().anyMatch(column -> !layouts.required(column).isEmpty());
    }

    private int[] find(PostColumn column) {
        int[] declared = declared(column);
        if (declared.length > 0
                || !layouts.required(column).isEmpty()
                || (arePointsDeclared && POINTS.contains(column))) {
            return declared;
        }
        int usual = column.findIn(names);
        return usual == ABSENT ? NONE : new int[] {usual};
    }

    private int[] declared(PostColumn column) {
        return (isChosen(column) ? layouts.required(column) : layout.namesOf(column))
                .stream()
                        .mapToInt(names::find)
                        .filter(position -> position != ABSENT)
                        .toArray();
    }
}
