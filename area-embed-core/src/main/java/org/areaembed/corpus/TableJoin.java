package org.areaembed.corpus;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Text;

/**
 * How a table's rows match some areas. Equal ids match. Spreadsheets turn the id 01001 into 1001 or 1001.0, so ids that
 * are the same number match too, where only one row and one area have that number.
 */
public final class TableJoin {

    private final TableSource source;
    private final List<String> rowIds;
    private final List<String> areaIds;
    private final int[] rows;

    TableJoin(TableSource source, List<String> rowIds, List<String> areaIds) {
        this.source = source;
        this.rowIds = rowIds;
        this.areaIds = areaIds;
        Map<String, List<Integer>> rowsById = positions(rowIds, id -> id);
        Map<String, List<Integer>> rowsByNumber = positions(rowIds, Cells::idAsNumber);
        Map<String, List<Integer>> areasByNumber = positions(areaIds, Cells::idAsNumber);
        rows = areaIds.stream()
                .mapToInt(id -> {
                    List<Integer> loosely = areasByNumber
                                            .getOrDefault(Cells.idAsNumber(id), List.of())
                                            .size()
                                    == 1
                            ? rowsByNumber.getOrDefault(Cells.idAsNumber(id), List.of())
                            : List.of();
                    List<Integer> found = rowsById.getOrDefault(id, loosely);
                    return found.size() == 1 ? found.get(0) : -1;
                })
                .toArray();
    }

    public int matched() {
        return (int) Arrays.stream(rows).filter(row -> row >= 0).count();
    }

    public List<String> areasWithoutRow() {
        return IntStream.range(0, rows.length)
                .filter(area -> rows[area] < 0)
                .mapToObj(areaIds::get)
                .toList();
    }

    public List<String> rowsWithoutArea() {
        BitSet used = new BitSet();
        Arrays.stream(rows).filter(row -> row >= 0).forEach(used::set);
        return IntStream.range(0, rowIds.size())
                .filter(row -> !used.get(row))
                .mapToObj(rowIds::get)
                .toList();
    }

    @Override
    public String toString() {
        return describeMatches()
                + listed(areasWithoutRow(), "area", "without a row")
                + listed(rowsWithoutArea(), "row", "without an area")
                + source.describeRowsWithoutId();
    }

    static String listed(List<String> ids, String noun, String fault) {
        return ids.isEmpty() ? "" : "\n  " + Text.count(ids.size(), noun) + " " + fault + ": " + Text.some(ids);
    }

    /** The row of the area at a position, or -1. */
    int rowOf(int area) {
        return rows[area];
    }

    /** Refuses a join in which most of both sides stay alone, since the few matches are then accidents. */
    TableJoin required() {
        if (2 * matched() < Math.min(rows.length, rowIds.size())) {
            throw new AreaEmbedException(
                    "The table's ids do not fit these areas. Is it keyed by another column? Only " + describeMatches()
                            + ". With 9 for a digit and A for a letter, its ids look like "
                            + shapeOf(rowsWithoutArea().get(0))
                            + " and the areas' like "
                            + shapeOf(areasWithoutRow().get(0)) + "; the table's join(graph) lists them.");
        }
        return this;
    }

    private String describeMatches() {
        return Text.whole(matched()) + " of " + Text.count(rows.length, "area") + " have a row in " + source.name();
    }

    /** Enough to show what kind of id it is. The id itself may be an author's. */
    private static String shapeOf(String id) {
        return Text.quote(id.replaceAll("[\\p{L}\\p{M}]", "A").replaceAll("\\p{N}", "9"));
    }

    private static Map<String, List<Integer>> positions(List<String> ids, UnaryOperator<String> key) {
        return IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.groupingBy(position -> key.apply(ids.get(position))));
    }
}
