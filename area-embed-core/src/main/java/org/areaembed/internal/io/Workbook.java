package org.areaembed.internal.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Opens an Excel workbook at the sheet that holds the table. A path names a sheet as if the workbook were a folder. */
final class Workbook {
    private static final Pattern NAME = Pattern.compile("(?is).*\\.xls[xm]");
    private static final Pattern WITH_SHEET = Pattern.compile("(?is).*\\.xls[xm][/\\\\]([^/\\\\]+)(?<!\\.xls[xm])");
    private static final int MOST_SHEETS = 1_000;

    private Workbook() {}

    static boolean isNamed(String name) {
        return NAME.matcher(name).matches();
    }

    static Path withoutSheet(Path file) {
        Path parent = file.getParent();
        return parent != null && isNamed(parent.toString()) && !Files.isDirectory(parent) ? parent : file;
    }

    /** The workbook is held in memory, so nothing but the rows needs closing. */
    static TableRows open(String name, InputStream content, TableOptions options) throws IOException {
        int most = (int) Math.min(Integer.MAX_VALUE - 16, Refusal.heapShare(8));
        byte[] bytes = content.readNBytes(most);
        if (bytes.length == most) {
            throw Refusal.beyondHeap("it is a workbook of", most);
        }
        try {
            WorkbookCheck check = new WorkbookCheck(name, bytes);
            ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(check.hasStyles(), false));
            SheetCells cells = new SheetCells(book.isDate1904(), check.hasOnlyDummyResults());
            return new SheetRows(name, choose(name, book.getSheets().toList(), cells, options), cells, options);
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw damage(e);
        }
    }

    /** The parsers' exceptions quote cells, so they are not passed on. */
    static IOException damage(Exception fault) {
        Workers.stopIfInterrupted();
        for (Throwable cause : ExceptionUtils.getThrowableList(fault)) {
            if (cause instanceof Refusal || cause instanceof ZipException) {
                return (IOException) cause;
            }
        }
        return new Refusal("it is a damaged Excel workbook.");
    }

    private static Sheet choose(String name, List<Sheet> sheets, SheetCells cells, TableOptions options)
            throws IOException {
        Matcher named = WITH_SHEET.matcher(name);
        if (named.matches()) {
            List<String> names = sheets.stream().map(Sheet::getName).toList();
            int position = Cells.findColumn(names, named.group(1));
            if (position < 0) {
                throw new Refusal("the workbook lacks that sheet. " + Check.unknown("sheet", named.group(1), names));
            }
            return sheets.get(position);
        }
        if (sheets.size() > MOST_SHEETS) {
            throw new Refusal("it has over " + Text.count(MOST_SHEETS, "sheet") + ".");
        }
        Map<Sheet, Integer> scores = new LinkedHashMap<>();
        for (Sheet sheet : sheets) {
            if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                try (SheetRows rows = new SheetRows(name, sheet, cells, options)) {
                    if (options.columnNames().isEmpty() ? !rows.header().isEmpty() : rows.next() != null) {
                        scores.put(sheet, options.score(rows.header()));
                    }
                }
            }
        }
        List<Sheet> fitting = TableOptions.fitting(scores);
        if (fitting.isEmpty()) {
            throw new Refusal("it has no visible sheet with anything on it.");
        }
        if (fitting.size() > 1) {
            throw new Refusal("the table may be on any of its sheets "
                    + Text.some(fitting.stream().map(Sheet::getName).toList())
                    + ". Name one as if the workbook were a folder, as in \"" + name + "/"
                    + fitting.get(0).getName() + "\".");
        }
        return fitting.get(0);
    }
}
