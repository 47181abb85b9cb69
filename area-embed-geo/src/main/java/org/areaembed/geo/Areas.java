package org.areaembed.geo;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Areas with boundaries, in the order of their file, and the rules for finding neighbors and placing posts. Invalid
 * polygons are repaired as they are read. Immutable and safe to share between threads; each setter returns a copy.
 */
public final class Areas extends Settings<Areas> implements Serializable {
    private static final long serialVersionUID = 1;

    static {
        Insides.declare(Areas.class, Locator.class, Areas::locator);
    }

    private List<Area> areas;
    private AreaIds ids;
    /** The areas that a selection left out. Their posts are not near misses of the selected ones. */
    private List<Area> excluded = List.of();
    /** For a grid, the areas that it was laid over, the latest first. They still decide which posts are taken. */
    private List<Territory> underGrid = List.of();

    private final List<String> withoutGeometry;
    private Adjacency adjacency = new Adjacency(false, 5);
    private double placingMeters = 1000;
    private boolean byNearestPoint;
    /** Found on first use, since a setter or a selection often follows the reading. */
    private volatile @Nullable AreaGraph graph;

    Areas(List<Area> areas, List<String> withoutGeometry) {
        this.areas = areas;
        this.ids = idsOf(areas);
        this.withoutGeometry = List.copyOf(withoutGeometry);
    }

    /** Reads a Shapefile (.shp or .zip), GeoJSON or TopoJSON. Each area's id is the named property, as text. */
    public static Areas read(Path file, String idProperty) {
        return reader().read(file, idProperty);
    }

    /** For a file that needs more said about it, such as its layer or its coordinate system. */
    public static AreaReader reader() {
        return new AreaReader();
    }

    /** Areas from JTS polygons whose x is longitude and y latitude, in the order of a {@link LinkedHashMap} or
     * sorted map. Any other map's order can change between launches, so its areas are sorted by id. */
    public static Areas of(Map<String, ? extends Geometry> polygonsById) {
        boolean ordered = polygonsById instanceof LinkedHashMap || polygonsById instanceof SortedMap;
        Map<String, ? extends Geometry> polygons = ordered ? polygonsById : new TreeMap<>(polygonsById);
        return new Areas(
                polygons.entrySet().stream()
                        .map(entry -> Area.of(entry.getKey(), entry.getValue(), Map.of()))
                        .toList(),
                List.of());
    }

    /** Squares of equal area, with sides of so many kilometers, that cover the box between two corners. */
    public static Areas grid(GeoPoint southwest, GeoPoint northeast, double kilometers) {
        if (southwest.latitude() >= northeast.latitude() || southwest.longitude() >= northeast.longitude()) {
            throw new IllegalArgumentException("The corner " + southwest + " is not southwest of " + northeast);
        }
        Envelope box =
                new Envelope(southwest.longitude(), northeast.longitude(), southwest.latitude(), northeast.latitude());
        // With short edges, or those of a wide box would be taken to cross the date line.
        Area whole = Area.of("box", Densifier.densify(new GeometryFactory().toGeometry(box), 10), Map.of());
        return new Areas(Grid.covering(whole, kilometers), List.of());
    }

    /**
     * Squares with sides of so many kilometers, clipped to the land that these areas cover. The grid takes just the posts
     * that these areas would take. Ids look like "r3c12".
     */
    public Areas grid(double kilometers) {
        List<Territory> under = Stream.concat(Stream.of(Territory.of(areas, excluded)), underGrid.stream())
                .toList();
        return withAreas(Grid.clippedTo(areas, kilometers), List.of()).with(copy -> copy.underGrid = under);
    }

    /** The areas whose property has one of the values, such as the counties of one state. */
    public Areas where(String property, String value, String... moreValues) {
        requireProperty(property);
        Function<Area, String> valueOf = area -> area.properties().getOrDefault(property, "");
        Set<String> present = areas.stream().map(valueOf).collect(Collectors.toSet());
        List<String> wanted =
                Stream.concat(Stream.of(value), Stream.of(moreValues)).toList();
        for (String one : wanted) {
            if (!present.contains(one)) {
                throw new IllegalArgumentException(Check.unknown("area whose " + property + " is", one, present));
            }
        }
        return where(id -> wanted.contains(valueOf.apply(area(id))));
    }

    /** The areas whose id passes a test. */
    public Areas where(Predicate<String> idIsWanted) {
        Map<Boolean, List<Area>> byChoice =
                areas.stream().collect(Collectors.partitioningBy(area -> idIsWanted.test(area.id())));
        return withAreas(
                requireNonNull(byChoice.get(true)),
                Stream.concat(excluded.stream(), requireNonNull(byChoice.get(false)).stream())
                        .toList());
    }

    /**
     * Larger areas, one for each value of a property, which becomes its id. Each keeps the properties that its parts agree
     * on. Areas without a value are left out.
     */
    public Areas mergedBy(String property) {
        requireProperty(property);
        Areas valued = where(id -> !property(id, property).isEmpty());
        return withAreas(
                Area.mergeBy(
                        valued.areas, area -> requireNonNull(area.properties().get(property))),
                valued.excluded);
    }

    /** Gives every area a property, computed from its id. */
    public Areas withProperty(String property, Function<String, String> valueOfId) {
        return withAreas(
                areas.stream()
                        .map(area -> {
                            Map<String, String> properties = new LinkedHashMap<>(area.properties());
                            properties.put(property, valueOfId.apply(area.id()));
                            return area.withProperties(properties);
                        })
                        .toList(),
                excluded);
    }

    /** Neighbors touch anywhere, if only at a corner. This is the default. */
    public Areas queen() {
        return withAdjacency(new Adjacency(false, adjacency.gapMeters()));
    }

    /** Neighbors share a stretch of border. */
    public Areas rook() {
        return withAdjacency(new Adjacency(true, adjacency.gapMeters()));
    }

    /** Boundaries this close count as touching; 5 m by default. */
    public Areas bridgingGaps(double meters) {
        return withAdjacency(new Adjacency(adjacency.rook(), Check.range("meters", meters, 0, 10_000)));
    }

    /** A post outside every area goes to the nearest one within this distance; 1,000 m by default. */
    public Areas placingWithin(double meters) {
        return with(copy -> copy.placingMeters = Check.range("meters", meters, 0, 100_000));
    }

    /**
     * Places a post in the area with the nearest representative point, as Rosenfeld and Hinrichs (2023) do. Posts
     * outside the areas are still dropped.
     */
    public Areas placingByNearestPoint() {
        return with(copy -> copy.byNearestPoint = true);
    }

    public int size() {
        return areas.size();
    }

    public List<String> ids() {
        return ids;
    }

    public List<String> neighbors(String id) {
        return graph().neighbors(id);
    }

    /** A representative point, which always lies inside the area. */
    public GeoPoint point(String id) {
        return area(id).point();
    }

    /** A copy of the area's polygon or polygons, as repaired. */
    public Geometry geometry(String id) {
        return area(id).outline().toGeometry();
    }

    /** The names of the properties that any area has. */
    public List<String> propertyNames() {
        return areas.stream()
                .flatMap(area -> area.properties().keySet().stream())
                .distinct()
                .toList();
    }

    /** A property as text; empty where this area has no value for it. */
    public String property(String id, String property) {
        String value = area(id).properties().get(property);
        if (value == null) {
            requireProperty(property);
        }
        return value == null ? "" : value;
    }

    /** The properties as a table, for their numbers. */
    public AreaTable table() {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        propertyNames()
                .forEach(name -> columns.put(
                        name,
                        areas.stream()
                                .map(area -> area.properties().getOrDefault(name, ""))
                                .toList()));
        return AreaTable.of("the boundaries", ids, columns);
    }

    /** The ids of the areas whose polygons were invalid. */
    public List<String> repaired() {
        return areas.stream().filter(Area::repaired).map(Area::id).toList();
    }

    /** The ids of the file's features that are no areas, because they have no geometry. */
    public List<String> withoutGeometry() {
        return withoutGeometry;
    }

    /** Each area's id, point and neighbors. */
    public AreaGraph graph() {
        AreaGraph known = graph;
        if (known == null) {
            known = adjacency.graphOf(areas);
            graph = known;
        }
        return known;
    }

    /** A graph in which areas are neighbors if they share a property's value, such as their canton. */
    public AreaGraph graphBy(String property) {
        return graph().linkingRegions(id -> property(id, property));
    }

    /** What finds the area of a point, by the rules set here. */
    Locator locator() {
        return new PolygonLocator(Territory.of(areas, excluded), underGrid, graph(), placingMeters, byNearestPoint);
    }

    /** The posts with their areas, for a method that needs running text, or to count them with a progress bar. */
    public PlacedPosts place(Posts posts) {
        return Insides.convert(new Placing(posts, locator()), PlacedPosts.class);
    }

    /** Reads, places and counts the posts, with {@link Tokenizer#social()}. */
    public Corpus collect(Posts posts) {
        return place(posts).collect();
    }

    public Corpus collect(Posts posts, Tokenizer tokenizer) {
        return place(posts).collect(tokenizer);
    }

    /** Writes the areas with their properties as GeoJSON. A name in .gz is packed. */
    public void save(Path file) {
        save(file, id -> Map.of());
    }

    /** The same, with further properties for each id. One whose name is taken gets "map_" before it. */
    public void save(Path file, Function<String, Map<String, Object>> moreProperties) {
        OutputFile.replace(file, FileType.GEOJSON, out -> GeoJsonWriter.write(areas, moreProperties, out));
    }

    @Override
    public String toString() {
        List<String> repaired = repaired();
        return graph() + " (" + adjacency + ")"
                + (repaired.isEmpty() ? "" : "\n  " + Text.whole(repaired.size()) + " repaired: " + Text.some(repaired))
                + (withoutGeometry.isEmpty()
                        ? ""
                        : "\n  " + Text.whole(withoutGeometry.size()) + " left out, without geometry: "
                                + Text.some(withoutGeometry));
    }

    /** The parts of one area's outline that run along another's. */
    Geometry sharedLines(String id, String otherId) {
        return adjacency.sharedLines(area(id), area(otherId));
    }

    private Area area(String id) {
        return areas.get(ids.positionOf(id));
    }

    private void requireProperty(String property) {
        if (areas.stream().noneMatch(area -> area.properties().containsKey(property))) {
            throw new IllegalArgumentException(Check.unknown("property", property, propertyNames()));
        }
    }

    private Areas withAreas(List<Area> others, List<Area> leftOut) {
        return with(copy -> {
            copy.areas = others;
            copy.ids = idsOf(others);
            copy.excluded = leftOut;
            copy.graph = null;
        });
    }

    private Areas withAdjacency(Adjacency other) {
        return with(copy -> {
            copy.adjacency = other;
            copy.graph = null;
        });
    }

    private static AreaIds idsOf(List<Area> areas) {
        if (areas.isEmpty()) {
            throw new IllegalArgumentException("There must be at least one area with a polygon.");
        }
        return new AreaIds(areas.stream().map(Area::id).toList());
    }
}
