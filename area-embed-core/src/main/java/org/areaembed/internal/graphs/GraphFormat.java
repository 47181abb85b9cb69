package org.areaembed.internal.graphs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** The bytes of an {@link AreaGraph} inside a saved file.  */
public final class GraphFormat {
    private GraphFormat() {}

    public static void write(AreaGraph graph, BinaryWriter out) {
        out.putStrings(graph.ids());
        for (int area = 0; area < graph.size(); area++) {
            out.putDouble(graph.points().get(area).latitude());
            out.putDouble(graph.points().get(area).longitude());
            out.putInts(graph.neighbors(area));
        }
    }

    public static AreaGraph read(BinaryReader in) {
        List<String> ids = in.getStrings();
        List<GeoPoint> points = new ArrayList<>();
        Map<String, List<String>> links = new HashMap<>();
        for (String id : ids) {
            points.add(new GeoPoint(in.getDouble(), in.getDouble()));
            List<String> neighbors = new ArrayList<>();
            for (int neighbor : in.getInts()) {
                neighbors.add(ids.get(Check.range("a neighbor", neighbor, 0, ids.size() - 1)));
            }
            links.put(id, neighbors);
        }
        return AreaGraph.of(ids, points).linking(links);
    }
}
