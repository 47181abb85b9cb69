package org.areaembed.geo;

import java.util.List;
import java.util.Optional;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.placing.Locator;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/** Places a point in the polygon that holds it, or else in the nearest one within a tolerance. */
final class PolygonLocator implements Locator {
    /** Cutting a grid's cells rounds their coast, which must not lose a point that lies on it. */
    private static final double ROUNDING_METERS = 0.01;

    private final AreaGraph graph;
    private final double toleranceMeters;
    private final TerritoryIndex index;
    private final List<TerritoryIndex> underGridIndexes;
    private final @Nullable PointIndex<GeoPoint> nearestPoints;

    /** A grid takes only the points that each territory under it would take. */
    PolygonLocator(
            Territory territory,
            List<Territory> underGrid,
            AreaGraph graph,
            double toleranceMeters,
            boolean byNearestPoint) {

        this.graph = graph;
        this.toleranceMeters = toleranceMeters;
        this.index = new TerritoryIndex(territory, toleranceMeters + (underGrid.isEmpty() ? 0 : ROUNDING_METERS));
        this.underGridIndexes = underGrid.stream()
                .map(under -> new TerritoryIndex(under, toleranceMeters))
                .toList();
        this.nearestPoints =
                byNearestPoint ? new PointIndex<>(graph.points(), GeoPoint::isKnown, GeoPoint::unitVector) : null;
    }

    @Override
    public Optional<Match> locate(GeoPoint point) {
        Optional<Match> match = point.isKnown() ? index.find(point) : Optional.empty();
        for (TerritoryIndex under : underGridIndexes) {
            match = match.flatMap(cell -> under.find(point).map(original -> new Match(cell.area(), original.nearby())));
        }
        PointIndex<GeoPoint> points = nearestPoints;
        return points == null ? match : match.map(found -> new Match(points.nearest(point), found.nearby()));
    }

    @Override
    public long prefetch(List<GeoPoint> points) {
        return index.holders.prefetch(points);
    }

    @Override
    public double kilometersAcross(int area) {
        Area own = index.territory.all().get(area);
        // The box of an area on both sides of the date line spans the globe.
        double squareDegrees = Math.min(own.outline().envelope.getArea(), 4 * own.outline().squareDegrees);
        return Math.sqrt(new LocalPlane(own.point().latitude()).squareMeters(squareDegrees)) / 1000;
    }

    @Override
    public String nameOf(int area) {
        Area own = index.territory.all().get(area);
        return own.properties().keySet().stream()
                .filter("name"::equalsIgnoreCase)
                .map(own::property)
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse(own.id());
    }

    @Override
    public AreaGraph graph() {
        return graph;
    }

    @Override
    public double toleranceMeters() {
        return toleranceMeters;
    }

    @Override
    public String fingerprint() {
        return Hashes.fingerprint(out -> {
            out.putString(Graphs.fingerprint(graph));
            out.putDouble(toleranceMeters);
            out.putBoolean(nearestPoints != null);
            index.territory.all().forEach(area -> area.outline().writeTo(out));
            for (TerritoryIndex under : underGridIndexes) {
                out.putInt(under.territory.selected());
                under.territory.all().forEach(area -> area.outline().writeTo(out));
            }
        });
    }
}
