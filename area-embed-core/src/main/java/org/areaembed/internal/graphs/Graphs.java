package org.areaembed.internal.graphs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** Checks on a graph of areas, and its bytes inside a saved file. */
public final class Graphs {
    private Graphs() {}

    /** A short hash of the ids, points and neighbors. */
    public static String fingerprint(AreaGraph graph) {
        return Hashes.fingerprint(out -> write(graph, out));
    }

    /** For a method that can pass over groups without a point, but means nothing if all are such. */
    public static void requireAnyPoint(AreaGraph graph, String method) {
        PointIndex.requireAny(graph.points().stream().filter(GeoPoint::isKnown), method);
    }

    /** For vectors and the corpus that is to go with them. */
    public static void requireSameAreas(AreaGraph ofVectors, AreaGraph ofCorpus) {
        if (!ofVectors.hasSameAreas(ofCorpus)) {
            throw new IllegalArgumentException("The corpus is not over the areas of these vectors");
        }
    }

    /** The points of some areas, for a method that cannot do without any of them. */
    public static List<GeoPoint> requirePoints(AreaGraph graph, List<String> ids, String method) {
        List<String> lacking =
                ids.stream().filter(id -> !graph.point(id).isKnown()).toList();
        if (!lacking.isEmpty()) {
            throw new AreaEmbedException(method + " needs a place for every group, but there is no point for "
                    + Text.some(lacking) + ". Give their posts a latitude and a longitude, or leave them out.");
        }
        return ids.stream().map(graph::point).toList();
    }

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
            IntStream neighbors =
                    Arrays.stream(in.getInts()).map(area -> Check.range("a neighbor", area, 0, ids.size() - 1));
            links.put(id, neighbors.mapToObj(ids::get).toList());
        }
        return AreaGraph.of(ids, points).linking(links);
    }
}
