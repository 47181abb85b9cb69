package org.areaembed.internal.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of a workbook. Its header is found as that of a delimited file is. */
final class SheetRows extends TableRows {
    private final SheetCells cells;
    private final List<String> header;
    private final Stream<Row> stream;
    private final Iterator<Row> rows;
    private @Nullable Row current;

    SheetRows(String file, Sheet sheet, SheetCells cells, TableOptions options) throws IOException {
        super(file);
        this.cells = cells;
        List<String> best = options.columnNames();
        int rowsAbove = 0;
        try (Stream<Row> start = sheet.openStream()) {
            Iterator<Row> above = start.iterator();
            int tried = options.columnNames().isEmpty() ? 0 : CsvHeader.HEAD_LINES;
            for (int row = 1; tried < CsvHeader.HEAD_LINES && above.hasNext(); row++) {
                List<String> names = namesIn(above.next());
                tried += names.isEmpty() ? 0 : 1;
                if (best.isEmpty() || options.score(names) > options.score(best)) {
                    best = names;
                    rowsAbove = row;
                }
            }
        }
        header = best;
        stream = sheet.openStream();
        rows = stream.skip(rowsAbove).iterator();
    }

    @Override
    public List<String> header() {
        return header;
    }

    /** What stands to the right of the header's last column is a note in the margin. */
    @Override
    public @Nullable List<String> next() throws IOException {
        while (advance()) {
            List<String> row = new ArrayList<>(header.size());
            long chars = 0;
            for (int column = 0; column < header.size(); column++) {
                Cell cell = cellAt(current, column);
                String text = cell == null ? "" : cells.textOf(cell);
                if (text == null) {
                    throw malformed("has a formula that was never computed. Open the workbook in Excel and save it.");
                }
                chars += text.length();
                if (chars > MOST_ROW_CHARS) {
                    throw malformed("has over " + Text.count(MOST_ROW_CHARS, "character") + ".");
                }
                row.add(text);
            }
            if (!isBlank(row)) {
                return row;
            }
        }
        return null;
    }

    @Override
    public long line() {
        return current == null ? 0 : current.getRowNum();
    }

    @Override
    public boolean isNumber(int column) {
        Cell cell = cellAt(current, column);
        return cell != null && cells.isNumber(cell);
    }

    @Override
    public void close() {
        stream.close();
    }

    private boolean advance() throws IOException {
        try {
            current = rows.hasNext() ? rows.next() : null;
            return current != null;
        } catch (RuntimeException e) {
            throw Workbook.damage(e);
        }
    }

    private List<String> namesIn(Row row) {
        List<String> names = new ArrayList<>();
        int width = 0;
        long chars = 0;
        for (Cell cell : row) {
            String name = cell == null || chars > CsvHeader.HEAD_CHARS ? null : cells.textOf(cell);
            names.add(name == null ? "" : Cells.clean(name));
            chars += name == null ? 0 : name.length();
            width = name == null || name.isBlank() ? width : names.size();
        }
        return List.copyOf(names.subList(0, width));
    }

    private static @Nullable Cell cellAt(@Nullable Row row, int column) {
        return row == null || column >= row.getCellCount() ? null : row.getCell(column);
    }
}
