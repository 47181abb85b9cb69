package org.areaembed.corpus;

import java.util.List;
import java.util.function.IntFunction;
import org.areaembed.internal.wording.Text;

/**
 * Where an {@link AreaTable} came from.
 *
 * @param separator what parts the file's cells, which hints at its decimal mark
 * @param whereIs tells an error where a row is, as in "on line 3"
 */
record TableSource(String name, char separator, IntFunction<String> whereIs, List<Long> linesWithoutId) {
    /** A table that is no file. */
    TableSource(String name, IntFunction<String> whereIs) {
        this(name, ',', whereIs, List.of());
    }

    /** A further line for a summary; empty if every row has an id. */
    String describeRowsWithoutId() {
        return linesWithoutId.isEmpty()
                ? ""
                : "\n  " + Text.count(linesWithoutId.size(), "row") + " without an id, left out: line"
                        + (linesWithoutId.size() == 1 ? " " : "s ") + Text.some(linesWithoutId);
    }
}
