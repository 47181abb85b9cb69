package org.areaembed.internal.tables;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.io.CsvTable;
import org.areaembed.internal.wording.Text;

/** Reads a delimited file with one row for each area. */
public final class AreaTableReader {
    private AreaTableReader() {}

    public static TextTable read(Path file, String idColumn, Charset charset) {
        return CsvTable.read(
                file,
                charset,
                "AreaTable.read(file, idColumn, charset)",
                header -> Cells.findColumn(header, idColumn) < 0 ? 0 : 1,
                table -> rowsOf(table, file, idColumn));
    }

    private static TextTable rowsOf(CsvTable table, Path file, String idColumn) throws IOException {
        int idPosition = Cells.findColumn(table.header(), idColumn);
        if (idPosition < 0) {
            throw failure(file, table.explainAbsence(idColumn));
        }
        Map<String, Long> lines = new LinkedHashMap<>();
        List<List<String>> rows = new ArrayList<>();
        List<Long> linesWithoutId = new ArrayList<>();
        for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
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
        return new TextTable(
                file.toString(),
                List.copyOf(lines.keySet()),
                columns(file, table.header(), rows),
                table.separator(),
                row -> "on line " + rowLines.get(row),
                List.copyOf(linesWithoutId));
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
