package org.areaembed.internal.posts;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Headers;
import org.areaembed.internal.io.TableRows;

/** Words the absence of a column of posts, and what to do about it, without quoting data. */
final class MissingColumn {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d[\\d.,]*");
    private static final String NAME_THEM = " name the columns in their order, as in"
            + " Posts.read(file).columnNames(\"author\", \"lat\", \"lon\", \"text\").";

    private MissingColumn() {}

    /** It reads a row, which shows whether the header is one. */
    static AreaEmbedException inTable(PostColumn column, PostColumns columns, TableRows table) throws IOException {
        List<String> header = columns.header;
        List<String> below = rowBelow(table);
        boolean hasNumbersAlike = IntStream.range(0, Math.min(header.size(), below.size()))
                .anyMatch(
                        cell -> isNumber(header.get(cell)) && (below.get(cell).isEmpty() || isNumber(below.get(cell))));
        // One cell of a post may happen to be "message" or "city", but not two.
        if (columns.count() >= 2 || (!hasNumbersAlike && Headers.standsAbove(header, below))) {
            return failure(
                    columns, Headers.unknown("column", columns.wanted(column), header, true) + remedy(column, columns));
        }
        String absence = Headers.unknown("column", columns.wanted(column), header, false);
        return failure(
                columns,
                hasNumbersAlike
                        ? absence
                                + " It seems that the header is missing, for the first row has numbers as the next does. If so,"
                                + NAME_THEM
                        : absence + remedy(column, columns) + " If the file has no header," + NAME_THEM);
    }

    /** Any of a record's keys may be data. */
    static String inJson(PostColumn column, PostColumns columns) {
        return Headers.unknownKey(columns.wanted(column), columns.header) + remedy(column, columns);
    }

    static AreaEmbedException failure(PostColumns columns, String why) {
        return new AreaEmbedException("Cannot read " + columns.file + ". " + why);
    }

    private static String remedy(PostColumn column, PostColumns columns) {
        if (!columns.isChosen(column) && columns.lacksRequired(column)) {
            return " The layout " + columns.layout.name + " names it in " + column.meaning + "(...).";
        }
        return " Name the " + column.meaning + " column with Posts.read(file)." + column.meaning + "Column(name)."
                + (columns.count() > 0
                        ? ""
                        : " No other column has a usual name either: see latitudeColumn, longitudeColumn, areaColumn and authorColumn.");
    }

    /** A malformed row is the lesser fault. */
    private static List<String> rowBelow(TableRows table) throws IOException {
        try {
            return requireNonNullElse(table.next(), List.of());
        } catch (AreaEmbedException e) {
            return List.of();
        }
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }
}
