package org.areaembed.corpus;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Posts;

/**
 * Variables by area, such as a census table. Ids and cells are kept as text; a column is read as numbers, and joined to
 * areas, when it is used. Immutable.
 */
public final class AreaTable {
    private final TableSource source;
    private final List<String> ids;
    private final Map<String, List<String>> columns;

    AreaTable(TableSource source, List<String> ids, Map<String, List<String>> columns) {
        this.source = source;
        this.ids = new AreaIds(ids);
        this.columns = new LinkedHashMap<>();
        columns.forEach((name, cells) -> {
            Check.range("The length of column " + Text.quote(name), cells.size(), ids.size(), ids.size());
            this.columns.put(name, cells.stream().map(Cells::clean).toList());
        });
    }

    /** Reads a delimited file with a header and one row for each area. */
    public static AreaTable read(Path file, String idColumn) {
        return read(file, idColumn, StandardCharsets.UTF_8);
    }

    /** The same, for a file in another encoding and without a byte-order mark. */
    public static AreaTable read(Path file, String idColumn, Charset charset) {
        return AreaTableReader.read(file, idColumn, charset);
    }

    /** Some fields of the posts, with a row for each value of another. Where a group's posts disagree, its cell is missing. */
    public static AreaTable groupedBy(String field, Posts posts, String... columns) {
        AreaTable table = Groups.table(field, posts, List.of(columns));
        // The groups are often people, whom no error may name.
        return new AreaTable(
                new TableSource(table.source.name(), row -> "for ids().get(" + row + ")"), table.ids, table.columns);
    }

    /** A table from columns of text, each with one cell for each id. Messages call it by {@code source}. */
    public static AreaTable of(String source, List<String> ids, Map<String, List<String>> columns) {
        List<String> areas = List.copyOf(ids);
        return new AreaTable(new TableSource(source, row -> "for area " + Text.quote(areas.get(row))), areas, columns);
    }

    /** The ids as the table writes them. */
    public List<String> ids() {
        return ids;
    }

    /** The lines of the file whose rows were left out because they have no id, as a total or a footnote has none. */
    public List<Long> linesWithoutId() {
        return source.linesWithoutId();
    }

    public List<String> columnNames() {
        return List.copyOf(columns.keySet());
    }

    /** A column as numbers. Blank cells and marks such as NA are missing; any other text is an error. */
    public AreaColumn column(String name) {
        return new AreaColumn(name, this, NumberColumn.parse(this, name, ".,"), List.of());
    }

    /** The same, for a column in which a number such as 1,234 could be read in two ways. The mark is '.' or ','. */
    public AreaColumn column(String name, char decimalMark) {
        if (decimalMark != '.' && decimalMark != ',') {
            throw new IllegalArgumentException("decimalMark must be a point or a comma, but is " + decimalMark);
        }
        return new AreaColumn(name, this, NumberColumn.parse(this, name, String.valueOf(decimalMark)), List.of());
    }

    /** A column as text, such as a reference map's regions, by the ids of these areas. Missing cells are left out. */
    public Map<String, String> labels(String name, AreaGraph graph) {
        List<String> cells = cells(name);
        TableJoin join = join(graph).required();
        Map<String, String> labels = new LinkedHashMap<>();
        for (int area = 0; area < graph.size(); area++) {
            int row = join.rowOf(area);
            if (row >= 0 && !Cells.isMissing(cells.get(row))) {
                labels.put(graph.ids().get(area), cells.get(row));
            }
        }
        return labels;
    }

    /** How the rows match these areas, and which rows and areas find no partner. */
    public TableJoin join(AreaGraph graph) {
        return new TableJoin(source, ids, graph.ids());
    }

    @Override
    public String toString() {
        return "Table of " + Text.count(ids.size(), "area") + " from " + source.name() + ", with the columns "
                + String.join(", ", columns.keySet()) + source.describeRowsWithoutId();
    }

    TableSource source() {
        return source;
    }

    List<String> cells(String name) {
        int position = Cells.findColumn(columnNames(), name);
        List<String> cells = position < 0 ? null : columns.get(columnNames().get(position));
        if (cells == null) {
            throw new IllegalArgumentException(Check.unknown("column", name, columns.keySet()));
        }
        return cells;
    }
}
