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
import org.areaembed.internal.io.Content;
import org.areaembed.internal.io.CsvTable;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.TableOptions;
import org.areaembed.internal.io.TableRows;

/** Parses one file of posts, as a table or as JSON. */
final class PostFile {
    private static final int PEEK_CHARS = 4096;
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*[{\\]])");

    private PostFile() {}

    static void parse(String name, IOSupplier<InputStream> content, PostFiles settings, Consumer<Row> rows) {
        TableOptions options =
                new TableOptions(header -> PostColumn.countIn(header, settings.chosen), settings.quoted, List.of());
        try (Content opened = Content.of(name, content.get())) {
            if (opened.isBinaryTable()) {
                try (TableRows table = opened.table(settings.charset, options)) {
                    parse(name, table, settings, rows);
                }
                return;
            }
            BufferedReader reader = opened.text(settings.charset);
            String start = InputFile.peek(reader, PEEK_CHARS);
            if (start.isBlank() && start.length() < PEEK_CHARS && !settings.isAlone()) {
                return;
            }
            if (Archives.plainName(name).matches(".*\\.(jsonl?|ndjson)")
                    || JSON_START.matcher(start).lookingAt()) {
                new JsonPosts(name, settings.chosen, rows).read(reader, start);
                return;
            }
            parse(name, new CsvTable(name, reader, options), settings, rows);
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(name, settings.charset, "Posts.read(file).encoding(charset)", e);
        } catch (IOException e) {
            throw InputFile.failure(name, e);
        }
    }

    private static void parse(String name, TableRows table, PostFiles settings, Consumer<Row> rows) throws IOException {
        if (table.isNested()) {
            new JsonPosts(name, settings.chosen, rows).read(table);
            return;
        }
        PostColumns columns = new PostColumns(table.header(), settings.chosen, false);
        columns.requireUsable(name, column -> column.explainAbsence(table.header(), settings.chosen, false));
        for (List<String> cells = table.next(); cells != null; cells = table.next()) {
            rows.accept(rowOf(cells, table, columns));
        }
    }

    private static Row rowOf(List<String> cells, TableRows table, PostColumns columns) {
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
