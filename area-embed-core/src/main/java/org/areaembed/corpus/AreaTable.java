package org.areaembed.corpus;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.tables.DecimalHint;
import org.areaembed.internal.tables.NumberColumn;
import org.areaembed.internal.tables.TableFile;
import org.areaembed.internal.tables.TextTable;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Posts;

/**
 * Variables by area, such as a census table. Ids and cells are kept as text; a column is read as numbers, and
 * joined to areas, when it is used. Immutable.
 *
 * <pre>{@code
 * AreaTable census = AreaTable.read(file, "id");
 * System.out.println(census.join(areas.graph()));
 * AreaValues income = census.column("income").log().on(areas.graph());
 * }</pre>
 */
public final class AreaTable {
    private final TextTable table;

    private AreaTable(TextTable table) {
        this.table = table;
    }

    /**
     * Reads a delimited file in UTF-8, or in the encoding that its byte-order mark names. The downloads of the US Census Bureau and
     * of Eurostat are read as they are. The latter have a column for each period, such as "2021", and the id column "geo".
     *
     * @param file CSV, TSV or the like, with a header and one row for each area
     * @param idColumn the column of the areas' ids
     * @return the table
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, lacks the column, or has an id twice
     */
    public static AreaTable read(Path file, String idColumn) {
        return read(file, idColumn, StandardCharsets.UTF_8);
    }

    /**
     * Reads a delimited file in another encoding and without a byte-order mark.
     *
     * @param file CSV, TSV or the like, with a header and one row for each area
     * @param idColumn the column of the areas' ids
     * @param charset the file's encoding
     * @return the table
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, lacks the column, or has an id twice
     */
    public static AreaTable read(Path file, String idColumn, Charset charset) {
        return new AreaTable(TableFile.read(file, idColumn, charset));
    }

    /**
     * Gathers some fields of the posts, with a row for each value of another. Where a group's posts disagree, its cell
     * is missing.
     *
     * @param field the field whose values become the ids, such as "speaker"
     * @param posts read once
     * @param columns the fields to gather
     * @return the table
     */
    public static AreaTable groupedBy(String field, Posts posts, String... columns) {
        return new AreaTable(TextTable.groupedBy(field, posts, List.of(columns)));
    }

    /**
     * Makes a table from columns of text.
     *
     * @param source what messages call the table
     * @param ids the areas' ids
     * @param columns by name, each with one cell for each id
     * @return the table
     * @throws IllegalArgumentException if an id comes twice, or a column has another length
     */
    public static AreaTable of(String source, List<String> ids, Map<String, List<String>> columns) {
        List<String> areas = List.copyOf(ids);
        IntFunction<String> whereIs = row -> "for area " + Text.quote(areas.get(row));
        return new AreaTable(new TextTable(source, areas, columns, DecimalHint.LIKELY_POINTS, whereIs, List.of()));
    }

    /** {@return the ids as the table writes them} */
    public List<String> ids() {
        return table.ids();
    }

    /** {@return the lines of the file that were left out because they have no id, as a total or a footnote has none} */
    public List<Long> linesWithoutId() {
        return table.linesWithoutId();
    }

    /** {@return the names of the columns, from left to right} */
    public List<String> columnNames() {
        return List.copyOf(table.columns().keySet());
    }

    /**
     * {@return a column as numbers} Blank cells and marks such as NA are missing, and flags such as the p of "13.1 p" are dropped.
     *
     * @param name the column's name
     * @throws IllegalArgumentException if there is no such column
     * @throws org.areaembed.AreaEmbedException if a cell is no number, or its decimal mark is in doubt
     */
    public AreaColumn column(String name) {
        return numbers(name, ".,");
    }

    /**
     * {@return a column as numbers, where one such as 1,234 could be read in two ways}
     *
     * @param name the column's name
     * @param decimalMark '.' or ','
     * @throws IllegalArgumentException if there is no such column, or the mark is another
     * @throws org.areaembed.AreaEmbedException if a cell is no number
     */
    public AreaColumn column(String name, char decimalMark) {
        if (decimalMark != '.' && decimalMark != ',') {
            throw new IllegalArgumentException("decimalMark must be a point or a comma, but is " + decimalMark);
        }
        return numbers(name, String.valueOf(decimalMark));
    }

    /**
     * {@return a column as text, such as a reference map's regions, by area id} Missing cells are left out, but an NA that is the row's own id is not missing.
     *
     * @param name the column's name
     * @param graph the areas
     * @throws IllegalArgumentException if there is no such column
     * @throws org.areaembed.AreaEmbedException if most ids match no area
     */
    public Map<String, String> labels(String name, AreaGraph graph) {
        List<String> cells = table.cells(name);
        TableJoin join = join(graph).required();
        Map<String, String> labels = new LinkedHashMap<>();
        for (int area = 0; area < graph.size(); area++) {
            int row = join.rowOf(area);
            if (row >= 0 && (!Cells.isMissing(cells.get(row)) || cells.get(row).equals(ids().get(row)))) {
                labels.put(graph.ids().get(area), cells.get(row));
            }
        }
        return labels;
    }

    /**
     * {@return how the rows match some areas, and which rows and areas find no partner}
     *
     * @param graph the areas
     */
    public TableJoin join(AreaGraph graph) {
        return new TableJoin(table, graph);
    }

    @Override
    public String toString() {
        return "Table of " + Text.count(ids().size(), "area") + " from " + table.source() + ", with the columns "
                + String.join(", ", columnNames()) + table.describeRowsWithoutId();
    }

    private AreaColumn numbers(String name, String decimalMarks) {
        NumberColumn cells = new NumberColumn(table, name);
        return new AreaColumn(name, table, cells.values(decimalMarks), List.of(), cells.capped());
    }
}
