package org.areaembed.internal.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Refusal;

/** Eurostat's TSV, which packs a row's keys into one cell, and SDMX-CSV, which has a row for each observation. */
final class Eurostat {
    /** As in "freq,unit,geo\TIME_PERIOD": the keys of the rows, and then what the columns stand for. */
    private static final Pattern PACKED = Pattern.compile("([\\w,]{1,999})\\\\\\w+");

    /** As in "DE21: Oberbayern". */
    private static final Pattern CODE_AND_LABEL = Pattern.compile("([\\w-]+):.+");

    private Eurostat() {}

    /** The position of the packed column that has a key of this name, or -1. */
    static int packedColumn(List<String> header, String key) {
        return IntStream.range(0, header.size())
                .filter(column -> Cells.findColumn(keysOf(header.get(column)), key) >= 0)
                .findFirst()
                .orElse(-1);
    }

    /** The names of the keys in a column; none unless it is packed. */
    static List<String> keysOf(String column) {
        Matcher packed = PACKED.matcher(column);
        return packed.matches() ? List.of(packed.group(1).split(",", -1)) : List.of();
    }

    /** With some cells in place of one. */
    static List<String> unpacked(List<String> row, int position, List<String> keys) {
        return Stream.of(row.subList(0, position), keys, row.subList(position + 1, row.size()))
                .flatMap(List::stream)
                .toList();
    }

    static boolean isSdmx(List<String> header) {
        return header.contains("OBS_VALUE") && header.contains("TIME_PERIOD");
    }

    /** A table whose first columns are keys, and whose others are periods. */
    static Sheet fromSeries(Sheet sheet, int keys) throws Refusal {
        Pivot pivot =
                new Pivot(sheet, List.of(), IntStream.range(0, keys).boxed().toList());
        return pivot.spread(IntStream.range(keys, sheet.header().size()).boxed().toList(), true);
    }

    static Sheet fromObservations(Sheet sheet) throws Refusal {
        List<String> header = sheet.header();
        int value = header.indexOf("OBS_VALUE");
        // The European Central Bank's KEY repeats all the others.
        List<Integer> keys = IntStream.range(0, value)
                .filter(column -> !header.get(column).equals("KEY"))
                .boxed()
                .toList();
        Sheet coded = sheet.with(
                sheet.rows().stream().map(row -> withoutLabel(sheet, row)).toList(), sheet.decimals());
        return new Pivot(coded, List.of(header.indexOf("TIME_PERIOD")), keys).spread(List.of(value), false);
    }

    private static Sheet.Row withoutLabel(Sheet sheet, Sheet.Row row) {
        Matcher labelled = CODE_AND_LABEL.matcher(sheet.idOf(row));
        if (!labelled.matches()) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.set(sheet.idPosition(), labelled.group(1));
        return new Sheet.Row(row.line(), cells);
    }
}
