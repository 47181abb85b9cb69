package org.areaembed.internal.posts;

import static java.util.Objects.requireNonNull;
import static org.areaembed.internal.posts.PostColumn.ABSENT;
import static org.areaembed.internal.posts.PostColumn.AUTHOR;
import static org.areaembed.internal.posts.PostColumn.REPOST;
import static org.areaembed.internal.posts.PostColumn.TEXT;
import static org.areaembed.internal.posts.PostColumn.TITLE;
import static org.areaembed.internal.posts.PostColumn.TRUNCATED;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.posts.Layout.Trait;

/** Makes a post of each row under one header, on one thread. */
public final class PostMaker {
    /** For a format in which no cell is without quotes. */
    public static final IntPredicate NEVER_BARE = column -> false;

    /** Fewer than in other cells, since "None", "null" and "nan" are words. */
    private static final Set<String> MISSING_TEXTS = Set.of("NA", "<NA>", "#N/A", "NaN", "NULL", "\\N");

    private static final Set<String> YES =
            Set.of("true", "t", "yes", "y", "1", "1.0", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar");
    private static final Set<String> NO = Set.of("", "false", "f", "no", "0", "0.0");
    private static final Pattern CUT_BY_TWITTER = Pattern.compile("… https://t\\.co/\\w++\\s*+\\z");
    private static final int SHORT_TWEET = 140;

    final PostColumns columns;
    private final Layout layout;
    private final Whereabouts.Reader whereabouts;
    private final PostDates dates;
    private final IntPredicate isBare;

    private final String onlyAuthor;
    private final String absenceOfText;
    private final Remarks nothingRemarkable;

    /** {@code isBare} tells whether a cell of the current row stood without quotes. */
    public PostMaker(PostColumns columns, IntPredicate isBare) {
        this.columns = columns;
        this.isBare = isBare;
        layout = columns.layout;
        whereabouts = new Whereabouts.Reader(columns, isBare);
        dates = new PostDates(columns);
        onlyAuthor = layout.has(Trait.ONE_AUTHOR) ? columns.file.replaceFirst("-part\\d+(?=\\.[^/]*$)", "") : "";
        absenceOfText = columns.has(TEXT) ? "" : MissingColumn.inJson(TEXT, columns);
        nothingRemarkable = new Remarks(layout.name, false, false, false, "", whereabouts.isAreaFirst);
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
        if (written.length() > HtmlText.MOST_CHARS && Escapes.isHtml(written, layout)) {
            return Row.bad("over 200,000 characters of HTML", line, "Take the tags out of such texts first.");
        }
        Whereabouts where = whereabouts.of(row);
        if (!where.fault().isEmpty()) {
            return Row.bad(where.fault(), line, requireNonNull(Coordinates.REMEDIES.get(where.fault())));
        }
        String text = textOf(row, written);
        if (Escapes.hasByteOfR(text)) {
            return Row.bad(
                    "a letter that R wrote as a byte",
                    line,
                    "Read the data into R with its encoding, and write it again.");
        }
        ParsedPost post = new ParsedPost(
                text,
                where.point(),
                where.areaId(),
                where.box(),
                where.city(),
                authorOf(row, line),
                dates.in(row),
                new Fields(columns.header, row, columns.isJson),
                remarksOn(where, isTruncated(row, textColumn, written)));
        return new Row(post, line, "", "");
    }

    private Remarks remarksOn(Whereabouts where, boolean isTruncated) {
        return isTruncated
                        || where.isDoubtful()
                        || where.isRegion()
                        || !where.unsureAreaId().isEmpty()
                ? new Remarks(
                        layout.name,
                        isTruncated,
                        where.isDoubtful(),
                        where.isRegion(),
                        where.unsureAreaId(),
                        whereabouts.isAreaFirst)
                : nothingRemarkable;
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
                    || isPlaceholder(cell);
            if (!isMissing) {
                return column;
            }
        }
        return ABSENT;
    }

    private boolean isPlaceholder(String cell) {
        return layout.placeholders.contains(cell) || Traces.isPlaceholder(cell);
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
            String cell = idIn(PostColumns.value(row, column), line);
            if (!cell.isEmpty() && !isPlaceholder(cell)) {
                String id = AuthorIds.restored(cell, layout.idPrefix);
                if (id != null) {
                    return id;
                }
                rounded = column;
            }
        }
        if (rounded != ABSENT) {
            throw AuthorIds.roundingError(columns.file, "the author's id on line " + line + " was");
        }
        return onlyAuthor;
    }

    private String idIn(String cell, long line) {
        if (!AuthorObjects.isObject(cell)) {
            return cell;
        }
        String id = AuthorObjects.idIn(cell);
        if (id.isEmpty()) {
            throw InputFile.unreadable(
                    columns.file,
                    "the author on line " + line + " is a whole object in which no id was found, so one"
                            + " person could count as several. Put the id in a column of its own, and name that with authorColumn(name).");
        }
        return id;
    }

    /** A layout's column may hold an id. One with a usual name must say yes, since there are many ways to say no. */
    private boolean isSet(List<String> row, PostColumn flag) {
        for (int column : columns.of(flag)) {
            String value = PostColumns.value(row, column).toLowerCase(Locale.ROOT);
            if (YES.contains(value)
                    || !(NO.contains(value) || flag.usualNames.contains(Names.fold(columns.header.get(column))))) {
                return true;
            }
        }
        return false;
    }
}
