package org.areaembed.geo;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * Selected areas, beside those that a selection left out. The posts of the latter are not near misses of the former.
 *
 * @param all the selected areas first
 * @param selected how many they are
 */
record Territory(List<Area> all, int selected) implements Serializable {
    static Territory of(List<Area> selected, List<Area> excluded) {
        return new Territory(Stream.concat(selected.stream(), excluded.stream()).toList(), selected.size());
    }
}
