package org.areaembed.internal.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The Parquet files of a folder as one table, as Spark and Arrow write it. Its lines are counted through all of them. */
final class TableParts extends TableRows {
    private final Iterator<Path> ahead;
    private final TableOptions options;
    private final List<String> header;
    private @Nullable Content content;
    private TableRows part;
    private long linesBefore;

    TableParts(Path folder, TableOptions options) throws IOException {
        super(folder.toString());
        this.options = options;
        ahead = FileLists.of(folder).iterator();
        part = openNext();
        header = part.header();
    }

    @Override
    public List<String> header() {
        return header;
    }

    @Override
    public @Nullable List<String> next() throws IOException {
        List<String> row = part.next();
        while (row == null && ahead.hasNext()) {
            linesBefore += part.line();
            close();
            part = openNext();
            if (!part.header().equals(header)) {
                throw new Refusal("its files do not all have the same columns.");
            }
            row = part.next();
        }
        return row;
    }

    @Override
    public long line() {
        return linesBefore + part.line();
    }

    @Override
    public boolean isNumber(int column) {
        return part.isNumber(column);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(part, content);
    }

    private TableRows openNext() throws IOException {
        Content next = Content.open(ahead.next());
        content = next;
        try {
            if (next.kind() != FileKind.PARQUET) {
                throw new Refusal("it is a folder, and not one of Parquet files.");
            }
            return next.table(StandardCharsets.UTF_8, options);
        } catch (IOException | RuntimeException e) {
            next.close();
            throw e;
        }
    }
}
