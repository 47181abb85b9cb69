package org.areaembed.internal.tables;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.placing.Groups;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Posts;

/**
 * Columns of text with a row for each id. It is what an {@code AreaTable} wraps.
 *
 * @param source what messages call it
 * @param separator what parts the file's cells, which hints at its decimal mark
 * @param whereIs tells an error where a row is, as in "on line 3"
 */
public record TextTable(
        String source,
        List<String> ids,
        Map<String, List<String>> columns,
        char separator,
        IntFunction<String> whereIs,
        List<Long> linesWithoutId) {
    public TextTable {
        ids = new AreaIds(ids);
        columns = new LinkedHashMap<>(columns);
        int rows = ids.size();
        columns.replaceAll((name, cells) -> {
            Check.range("The length of column " + Text.quote(name), cells.size(), rows, rows);
            return cells.stream().map(Cells::clean).toList();
        });
    }

    /** Reads a delimited file with a header and one row for each id. */
    public static TextTable read(Path file, String idColumn, Charset charset) {
        ToIntFunction<List<String>> score = header -> Cells.findColumn(header, idColumn) < 0 ? 0 : 1;
        String remedy = "AreaTable.read(file, idColumn, charset)";
        return Tables.read(file, charset, remedy, score, table -> rowsOf(table, file, idColumn));
    }

    /** A row for each value of a field. Where a group's posts disagree, its cell is missing. */
    public static TextTable groupedBy(String field, Posts posts, List<String> names) {
        Set<String> ids = new LinkedHashSet<>();
        Map<List<String>, String> cells = new HashMap<>();
        BinaryOperator<String> agreed = (one, other) -> one.equals(other) ? one : "";
        posts.forEach(post -> Groups.groupOf(post, field).ifPresent(id -> {
            ids.add(id);
            for (String name : names) {
                Groups.groupOf(post, name).ifPresent(value -> cells.merge(List.of(id, name), value, agreed));
            }
        }));
        Map<String, List<String>> columns = new LinkedHashMap<>();
        for (String name : names) {
            columns.put(
                    name,
                    ids.stream()
                            .map(id -> cells.getOrDefault(List.of(id, name), ""))
                            .toList());
        }
        // The groups are often people, whom no error may name.
        IntFunction<String> whereIs = row -> "for ids().get(" + row + ")";
        return new TextTable("the posts by " + field, List.copyOf(ids), columns, ',', whereIs, List.of());
    }

    public List<String> cells(String name) {
        List<String> names = List.copyOf(columns.keySet());
        int position = Cells.findColumn(names, name);
        if (position < 0) {
            throw new IllegalArgumentException(Check.unknown("column", name, names));
        }
        return requireNonNull(columns.get(names.get(position)));
    }

    /** A further line for a summary; empty if every row has an id. */
    public String describeRowsWithoutId() {
        return linesWithoutId.isEmpty()
                ? ""
                : "\n  " + Text.count(linesWithoutId.size(), "row") + " without an id, left out: line"
                        + (linesWithoutId.size() == 1 ? " " : "s ") + Text.some(linesWithoutId);
    }

    private static TextTable rowsOf(TableRows table, Path file, String idColumn) throws IOException {
        int idPosition = Cells.findColumn(table.header(), idColumn);
        if (idPosition < 0) {
            throw failure(file, table.explainAbsence(idColumn));
        }
        Map<String, Long> lines = new LinkedHashMap<>();
        List<List<String>> rows = new ArrayList<>();
        List<Long> linesWithoutId = new ArrayList<>();
        for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
            table.keep(row);
            String id = CsvOutput.original(row.get(idPosition));
            if (id.isEmpty()) {
                linesWithoutId.add(table.line());
                continue;
            }
            Long earlier = lines.put(id, table.line());
            if (earlier != null) {
                String advice = id.contains("E+")
                        ? "A spreadsheet has rounded the ids; export them as text."
                        : "There must be one row for each area.";
                // The id is not quoted: a table of speakers is keyed by people.
                throw failure(
                        file, "The id of line " + earlier + " comes again on line " + table.line() + ". " + advice);
            }
            rows.add(row);
        }
        // Totals and footnotes are few. This is the wrong column, or a sheet with merged cells.
        if (linesWithoutId.size() > rows.size()) {
            throw failure(
                    file,
                    "Most of its rows have no " + Text.quote(idColumn) + ", the first on line " + linesWithoutId.get(0)
                            + ". Give each row an id, or name another column.");
        }
        if (rows.isEmpty()) {
            throw failure(file, "It has no rows below its header.");
        }
        List<Long> rowLines = List.copyOf(lines.values());
        List<String> ids = List.copyOf(lines.keySet());
        Map<String, List<String>> columns = columns(file, table.header(), rows);
        IntFunction<String> whereIs = row -> "on line " + rowLines.get(row);
        return new TextTable(file.toString(), ids, columns, table.separator(), whereIs, List.copyOf(linesWithoutId));
    }

    private static Map<String, List<String>> columns(Path file, List<String> header, List<List<String>> rows) {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        for (String name : header) {
            int position = header.indexOf(name);
            List<String> cells = rows.stream().map(row -> row.get(position)).toList();
            if (!name.isEmpty() && columns.put(name, cells) != null) {
                throw failure(
                        file,
                        "Columns " + (position + 1) + " and " + (header.lastIndexOf(name) + 1)
                                + " have the same name. Rename one.");
            }
        }
        return columns;
    }

    private static AreaEmbedException failure(Path file, String cause) {
        return new AreaEmbedException("Cannot read " + file + ". " + cause);
    }
}
