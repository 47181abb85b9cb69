package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a delimited file below its header. */
public final class CsvTable {
    private static final int MAX_FIELD_CHARS = 20_000_000;
    private static final int MAX_COLUMNS = 10_000;
    private static final int HEAD_CHARS = 1 << 16;
    private static final int HEAD_LINES = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvParser.Feature.TRIM_SPACES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_FIELD_CHARS)
                    .build())
            .build();

    private final String file;
    private final LimitedReader limited;
    private final CsvParser parser;
    private final List<String> header;
    private final int linesAbove;
    private final char separator;
    private long line;

    /** The header is the earliest of the first lines, and its separator the one, whose names score highest. That skips a title, and tells commas from semicolons, by the columns that the caller needs. */
    public CsvTable(String file, BufferedReader reader, boolean quoted, ToIntFunction<List<String>> headerScore)
            throws IOException {
        this.file = file;
        List<String> head = head(reader);
        List<String> best = List.of();
        int bestLine = 0;
        char bestSeparator = ',';
        for (int index = 0; index < head.size(); index++) {
            for (char candidate : SEPARATORS) {
                List<String> names = names(head.get(index), candidate);
                int gain = headerScore.applyAsInt(names) - headerScore.applyAsInt(best);
                if (gain > 0 || (gain == 0 && (best.isEmpty() || index == bestLine) && names.size() > best.size())) {
                    best = names;
                    bestLine = index;
                    bestSeparator = candidate;
                }
            }
        }
        if (best.isEmpty()) {
            throw new AreaEmbedException(file + " has no header: it is empty, or is not a CSV file.");
        }
        header = best;
        linesAbove = bestLine + 1;
        for (int skipped = 0; skipped < linesAbove; skipped++) {
            reader.readLine();
        }
        separator = bestSeparator;
        limited = new LimitedReader(reader, MAX_FIELD_CHARS);
        parser = parser(limited, separator, quoted);
    }

    /** Opens a file, gives its table to {@code use}, and words what goes wrong. {@code remedy} is the call that takes a charset. */
    public static <T> T read(
            Path file,
            Charset charset,
            String remedy,
            ToIntFunction<List<String>> headerScore,
            IOFunction<CsvTable, T> use) {
        InputFile.requireReadable(file);
        try (BufferedReader reader = InputFile.open(file, charset)) {
            return use.apply(new CsvTable(file.toString(), reader, true, headerScore));
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(file.toString(), charset, remedy, e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    /** The column names, without spaces around them. */
    public List<String> header() {
        return header;
    }

    public char separator() {
        return separator;
    }

    /** The line of the file on which the row last returned begins. */
    public long line() {
        return line;
    }

    /** The next row that is not blank, or null at the end. */
    public @Nullable List<String> next() throws IOException {
        try {
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                limited.startRecord();
                line = linesAbove + (long) parser.currentLocation().getLineNr();
                List<String> row = fields(parser);
                if (row.size() > MAX_COLUMNS) {
                    throw malformed("has more than " + Text.count(MAX_COLUMNS, "field") + ".");
                }
                if (!isBlank(row)) {
                    return row;
                }
            }
            return null;
        } catch (StreamConstraintsException | LimitedReader.TooLong e) {
            throw malformed(
                    "has a field of over " + Text.count(MAX_FIELD_CHARS, "character") + ". Is a quote left open?");
        } catch (JsonProcessingException e) {
            throw malformed("has a stray or unclosed quote. A field with a quote in it must be in quotes itself, with"
                    + " the inner quote doubled. Read posts whose fields are never quoted with withoutQuoting().");
        }
    }

    /** The same, for a table in which a bad row is an error: each row has the header's length, and no cell has spaces around it. */
    public @Nullable List<String> nextWhole() throws IOException {
        for (List<String> row = next(); row != null; row = next()) {
            if (overflows(row)) {
                throw malformed("has more fields than the header. A cell with the separator in it must be in quotes.");
            }
            if (row.stream()
                    .flatMap(this::rowsWithin)
                    .anyMatch(inner -> inner.size() >= header.size() && header.size() > 1)) {
                throw malformed(
                        "has a quote that takes in the rows after it. A cell with a quote in it must be in quotes itself, with the inner quote doubled.");
            }
            // Spreadsheets leave out empty cells at the end of a row.
            List<String> whole = Stream.concat(row.stream().map(Cells::clean), Stream.generate(() -> ""))
                    .limit(header.size())
                    .toList();
            if (!isHeader(whole)) {
                return whole;
            }
        }
        return null;
    }

    /** Says that the header lacks a column. It reads a row, to see whether the header is one and may be quoted. */
    public String explainAbsence(String column) throws IOException {
        List<String> below = next();
        return Headers.unknown("column", column, header, below != null && Headers.standsAbove(header, below));
    }

    /** Whether a row has something beyond the header's last column. */
    public boolean overflows(List<String> row) {
        return row.size() > header.size() && !isBlank(row.subList(header.size(), row.size()));
    }

    /** Whether a row repeats the header, as in files that were joined. */
    public boolean isHeader(List<String> row) {
        return row.get(0).replace("\ufeff", "").equals(header.get(0))
                && row.subList(1, row.size()).equals(header.subList(1, header.size()));
    }

    /** The rows that a quoted field's further lines would be, if its quote was never meant to open one. */
    public Stream<List<String>> rowsWithin(String field) {
        return field.lines().skip(1).map(inner -> List.of(inner.split(Pattern.quote(String.valueOf(separator)), -1)));
    }

    private static boolean isBlank(List<String> fields) {
        for (String field : fields) {
            if (!field.isBlank()) {
                return false;
            }
        }
        return true;
    }

    public AreaEmbedException malformed(String fault) {
        return new AreaEmbedException("Cannot read " + file + ": the row on line " + line + " " + fault);
    }

    private static List<String> head(BufferedReader reader) throws IOException {
        String head = InputFile.peek(reader, HEAD_CHARS);
        if (head.lines().limit(1).anyMatch(first -> first.length() == HEAD_CHARS || first.indexOf(0) >= 0)) {
            return List.of();
        }
        return head.lines().limit(HEAD_LINES).toList();
    }

    private static List<String> names(String line, char separator) throws IOException {
        try (CsvParser candidate = parser(new StringReader(line), separator, true)) {
            List<String> names = candidate.nextToken() == null ? List.of() : fields(candidate);
            return isBlank(names) ? List.of() : names.stream().map(Cells::clean).toList();
        } catch (JsonProcessingException e) {
            // A quoted header does not parse with the wrong separator.
            return List.of();
        }
    }

    private static CsvParser parser(Reader reader, char separator, boolean quoted) throws IOException {
        CsvParser parser = FACTORY.createParser(reader);
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        parser.setSchema(quoted ? schema : schema.withoutQuoteChar());
        return parser;
    }

    private static List<String> fields(CsvParser parser) throws IOException {
        List<String> fields = new ArrayList<>();
        while (fields.size() <= MAX_COLUMNS && parser.nextToken() == JsonToken.VALUE_STRING) {
            fields.add(parser.getText());
        }
        return fields;
    }
}
