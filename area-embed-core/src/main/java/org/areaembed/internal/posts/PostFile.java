package org.areaembed.internal.posts;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.function.Consumer;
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

    static void parse(String name, IOSupplier<InputStream> content, PostFiles settings, Consumer<Row> rows) {
        try (BufferedReader reader = InputFile.open(name, content.get(), settings.charset)) {
            String start = InputFile.peek(reader, PEEK_CHARS);
            if (start.isBlank() && start.length() < PEEK_CHARS && !settings.isAlone()) {
                return;
            }
            if (Archives.plainName(name).matches(".*\\.(jsonl?|ndjson)")
                    || JSON_START.matcher(start).lookingAt()) {
                new JsonPosts(name, settings.chosen, rows).read(reader, start);
                return;
            }
            CsvTable table =
                    new CsvTable(name, reader, settings.quoted, header -> PostColumn.countIn(header, settings.chosen));
            PostColumns columns = new PostColumns(table.header(), settings.chosen, false);
            columns.requireUsable(name, column -> column.explainAbsence(table.header(), settings.chosen, false));
            for (List<String> cells = table.next(); cells != null; cells = table.next()) {
                rows.accept(rowOf(cells, table, columns));
            }
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(name, settings.charset, "Posts.read(file).encoding(charset)", e);
        } catch (IOException e) {
            throw InputFile.failure(name, e);
        }
    }

    private static Row rowOf(List<String> cells, CsvTable table, PostColumns columns) {
        long line = table.line();
        if (table.overflows(cells)) {
            return Row.bad("more fields than the header", line, "A text with the separator in it must be in quotes.");
        }
        if (cells.size() < columns.fewestFields()) {
            return Row.bad("fewer fields than the header", line, "A text with a line break in it must be in quotes.");
        }
        // Spreadsheets leave out empty cells at the end of a row.
        while (cells.size() < table.header().size()) {
            cells.add("");
        }
        if (table.isHeader(cells)) {
            return Row.dropped("repeated header", line);
        }
        String text = columns.textOf(cells);
        if (text.indexOf('\n') >= 0 && table.rowsWithin(text).anyMatch(columns::looksLikeAPost)) {
            return Row.bad(
                    "a quote took in the rows after it",
                    line,
                    "If fields are never quoted, read the file withoutQuoting().");
        }
        return columns.rowOf(cells, List.of(), line);
    }
}
