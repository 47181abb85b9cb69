package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.tables.IdMatching;
import org.areaembed.internal.tables.TextTable;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaGraph;

/**
 * How a table's rows match some areas. Equal ids match. Spreadsheets turn the id 01001 into 1001 or 1001.0, so ids that
 * are the same number match too, where only one row and one area have that number. So do the US census's
 * 0500000US01001 and 01001. Immutable.
 */
public final class TableJoin implements Result {

    private final TextTable table;
    private final List<String> rowIds;
    private final List<String> areaIds;
    private final int[] rows;

    TableJoin(TextTable table, AreaGraph graph) {
        this.table = table;
        rowIds = table.ids();
        areaIds = graph.ids();
        rows = IdMatching.rowsOf(areaIds, rowIds);
    }

    /** {@return the number of areas that have a row} */
    public int matched() {
        return (int) Arrays.stream(rows).filter(row -> row >= 0).count();
    }

    /** {@return the ids of the areas that have no row} */
    public List<String> areasWithoutRow() {
        return IntStream.range(0, rows.length)
                .filter(area -> rows[area] < 0)
                .mapToObj(areaIds::get)
                .toList();
    }

    /** {@return the ids of the rows that match no area, as the table writes them} */
    public List<String> rowsWithoutArea() {
        Set<String> alone = new LinkedHashSet<>(rowIds);
        Arrays.stream(rows).filter(row -> row >= 0).forEach(row -> alone.remove(rowIds.get(row)));
        return List.copyOf(alone);
    }

    /**
     * {@return a row for each area and then one for each row without an area, with the columns id and row_id} The side that has no
     * partner leaves the other's cell empty.
     */
    @Override
    public Table toTable() {
        List<String> partners = new ArrayList<>();
        Arrays.stream(rows).forEach(row -> partners.add(row < 0 ? "" : rowIds.get(row)));
        partners.addAll(rowsWithoutArea());
        return Table.ofRows(partners.size())
                .text("id", area -> area < rows.length ? areaIds.get(area) : "")
                .text("row_id", partners::get)
                .build();
    }

    @Override
    public Provenance provenance() {
        return Provenance.of(
                "join", Hashes.fingerprint(out -> List.of(rowIds, areaIds).forEach(out::putStrings)));
    }

    @Override
    public String toString() {
        return describeMatches()
                + listed(areasWithoutRow(), "area", "without a row")
                + listed(rowsWithoutArea(), "row", "without an area")
                + table.describeRowsWithoutId();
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
        return Text.whole(matched()) + " of " + Text.count(rows.length, "area") + " have a row in " + table.source();
    }

    /** Enough to show what kind of id it is. The id itself may be an author's. */
    private static String shapeOf(String id) {
        return Text.quote(id.replaceAll("[\\p{L}\\p{M}]", "A").replaceAll("\\p{N}", "9"));
    }
}
