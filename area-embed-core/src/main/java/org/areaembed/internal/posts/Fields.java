package org.areaembed.internal.posts;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Headers;
import org.areaembed.internal.io.StoredRow;
import org.areaembed.internal.wording.Text;

/**
 * All cells of a post's row. Two lists and not a map, so that all rows of a file share one list of names.
 *
 * @param isOpen whether other posts of the source may have other fields, as in JSON
 */
public record Fields(List<String> names, List<String> values, boolean isOpen) implements Serializable {
    /** Without an exponent, unless it is too large to be exact, which an id must not hide. */
    public static String number(double value) {
        return Math.abs(value) < 0x1p53 ? Text.number(value) : String.valueOf(value);
    }

    public Fields with(String name, String value) {
        return new Fields(
                Stream.concat(Stream.of(name), names.stream()).toList(),
                Stream.concat(Stream.of(value), values.stream()).toList(),
                isOpen);
    }

    public String get(String name) {
        int index = Cells.findColumn(names, name);
        if (index < 0 && !isOpen) {
            // A post with one usual name in it passes for a file's header. Names with none were given by the caller.
            throw new IllegalArgumentException(Headers.unknown("field", name, names, PostColumn.countIn(names) != 1));
        }
        return index < 0 ? "" : values.get(index);
    }

    int chars() {
        return StoredRow.charsIn(values);
    }
}
