package org.areaembed.corpus;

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

/** Reads an {@link AreaTable} from a delimited file. */
final class AreaTableReader {
    private AreaTableReader() {}

    static AreaTable read(Path file, String idColumn, Charset charset) {
        return CsvTable.read(
                file,
                charset,
                "AreaTable.read(file, idColumn, charset)",
                header -> Cells.findColumn(header, idColumn) < 0 ? 0 : 1,
                table -> {
                    List<String> header = table.header();
                    int idPosition = Cells.findColumn(header, idColumn);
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
                            // The id is not quoted: a table of speakers is keyed by people.
                            throw failure(
                                    file,
                                    "The id of line " + earlier + " comes again on line " + table.line() + ". "
                                            + (id.contains("E+")
                                                    ? "A spreadsheet has rounded the ids; export them as text."
                                                    : "There must be one row for each area."));
                        }
                        rows.add(row);
                    }
                    // Totals and footnotes are few. This is the wrong column, or a sheet with merged cells.
                    if (linesWithoutId.size() > rows.size()) {
                        throw failure(
                                file,
                                "Most of its rows have no " + Text.quote(idColumn) + ", the first on line "
                                        + linesWithoutId.get(0) + ". Give each row an id, or name another column.");
                    }
                    if (rows.isEmpty()) {
                        throw failure(file, "It has no rows below its header.");
                    }
                    List<Long> rowLines = List.copyOf(lines.values());
                    return new AreaTable(
                            new TableSource(
                                    file.toString(),
                                    table.separator(),
                                    row -> "on line " + rowLines.get(row),
                                    List.copyOf(linesWithoutId)),
                            List.copyOf(lines.keySet()),
                            columns(file, header, rows));
                });
    }

    private static Map<String, List<String>> columns(Path file, List<String> header, List<List<String>> rows) {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        for (String name : header) {
            int position = header.indexOf(name);
            if (!name.isEmpty()
                    && columns.put(
                                    name,
                                    rows.stream().map(row -> row.get(position)).toList())
                            != null) {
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
