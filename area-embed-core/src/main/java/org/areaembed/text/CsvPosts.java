package org.areaembed.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.CsvTable;
import org.areaembed.internal.InputFile;
import org.areaembed.internal.Workers;

/** Posts in a CSV file. Each setter returns a copy. */
public final class CsvPosts extends Posts {
    private final Path file;
    private final Map<PostColumn, String> chosen;
    private final Charset charset;
    private final boolean quoted;

    CsvPosts(Path file, Map<PostColumn, String> chosen, Charset charset, boolean quoted) {
        this.quoted = quoted;
        this.file = file;
        this.chosen = chosen;
        this.charset = charset;
    }

    public CsvPosts textColumn(String name) {
        return choose(PostColumn.TEXT, name);
    }

    public CsvPosts latitudeColumn(String name) {
        return choose(PostColumn.LATITUDE, name);
    }

    public CsvPosts longitudeColumn(String name) {
        return choose(PostColumn.LONGITUDE, name);
    }

    public CsvPosts authorColumn(String name) {
        return choose(PostColumn.AUTHOR, name);
    }

    /** The encoding of a file without a byte-order mark. The default is UTF-8. */
    public CsvPosts encoding(Charset charset) {
        return new CsvPosts(file, chosen, charset, quoted);
    }

    /** Takes quotes as ordinary text, as many tab-separated files need. */
    public CsvPosts withoutQuoting() {
        return new CsvPosts(file, chosen, charset, false);
    }

    @Override
    public void scan(Sink sink) {
        try (CsvTable table = CsvTable.open(file, charset, quoted, this::columnsFound)) {
            PostRows rows = new PostRows(file, table, chosen, sink);
            for (List<String> row = table.next(); row != null; row = table.next()) {
                Workers.stopIfInterrupted();
                rows.take(row, table.line());
            }
            rows.refuseIfMostlyBad();
        } catch (CharacterCodingException e) {
            throw new AreaEmbedException(
                    "Cannot read " + file + ": it is not " + charset + " text. Save it as UTF-8, or name its encoding,"
                            + " as in Posts.read(file).encoding(Charset.forName(\"windows-1252\")). A packed file"
                            + " must be gzip, with a name that ends in .gz.",
                    e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    @Override
    public String toString() {
        return "Posts from " + file;
    }

    private int columnsFound(List<String> header) {
        return (int) Stream.of(PostColumn.values())
                .filter(column -> column.findIn(header, chosen) != PostColumn.ABSENT)
                .count();
    }

    private CsvPosts choose(PostColumn column, String name) {
        Map<PostColumn, String> more = new HashMap<>(chosen);
        more.put(column, name.strip());
        return new CsvPosts(file, more, charset, quoted);
    }
}
