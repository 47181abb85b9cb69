package org.areaembed.internal.tables;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.internal.io.Cells;

/** Pairs a table's ids with those of some areas, from the strictest way to compare them to the loosest. */
public final class IdMatching {
    private static final List<UnaryOperator<String>> KEYS =
            List.of(id -> id, Cells::idAsNumber, Census::shortId, id -> Cells.idAsNumber(Census.shortId(id)));

    private IdMatching() {}

    /** The row of each area, or -1. A key that two rows or two areas share pairs none of them. */
    public static int[] rowsOf(List<String> areaIds, List<String> rowIds) {
        int[] rows = IntStream.range(0, areaIds.size()).map(area -> -1).toArray();
        BitSet taken = new BitSet();
        for (UnaryOperator<String> key : KEYS) {
            Map<String, Integer> rowsByKey = onlyPositions(rowIds, key);
            onlyPositions(areaIds, key).forEach((shared, area) -> {
                int row = rowsByKey.getOrDefault(shared, -1);
                if (area >= 0
                        && row >= 0
                        && rows[area] < 0
                        && !taken.get(row)
                        && Census.mayBeOfOneLevel(areaIds.get(area), rowIds.get(row))) {
                    rows[area] = row;
                    taken.set(row);
                }
            });
        }
        return ofUsualLevel(rows, areaIds, rowIds);
    }

    /** A ZIP code area's row must not stand in for a county that has the same number, and no row of its own. */
    private static int[] ofUsualLevel(int[] rows, List<String> areaIds, List<String> rowIds) {
        IntStream.range(0, rows.length)
                .filter(area -> rows[area] >= 0
                        && Census.levelOf(areaIds.get(area)).isEmpty()
                        && !Census.levelOf(rowIds.get(rows[area])).isEmpty())
                .boxed()
                .collect(Collectors.groupingBy(
                        area -> Census.shortId(rowIds.get(rows[area])).length(),
                        Collectors.groupingBy(
                                area -> Census.levelOf(rowIds.get(rows[area])), TreeMap::new, Collectors.toList())))
                .values()
                .forEach(levels -> levels.values().stream()
                        .sorted(Comparator.comparingInt(areas -> -areas.size()))
                        .skip(1)
                        .flatMap(List::stream)
                        .forEach(area -> rows[area] = -1));
        return rows;
    }

    private static Map<String, Integer> onlyPositions(List<String> ids, UnaryOperator<String> key) {
        return IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.toMap(
                        position -> key.apply(ids.get(position)), position -> position, (one, other) -> -1));
    }
}
