package org.areaembed.internal.tables;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** Reads a file into a table with one row for each id. */
public final class TableFile {
    private final Path file;
    private final String idColumn;
    private final List<Long> linesWithoutId = new ArrayList<>();

    private TableFile(Path file, String idColumn) {
        this.file = file;
        this.idColumn = idColumn;
    }

    public static TextTable read(Path file, String idColumn, Charset charset) {

        String remedy = "AreaTable.read(file, idColumn, charset)";
        TableFile reader = new TableFile(file, idColumn);
        return Tables.read(file, charset, remedy, reader::score, reader::read);
    }

    /** A line of packed keys has the id's name too if it is split at its commas, so it must score more. */
    private int score(List<String> header) {
        if (Eurostat.packedColumn(header, idColumn) >= 0) {
            return 3;
        }
        boolean hasOtherKeys =
                !header.isEmpty() && !Eurostat.keysOf(header.get(0)).isEmpty();
        return Cells.findColumn(header, idColumn) >= 0 ? 2 : hasOtherKeys ? 1 : 0;
    }

    private TextTable read(TableRows table) throws IOException {
        int packed =
                Cells.findColumn(table.header(), idColumn) < 0 ? Eurostat.packedColumn(table.header(), idColumn) : -1;
        Sheet sheet = sheetOf(table, packed);
        if (packed >= 0) {
            return tableOf(Eurostat.fromSeries(
                    sheet, packed + Eurostat.keysOf(table.header().get(packed)).size()));
        }
        if (Eurostat.isSdmx(sheet.header())) {
            return tableOf(Eurostat.fromObservations(sheet));
        }
        if (Census.hasLabelRow(sheet) || hasLabelRow(sheet)) {
            sheet = sheet.with(sheet.rows().subList(1, sheet.rows().size()), sheet.decimals());
        }
        return tableOf(Census.withDecimalPoints(sheet));
    }

    /** {@code packed} is the position of a column of Eurostat's keys, or -1. */
    private Sheet sheetOf(TableRows table, int packed) throws IOException {
        List<String> keys =
                packed < 0 ? List.of() : Eurostat.keysOf(table.header().get(packed));
        List<String> header = packed < 0 ? table.header() : Eurostat.unpacked(table.header(), packed, keys);
        int idPosition = Cells.findColumn(header, idColumn);
        if (idPosition < 0) {
            List<String> others = header.isEmpty() ? List.of() : Eurostat.keysOf(header.get(0));
            throw failure(others.isEmpty() ? table.explainAbsence(idColumn) : Check.unknown("key", idColumn, others));
        }
        List<Sheet.Row> rows = new ArrayList<>();
        for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
            List<String> cells = new ArrayList<>(
                    packed < 0
                            ? row
                            : Eurostat.unpacked(
                                    row, packed, List.of(row.get(packed).split(",", -1))));
            if (cells.size() != header.size()) {
                throw table.malformed("has another number of keys than the header.");
            }
            table.keep(cells);
            cells.set(idPosition, CsvOutput.original(cells.get(idPosition)));
            if (cells.get(idPosition).isEmpty()) {
                linesWithoutId.add(table.line());
            } else {
                rows.add(new Sheet.Row(table.line(), cells));
            }
        }
        // Totals and footnotes are few. This is the wrong column, or a sheet with merged cells.
        if (linesWithoutId.size() > rows.size()) {
            throw failure("Most of its rows have no " + Text.quote(idColumn) + ", the first on line "
                    + linesWithoutId.get(0) + ". Give each row an id, or name another column.");
        }
        if (rows.isEmpty()) {
            throw failure("It has no rows below its header.");
        }
        return new Sheet(header, idPosition, rows, DecimalHint.of(table.separator()));
    }

    /** Whether the first row has only words, both above ids that all have digits and above numbers. */
    private static boolean hasLabelRow(Sheet sheet) {
        List<Sheet.Row> rows = sheet.rows();
        List<String> first = rows.get(0).cells();
        return rows.size() > 1
                && !hasDigit(sheet.idOf(rows.get(0)))
                && rows.stream().skip(1).map(sheet::idOf).allMatch(TableFile::hasDigit)
                && first.stream().map(NumberCell::of).noneMatch(NumberCell::isNumber)
                && IntStream.range(0, first.size())
                        .anyMatch(column -> column != sheet.idPosition()
                                && !NumberCell.of(first.get(column)).isMissing()
                                && NumberCell.of(rows.get(1).cells().get(column))
                                        .isNumber());
    }

    private static boolean hasDigit(String id) {
        return id.chars().anyMatch(Character::isDigit);
    }

    private TextTable tableOf(Sheet sheet) {
        Map<String, Long> lines = new LinkedHashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            Long earlier = lines.put(sheet.idOf(row), row.line());
            if (earlier != null) {
                String advice = sheet.idOf(row).contains("E+")
                        ? "A spreadsheet has rounded the ids; export them as text."
                        : "There must be one row for each area.";
                // The id is not quoted: a table of speakers is keyed by people.
                throw failure("The id of line " + earlier + " comes again on line " + row.line() + ". " + advice);
            }
        }
        List<Long> rowLines = List.copyOf(lines.values());
        IntFunction<String> whereIs = row -> "on line " + rowLines.get(row);
        return new TextTable(
                file.toString(),
                List.copyOf(lines.keySet()),
                columnsOf(sheet),
                sheet.decimals(),
                whereIs,
                List.copyOf(linesWithoutId));
    }

    private Map<String, List<String>> columnsOf(Sheet sheet) {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        List<String> header = sheet.header();
        for (int position = 0; position < header.size(); position++) {
            String name = header.get(position);
            int column = position;
            if (!name.isEmpty()
                    && columns.put(
                                    name,
                                    sheet.rows().stream()
                                            .map(row -> row.cells().get(column))
                                            .toList())
                            != null) {
                throw failure("Columns " + (header.indexOf(name) + 1) + " and " + (position + 1)
                        + " have the same name. Rename one.");
            }
        }
        return columns;
    }

    private AreaEmbedException failure(String cause) {
        return new AreaEmbedException("Cannot read " + file + ". " + cause);
    }
}
