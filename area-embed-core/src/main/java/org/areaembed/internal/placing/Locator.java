package org.areaembed.internal.placing;

import java.util.Optional;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** Decides which area a point belongs to. */
public interface Locator {
    /** An area's position in the graph, and whether the point lay just outside every area. */
    record Match(int area, boolean nearby) {}

    AreaGraph graph();

    Optional<Match> locate(GeoPoint point);

    /** The side of a square as large as the box around an area. */
    double kilometersAcross(int area);

    /** Equal for two locators only if they have the same areas and place every point alike. */
    String fingerprint();

    /** How far outside every area a point may lie and still be placed. */
    double toleranceMeters();
}
