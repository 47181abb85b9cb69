package org.areaembed.internal.posts;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.areaembed.internal.io.Content;
import org.areaembed.internal.io.CsvTable;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.TableOptions;
import org.areaembed.internal.io.TableRows;

/** One file of posts, which it parses as a table or as JSON. */
record PostFile(String name, IOSupplier<InputStream> content, IOSupplier<Surroundings> beside) {
    void parse(PostFiles settings, Consumer<Row> rows) {
        TableOptions options = new TableOptions(
                header -> new PostColumns(header, settings.layouts, name, false).count(),
                settings.quoted,
                settings.columnNames);
        try (Content opened = Content.of(name, content.get())) {
            if (opened.isBinaryTable()) {
                try (TableRows table = opened.table(settings.charset, options)) {
                    parse(table, settings, rows);
                }
                return;
            }
            BufferedReader reader = opened.text(settings.charset);
            String start = InputFile.peek(reader, JsonRecords.PEEK_CHARS);
            if (start.isBlank() && start.length() < JsonRecords.PEEK_CHARS && !settings.isAlone()) {
                return;
            }
            if (JsonRecords.isJson(name, start)) {
                new JsonPosts(name, settings.layouts, beside.get(), rows).read(reader);
                return;
            }
            parse(new CsvTable(name, reader, options), settings, rows);
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(name, settings.charset, "Posts.read(file).encoding(charset)", e);
        } catch (IOException e) {
            throw InputFile.failure(name, e);
        }
    }

    private void parse(TableRows table, PostFiles settings, Consumer<Row> rows) throws IOException {
        if (table.isNested()) {
            new JsonPosts(name, settings.layouts, beside.get(), rows).read(table);
            return;
        }
        PostColumns columns = new PostColumns(table.header(), settings.layouts, name, false);
        Optional<PostColumn> lacking = columns.lacking();
        if (lacking.isPresent()) {
            throw MissingColumn.inTable(lacking.get(), columns, table);
        }
        columns.requireDistinct();
        PostMaker maker = new PostMaker(columns, table::isBare);
        for (List<String> cells = table.next(); cells != null; cells = table.next()) {
            rows.accept(rowOf(cells, table, maker));
        }
    }

    private static Row rowOf(List<String> cells, TableRows table, PostMaker maker) {
        long line = table.line();
        if (table.overflows(cells)) {
            return Row.bad("more fields than the header", line, "A text with the separator in it must be in quotes.");
        }
        if (cells.size() < maker.columns.fewestFields()) {
            return Row.bad("fewer fields than the header", line, "A text with a line break in it must be in quotes.");
        }
        // Spreadsheets leave out empty cells at the end of a row.
        while (cells.size() < table.header().size()) {
            cells.add("");
        }
        if (table.isHeader(cells)) {
            return Row.dropped("repeated header", line);
        }
        String text = cells.get(maker.columns.first(PostColumn.TEXT));
        if (text.indexOf('\n') >= 0 && table.rowsWithin(text).anyMatch(maker.columns::looksLikeAPost)) {
            return Row.bad(
                    "a quote took in the rows after it",
                    line,
                    "If fields are never quoted, read the file withoutQuoting().");
        }
        return maker.rowOf(cells, line);
    }
}
