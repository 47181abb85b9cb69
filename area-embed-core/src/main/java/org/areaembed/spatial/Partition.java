package org.areaembed.spatial;

import java.util.List;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;

/** Areas divided into regions, which are numbered from 0. An area may be in none. */
public interface Partition {
    AreaGraph graph();

    int count();

    boolean has(String id);

    /** An area in no region is an error; ask {@link #has} first. */
    int regionOf(String id);

    /** How much two regions differ, against how much the areas differ within them. */
    double contrast(int region, int other);

    /** The posts behind each area's place in a region. */
    AreaValues posts();

    /** What made the regions. */
    Provenance provenance();

    default List<String> members(int region) {
        Check.range("region", region, 0, count() - 1);
        return graph().ids().stream()
                .filter(id -> has(id) && regionOf(id) == region)
                .toList();
    }
}
