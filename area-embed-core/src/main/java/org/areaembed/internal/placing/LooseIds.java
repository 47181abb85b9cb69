package org.areaembed.internal.placing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.io.Cells;

/** Finds ids among some others, also where a spreadsheet has turned 01001 into 1001 or 1001.0. */
public final class LooseIds {
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> byNumber = new HashMap<>();

    public LooseIds(List<String> ids) {
        for (int position = 0; position < ids.size(); position++) {
            exact.put(ids.get(position), position);
            // A number that two ids share names neither.
            byNumber.merge(Cells.idAsNumber(ids.get(position)), position, (one, other) -> -1);
        }
    }

    /** The position of the equal id, or else of the only one that is the same number, or else -1. */
    public int find(String id) {
        Integer position = exact.get(id);
        return position == null ? findNumber(id) : position;
    }

    /** The position of the only id that is the same number, or else -1. */
    public int findNumber(String id) {
        return byNumber.getOrDefault(Cells.idAsNumber(id), -1);
    }
}
