package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a delimited file below its header. */
public final class CsvTable extends TableRows {
    private final CsvHeader header;
    private final LimitedReader limited;
    private final CsvFields parser;
    private final boolean startsWithQuote;
    private long line;

    public CsvTable(String file, BufferedReader reader, TableOptions options) throws IOException {
        super(file);
        String head = InputFile.peek(reader, CsvHeader.HEAD_CHARS);
        header = CsvHeader.in(file, head, options);
        startsWithQuote = header.lines() > 0 && head.startsWith("\"");
        for (int skipped = 0; skipped < header.lines(); skipped++) {
            reader.readLine();
        }
        limited = new LimitedReader(
                header.isFromWriteTable() && options.quoted() ? new BackslashQuotes(reader) : reader, MOST_ROW_CHARS);
        parser = CsvFields.of(limited, header.separator(), options.quoted());
    }

    @Override
    public List<String> header() {
        return header.names();
    }

    @Override
    public char separator() {
        return header.separator();
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public boolean isBare(int column) {
        return !parser.wasQuoted(column);
    }

    @Override
    public @Nullable List<String> next() throws IOException {
        try {
            while (parser.startRow()) {
                limited.startRecord();
                line = header.lines() + (long) parser.line();
                List<String> row = parser.fields();
                if (row.size() > MOST_COLUMNS) {
                    throw malformed("has more than " + Text.count(MOST_COLUMNS, "field") + ".");
                }
                if (!isBlank(row)) {
                    return row;
                }
            }
            return null;
        } catch (StreamConstraintsException | LimitedReader.TooLong e) {
            throw malformed(
                    "has a field of over " + Text.count(MOST_ROW_CHARS, "character") + ". Is a quote left open?");
        } catch (JsonProcessingException e) {
            throw malformed("has a stray or unclosed quote. A field with a quote in it must be in quotes itself, with"
                    + " the inner quote doubled. "
                    + (startsWithQuote
                            ? "R's write.table does that only with qmethod = \"double\"."
                            : "Read posts whose fields are never quoted with withoutQuoting()."));
        }
    }

    @Override
    public Stream<List<String>> rowsWithin(String field) {
        String separator = Pattern.quote(String.valueOf(separator()));
        return field.lines().skip(1).map(inner -> List.of(inner.split(separator, -1)));
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
