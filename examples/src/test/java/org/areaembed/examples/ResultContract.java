package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** What holds for every result. */
public final class ResultContract {
    private ResultContract() {}

    /** Writes its table to the file, and reads it back with a plain CSV parser. */
    public static void check(Result result, Path file) throws IOException {
        Table table = result.toTable();
        table.exportCsv(file);
        List<List<String>> lines = new CsvMapper()
                .enable(CsvParser.Feature.WRAP_AS_ARRAY)
                .readerForListOf(String.class)
                .<List<String>>readValues(file.toFile())
                .readAll();

        assertThat(table.rowCount()).isPositive().isEqualTo(lines.size() - 1);
        assertThat(lines).allMatch(line -> line.size() == table.columnNames().size());
        // R would rename any other column.
        assertThat(lines.get(0)).isEqualTo(table.columnNames()).allMatch(name -> name.matches("[a-z][a-z0-9_]*"));
        for (String name : table.columnNames()) {
            int column = table.columnNames().indexOf(name);
            List<String> cells =
                    lines.stream().skip(1).map(line -> line.get(column)).toList();
            if (table.isText(name)) {
                assertThat(cells.stream().map(cell -> cell.replaceFirst("^'(?='*\\s*[=+@-])", "")))
                        .as(name)
                        .containsExactlyElementsOf(table.texts(name));
            } else {
                assertThat(cells.stream().mapToDouble(ResultContract::number).toArray())
                        .as(name)
                        .usingComparatorWithPrecision(0.0)
                        .containsExactly(table.numbers(name));
            }
        }

        assertThat(result.toTable()).isEqualTo(table);
        assertThat(result.provenance().method()).isNotBlank().doesNotContainPattern("@[0-9a-f]{5}|Lambda");
        assertThat(result.provenance().libraryVersion()).matches("\\d+\\.\\d+.*");
        assertThat(result.toString().lines()).hasSizeBetween(1, 40);
    }

    private static double number(String cell) {
        return switch (cell) {
            case "" -> Double.NaN;
            case "TRUE" -> 1;
            case "FALSE" -> 0;
            default -> Double.parseDouble(cell);
        };
    }
}
