package org.areaembed.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.CsvTable;
import org.areaembed.internal.io.InputFile;

/** Parses one file of posts, as a table or as JSON. */
final class PostFile {
    private static final int PEEK_CHARS = 4096;
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*[{\\]])");

    private PostFile() {}

    static void parse(IOSupplier<InputStream> content, ReadSettings settings, boolean isAlone, RowQueue rows) {
        try (BufferedReader reader = InputFile.open(rows.name, content.get(), settings.charset())) {
            String start = InputFile.peek(reader, PEEK_CHARS);
            if (start.isBlank() && start.length() < PEEK_CHARS && !isAlone) {
                return;
            }
            if (Archives.plainName(rows.name).matches(".*\\.(jsonl?|ndjson)")
                    || JSON_START.matcher(start).lookingAt()) {
                new JsonPosts(settings, rows).read(reader, start);
            } else {
                readTable(CsvTable.open(rows.name, reader, settings.quoted(), settings::columnsFound), settings, rows);
            }
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(rows.name, settings.charset(), "Posts.read(file).encoding(charset)", e);
        } catch (IOException e) {
            throw InputFile.failure(rows.name, e);
        }
    }

    private static void readTable(CsvTable table, ReadSettings settings, RowQueue rows) throws IOException {
        PostColumns columns = new PostColumns(table.header(), settings.chosen(), false);
        columns.requireUsable(rows.name);
        for (List<String> row = table.next(); row != null; row = table.next()) {
            if (table.overflows(row)) {
                rows.reject(
                        "more fields than the header",
                        table.line(),
                        "A text with the separator in it must be in quotes.");
            } else if (row.size() < columns.fewestFields()) {
                rows.reject(
                        "fewer fields than the header",
                        table.line(),
                        "A text with a line break in it must be in quotes.");
            } else {
                // Spreadsheets leave out empty cells at the end of a row.
                while (row.size() < table.header().size()) {
                    row.add("");
                }
                take(table, row, columns, rows);
            }
        }
    }

    private static void take(CsvTable table, List<String> row, PostColumns columns, RowQueue rows) {
        String text = columns.textOf(row);
        if (table.isHeader(row)) {
            rows.drop("repeated header", table.line());
        } else if (text.indexOf('\n') >= 0 && table.rowsWithin(text).anyMatch(columns::looksLikeAPost)) {
            rows.reject(
                    "a quote took in the rows after it",
                    table.line(),
                    "If fields are never quoted, read the file withoutQuoting().");
        } else {
            columns.send(row, table.line(), rows);
        }
    }
}
