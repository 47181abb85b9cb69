package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/**
 * What the start of a delimited file shows.
 *
 * @param lines how many lines come before the first row
 * @param isFromWriteTable whether R's write.table left the column of row names out of the header
 */
record CsvHeader(List<String> names, int lines, char separator, boolean isFromWriteTable) {
    static final int HEAD_CHARS = 1 << 16;
    static final int HEAD_LINES = 20;

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** R's write.table parts fields with a space, unless it is told otherwise. */
    private static final Pattern QUOTED_AND_SPACED = Pattern.compile("\"[^\"]*+\"(?: \"[^\"]*+\")++");

    static CsvHeader in(String file, String head, TableOptions options) throws IOException {
        boolean isNoTable =
                head.lines().limit(1).anyMatch(first -> first.length() == HEAD_CHARS || first.indexOf(0) >= 0);
        List<String> lines =
                isNoTable ? List.of() : head.lines().limit(HEAD_LINES).toList();
        if (!options.columnNames().isEmpty()) {
            return named(file, head, options);
        }
        CsvHeader best = bestOf(lines, options);
        if (best.names.isEmpty()) {
            throw new AreaEmbedException(file + " has no header: it is empty, or is not a CSV file.");
        }
        if (!best.lacksRowNames(head, options.quoted())) {
            return best;
        }
        // R's write.csv gives that column an empty name.
        List<String> names = Stream.concat(Stream.of(""), best.names.stream()).toList();
        return new CsvHeader(names, best.lines, best.separator, true);
    }

    /** The earliest line, with the separator, whose names score highest. That skips a title, and tells commas from semicolons, by the columns that the caller needs. */
    private static CsvHeader bestOf(List<String> lines, TableOptions options) throws IOException {
        CsvHeader best = new CsvHeader(List.of(), 0, ',', false);
        for (int line = 1; line <= lines.size(); line++) {
            String text = lines.get(line - 1);
            for (char separator : QUOTED_AND_SPACED.matcher(text).matches() ? List.of(' ') : SEPARATORS) {
                List<String> names = rowsOf(text, separator, true).stream()
                        .flatMap(List::stream)
                        .map(Cells::clean)
                        .toList();
                int gain = options.score(names) - options.score(best.names);
                boolean mayTie = best.names.isEmpty() || line == best.lines;
                if (gain > 0 || (gain == 0 && mayTie && names.size() > best.names.size())) {
                    best = new CsvHeader(names, line, separator, false);
                }
            }
        }
        return best;
    }

    /** The separator is the one that gives the most rows as many fields as the caller has named. */
    private static CsvHeader named(String file, String head, TableOptions options) throws IOException {
        List<String> names = options.columnNames();
        char best = ',';
        long most = 0;
        // Of two that do equally well, the one that is rarer in a text is the separator.
        for (char separator : List.of('\t', '|', ';', ',')) {
            long fitting = rowsOf(head, separator, options.quoted()).stream()
                    .filter(row -> row.size() == names.size())
                    .count();
            if (fitting > most) {
                best = separator;
                most = fitting;
            }
        }
        if (most == 0 && !head.isBlank()) {
            throw InputFile.unreadable(
                    file,
                    "none of its first rows has " + Text.count(names.size(), "field")
                            + ", as many as there are column names. Name every column.");
        }
        return new CsvHeader(names, 0, best, false);
    }

    /** A separator in a bare cell also makes a row too long, so the row names must be quoted, or be numbers before a tab. */
    private boolean lacksRowNames(String head, boolean quoted) throws IOException {
        String below = head.lines().skip(lines).collect(Collectors.joining("\n"));
        boolean isQuoted = below.startsWith("\"")
                && head.lines().skip(lines - 1L).limit(1).allMatch(line -> line.matches("\".*\""));
        List<List<String>> rows = rowsOf(isQuoted ? below.replace("\\\"", "") : below, separator, quoted);
        if (head.length() == HEAD_CHARS && rows.size() > 1) {
            rows.remove(rows.size() - 1);
        }
        Set<String> rowNames = new HashSet<>();
        return rows.stream()
                        .allMatch(row -> row.size() == names.size() + 1
                                && rowNames.add(row.get(0))
                                && (isQuoted || (separator == '\t' && row.get(0).matches("[1-9]\\d*"))))
                // An empty last field may be a separator too many, unless the rows are numbered as R numbers them.
                && IntStream.range(0, rows.size())
                        .anyMatch(row -> !rows.get(row).get(names.size()).isEmpty()
                                || (isQuoted
                                        && row == rows.size() - 1
                                        && rows.get(row).get(0).equals(String.valueOf(rows.size()))));
    }

    /** The first rows that are not blank, as far as they can be parsed. */
    private static List<List<String>> rowsOf(String text, char separator, boolean quoted) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        try (CsvFields parser = CsvFields.of(new StringReader(text), separator, quoted)) {
            while (rows.size() < HEAD_LINES && parser.startRow()) {
                List<String> row = parser.fields();
                if (!TableRows.isBlank(row)) {
                    rows.add(row);
                }
            }
            return rows;
        } catch (JsonProcessingException e) {
            // Quoted fields do not parse with the wrong separator.
            return rows;
        }
    }
}
