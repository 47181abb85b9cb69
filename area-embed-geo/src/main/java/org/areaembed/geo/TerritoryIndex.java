package org.areaembed.geo;

import java.util.Optional;
import org.areaembed.internal.placing.Locator.Match;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Finds the polygon that holds a point, or else the nearest one within a tolerance. Safe to share between threads. */
final class TerritoryIndex {
    final Territory territory;
    final PointInAreas holders;
    private final double toleranceMeters;
    private final EnvelopeIndex index;

    TerritoryIndex(Territory territory, double toleranceMeters) {
        this.territory = territory;
        this.toleranceMeters = toleranceMeters;
        this.index = new EnvelopeIndex(territory.all());
        this.holders = new PointInAreas(territory.all());
    }

    /** Empty also if the polygon is one that a selection left out. */
    Optional<Match> find(GeoPoint point) {
        int holder = holders.find(point.longitude(), point.latitude());
        return (holder >= 0 ? Optional.of(new Match(holder, false)) : nearby(point))
                .filter(found -> found.area() < territory.selected());
    }

    private Optional<Match> nearby(GeoPoint point) {
        LocalPlane plane = new LocalPlane(point.latitude());
        Coordinate origin = plane.point(point.longitude(), point.latitude());
        Envelope around =
                plane.widen(new Envelope(new Coordinate(point.longitude(), point.latitude())), toleranceMeters);
        int best = -1;
        double nearest = Math.nextUp(toleranceMeters);
        for (int area : index.meeting(around)) {
            Outline outline = territory.all().get(area).outline();
            double[] distance = {Double.POSITIVE_INFINITY};
            outline.anySegment(around, segment -> {
                distance[0] =
                        Math.min(distance[0], plane.segment(outline, segment).distance(origin));
                return distance[0] == 0;
            });
            if (distance[0] < nearest) {
                best = area;
                nearest = distance[0];
            }
        }
        return best < 0 ? Optional.empty() : Optional.of(new Match(best, nearest > 0));
    }
}
