package org.areaembed.internal.tables;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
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
        return rows;
    }

    private static Map<String, Integer> onlyPositions(List<String> ids, UnaryOperator<String> key) {
        return IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.toMap(
                        position -> key.apply(ids.get(position)), position -> position, (one, other) -> -1));
    }
}
