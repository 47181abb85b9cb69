package org.areaembed.sample;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.projection.Projection;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;

/** Lays out the sample's precincts, in kilometers about a point in the open Atlantic. */
final class Island {
    static final List<String> DIALECTS = List.of("north", "east", "southwest");

    private static final int PRECINCTS = 1000;
    private static final Projection PROJECTION = new Projection(new GeoPoint(35, -45));
    private static final List<Coordinate> HEARTLANDS =
            List.of(new Coordinate(-25, 60), new Coordinate(90, -15), new Coordinate(-70, -50));
    private static final List<Coordinate> CITIES = List.of(
            new Coordinate(-20, 52),
            new Coordinate(88, 10),
            new Coordinate(-80, -32),
            new Coordinate(50, -48),
            new Coordinate(-75, 38),
            new Coordinate(-25, -58));
    /** Nobody posts from the moor. */
    private static final Coordinate MOOR = new Coordinate(8, -2);

    private static final double MOOR_RADIUS = 36;

    private final Rng random;
    private final Coordinate origin;
    private final double[] phases = new double[8];

    Island(long seed) {
        random = new Rng(seed, 0);
        origin = CITIES.get(Math.floorMod(seed + 2, CITIES.size()));
        Arrays.setAll(phases, phase -> 2 * Math.PI * random.nextDouble());
    }

    List<Precinct> precincts() {
        List<Coordinate> sites = new ArrayList<>();
        while (sites.size() < PRECINCTS) {
            Coordinate site = new Coordinate(360 * random.nextDouble() - 180, 260 * random.nextDouble() - 130);
            double crowding = 1 + 9 * urbanity(site);
            if (coastRatio(site) < 1
                    && 10 * random.nextDouble() < crowding
                    && sites.stream().noneMatch(other -> other.distance(site) < 5 / Math.sqrt(crowding))) {
                sites.add(site);
            }
        }
        // A ring of sites in the sea, whose cells cut the coast.
        List<Coordinate> all = new ArrayList<>(sites);
        for (int step = 0; step < 240; step++) {
            double angle = 2 * Math.PI * step / 240;
            Coordinate direction = new Coordinate(StrictMath.cos(angle), StrictMath.sin(angle));
            double distance = (1.03 + 0.03 * random.nextDouble()) / coastRatio(direction);
            all.add(new Coordinate(distance * direction.x, distance * direction.y));
        }
        VoronoiDiagramBuilder voronoi = new VoronoiDiagramBuilder();
        voronoi.setSites(all);
        Geometry diagram = voronoi.getDiagram(new GeometryFactory());
        Map<Object, Geometry> cells = new HashMap<>();
        for (int cell = 0; cell < diagram.getNumGeometries(); cell++) {
            cells.put(diagram.getGeometryN(cell).getUserData(), diagram.getGeometryN(cell));
        }
        List<Precinct> precincts = new ArrayList<>();
        for (Coordinate site : sites) {
            precincts.add(precinct(String.valueOf(precincts.size() + 1), site, requireNonNull(cells.get(site))));
        }
        return precincts;
    }

    private Precinct precinct(String id, Coordinate site, Geometry cell) {
        double[] dialects = HEARTLANDS.stream()
                .mapToDouble(heartland -> StrictMath.exp(-heartland.distance(site) / 10))
                .toArray();
        double sum = Arrays.stream(dialects).sum();
        Arrays.setAll(dialects, dialect -> dialects[dialect] / sum);
        boolean onMoor = MOOR.distance(site) < MOOR_RADIUS;
        int population =
                (int) ((onMoor ? 40 : 600 + 2400 * urbanity(site)) * StrictMath.exp(0.3 * random.nextGaussian()));
        double campus = StrictMath.sin(site.x / 13 + phases[6]) * StrictMath.sin(site.y / 11 + phases[7]);
        double students = 1 / (1 + StrictMath.exp(2 - 1.5 * campus - 0.3 * random.nextGaussian()));
        boolean silent = onMoor || random.nextDouble() < 0.12 * (1 - urbanity(site));
        double activity = silent ? 0 : population * StrictMath.exp(0.7 * random.nextGaussian());
        return new Precinct(
                id,
                winding(cell),
                dialects,
                population,
                population / cell.getArea(),
                students,
                activity,
                origin.distance(site));
    }

    /** Bends a cell's straight edges. Both cells of an edge cut it at the same points, so they still fit. */
    private Polygon winding(Geometry cell) {
        Coordinate[] corners = cell.getCoordinates();
        List<Coordinate> ring = new ArrayList<>();
        for (int corner = 0; corner + 1 < corners.length; corner++) {
            Coordinate from = corners[corner];
            Coordinate to = corners[corner + 1];
            int pieces = (int) Math.ceil(from.distance(to) / 0.8);
            for (int piece = 0; piece < pieces; piece++) {
                double x = (from.x * (pieces - piece) + to.x * piece) / pieces;
                double y = (from.y * (pieces - piece) + to.y * piece) / pieces;
                GeoPoint point = PROJECTION.unproject(
                        x + 0.5 * StrictMath.sin(0.8 * y + 0.2 * x + phases[4]),
                        y + 0.5 * StrictMath.sin(0.7 * x - 0.2 * y + phases[5]));
                ring.add(new Coordinate(point.longitude(), point.latitude()));
            }
        }
        ring.add(ring.get(0));
        return new GeometryFactory().createPolygon(ring.toArray(Coordinate[]::new));
    }

    /** From 0 in the countryside to 1 in a city's center. */
    private static double urbanity(Coordinate site) {
        double nearest = CITIES.stream().mapToDouble(site::distance).min().orElseThrow();
        return StrictMath.exp(-nearest * nearest / 150);
    }

    /** Below 1 on land. */
    private double coastRatio(Coordinate site) {
        double angle = StrictMath.atan2(site.y / 92, site.x / 135);
        double coast = 1;
        for (int wave = 0; wave < 4; wave++) {
            coast += 0.09 / (1 + 0.5 * wave) * StrictMath.sin((3 + 2 * wave) * angle + phases[wave]);
        }
        return StrictMath.hypot(site.x / 135, site.y / 92) / coast;
    }
}
