package org.areaembed.internal.placing;

import java.util.List;
import java.util.Optional;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;

/** Decides which area a point belongs to. */
public interface Locator {
    /** An area's position in the graph, and whether the point lay just outside every area. */
    record Match(int area, boolean nearby) {}

    AreaGraph graph();

    Optional<Match> locate(GeoPoint point);

    /** Brings into the cache what locating some points will read. Returns a sum of that, which has no meaning. */
    default long prefetch(List<GeoPoint> points) {
        return 0;
    }

    /** What a reader calls an area. */
    default String nameOf(int area) {
        return graph().ids().get(area);
    }

    /** The side of a square as large as the box around an area. */
    default double kilometersAcross(int area) {
        return 0;
    }

    /** Equal for two locators only if they have the same areas and place every point alike. */
    default String fingerprint() {
        return Graphs.fingerprint(graph());
    }

    /** How far outside every area a point may lie and still be placed. */
    default double toleranceMeters() {
        return 0;
    }

    /** The post as it is to be placed and counted. */
    default Post labelled(Post post) {
        return post;
    }
}
