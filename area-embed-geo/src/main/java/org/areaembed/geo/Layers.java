package org.areaembed.geo;

import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Check;

/** Chooses among the several sets of areas that one file can hold. */
final class Layers {
    private Layers() {}

    static String choose(List<String> names, String wanted) {
        if (wanted.isEmpty() && names.size() > 1) {
            throw new AreaEmbedException("It holds several layers: " + String.join(", ", names)
                    + ". Choose one with Areas.reader().layer(name).");
        }
        int position = wanted.isEmpty() ? 0 : Cells.findColumn(names, wanted);
        if (position < 0) {
            throw new AreaEmbedException(Check.unknown("layer", wanted, names));
        }
        return names.get(position);
    }
}
