package org.areaembed.internal.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;

/** Turns the several rows that an area has, such as one for each sex and year, into columns such as "F 2021". */
final class Pivot {
    private static final int BYTES_PER_CELL = 16;

    private final Sheet sheet;
    private final Map<String, List<Sheet.Row>> rowsById;

    /** The columns that tell an area's rows apart. */
    private final List<Integer> naming;

    /**
     * @param last the columns whose cells end every new name
     * @param keys those that may join the names, if they tell more rows apart
     */
    Pivot(Sheet sheet, List<Integer> last, List<Integer> keys) {
        this.sheet = sheet;
        rowsById = sheet.rows().stream()
                .collect(Collectors.groupingBy(sheet::idOf, LinkedHashMap::new, Collectors.toList()));
        naming = new ArrayList<>(last);
        long apart = rowsToldApart();
        for (int key : keys) {
            int position = naming.size() - last.size();
            naming.add(position, key);
            long now = rowsToldApart();
            if (now == apart) {
                naming.remove(position);
            }
            apart = now;
        }
    }

    /**
     * Any other column stays if it has one cell for each area. A sheet with two rows that nothing tells apart is returned
     * with just those, to be refused as any repeated id is.
     *
     * @param values the columns that are spread
     * @param areNamed whether their own names end the new ones
     */
    Sheet spread(List<Integer> values, boolean areNamed) throws Refusal {
        DecimalHint decimals =
                sheet.decimals() == DecimalHint.LIKELY_COMMAS ? sheet.decimals() : DecimalHint.ALWAYS_POINTS;
        Map<List<String>, Sheet.Row> seen = new HashMap<>();
        Map<String, Integer> series = new LinkedHashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            Sheet.Row earlier = seen.put(List.of(sheet.idOf(row), nameOf(row)), row);
            if (earlier != null) {
                return sheet.with(List.of(earlier, row), decimals);
            }
            series.putIfAbsent(nameOf(row), series.size());
        }
        if (naming.isEmpty()) {
            return sheet.with(sheet.rows(), decimals);
        }
        List<Integer> kept = IntStream.range(0, sheet.header().size())
                .filter(this::isSameWithinAreas)
                .boxed()
                .filter(column -> !values.contains(column)
                        || rowsById.size() == sheet.rows().size())
                .toList();
        requireRoom((long) series.size() * values.size());
        List<String> header =
                new ArrayList<>(kept.stream().map(sheet.header()::get).toList());
        series.keySet()
                .forEach(name -> values.forEach(value ->
                        header.add(areNamed ? name + " " + sheet.header().get(value) : name)));
        List<Sheet.Row> rows = new ArrayList<>();
        for (List<Sheet.Row> own : rowsById.values()) {
            String[] cells = new String[header.size()];
            Arrays.setAll(
                    cells, column -> column < kept.size() ? own.get(0).cells().get(kept.get(column)) : "");
            for (Sheet.Row row : own) {
                int next = kept.size() + series.getOrDefault(nameOf(row), 0) * values.size();
                for (int value : values) {
                    cells[next++] = row.cells().get(value);
                }
            }
            rows.add(new Sheet.Row(own.get(0).line(), Arrays.asList(cells)));
        }
        return new Sheet(header, kept.indexOf(sheet.idPosition()), rows, decimals);
    }

    private void requireRoom(long columns) throws Refusal {
        long most = Math.min(TableRows.MOST_COLUMNS, Refusal.heapShare(4) / BYTES_PER_CELL / rowsById.size());
        if (columns > most) {
            throw new Refusal("its series and periods would make " + Text.count(columns, "column")
                    + ", and there is room for " + Text.whole(most) + ". Download only those that you need.");
        }
    }

    private String nameOf(Sheet.Row row) {
        return naming.stream().map(row.cells()::get).collect(Collectors.joining(" "));
    }

    private long rowsToldApart() {
        return rowsById.values().stream()
                .mapToLong(own -> own.stream().map(this::nameOf).distinct().count())
                .sum();
    }

    private boolean isSameWithinAreas(int column) {
        return rowsById.values().stream()
                .allMatch(own -> own.stream()
                                .map(row -> row.cells().get(column))
                                .distinct()
                                .count()
                        == 1);
    }
}
