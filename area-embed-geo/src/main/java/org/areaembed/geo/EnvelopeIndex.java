package org.areaembed.geo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Finds the areas whose bounding boxes meet a box. Safe to share between threads. */
final class EnvelopeIndex {

    private final HPRtree tree = new HPRtree(8);

    EnvelopeIndex(List<Area> areas) {
        for (int area = 0; area < areas.size(); area++) {
            tree.insert(areas.get(area).outline().envelope, area);
        }
        tree.build();
    }

    /** Their positions, in rising order. */
    List<Integer> meeting(Envelope box) {
        List<Integer> found = new ArrayList<>();
        tree.query(box, area -> found.add((Integer) area));
        Collections.sort(found);
        return found;
    }
}
