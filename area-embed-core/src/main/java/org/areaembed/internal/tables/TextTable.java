package org.areaembed.internal.tables;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.placing.Groups;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Posts;

/**
 * Columns of text with a row for each id. It is what an {@code AreaTable} wraps.
 *
 * @param source what messages call it
 * @param whereIs tells an error where a row is, as in "on line 3"
 */
public record TextTable(
        String source,
        List<String> ids,
        Map<String, List<String>> columns,
        DecimalHint decimals,
        IntFunction<String> whereIs,
        List<Long> linesWithoutId) {
    public TextTable {
        ids = new AreaIds(ids);
        columns = new LinkedHashMap<>(columns);
        int rows = ids.size();
        columns.replaceAll((name, cells) -> {
            Check.range("The length of column " + Text.quote(name), cells.size(), rows, rows);
            return cells.stream().map(Cells::clean).toList();
        });
    }

    /** A row for each value of a field. Where a group's posts disagree, its cell is missing. */
    public static TextTable groupedBy(String field, Posts posts, List<String> names) {
        Set<String> ids = new LinkedHashSet<>();
        Map<List<String>, String> cells = new HashMap<>();
        BinaryOperator<String> agreed = (one, other) -> one.equals(other) ? one : "";
        posts.forEach(post -> Groups.groupOf(post, field).ifPresent(id -> {
            ids.add(id);
            for (String name : names) {
                Groups.groupOf(post, name).ifPresent(value -> cells.merge(List.of(id, name), value, agreed));
            }
        }));
        Map<String, List<String>> columns = new LinkedHashMap<>();
        for (String name : names) {
            columns.put(
                    name,
                    ids.stream()
                            .map(id -> cells.getOrDefault(List.of(id, name), ""))
                            .toList());
        }
        // The groups are often people, whom no error may name.
        IntFunction<String> whereIs = row -> "for ids().get(" + row + ")";
        return new TextTable(
                "the posts by " + field, List.copyOf(ids), columns, DecimalHint.LIKELY_POINTS, whereIs, List.of());
    }

    public List<String> cells(String name) {
        return requireNonNull(columns.get(nameOf(name)));
    }

    /** A column's name as the table spells it. */
    String nameOf(String name) {
        List<String> names = List.copyOf(columns.keySet());
        int position = Cells.findColumn(names, name);
        if (position < 0) {
            throw new IllegalArgumentException(Check.unknown("column", name, names));
        }
        return names.get(position);
    }

    /** A further line for a summary; empty if every row has an id. */
    public String describeRowsWithoutId() {
        return linesWithoutId.isEmpty()
                ? ""
                : "\n  " + Text.count(linesWithoutId.size(), "row") + " without an id, left out: line"
                        + (linesWithoutId.size() == 1 ? " " : "s ") + Text.some(linesWithoutId);
    }
}
