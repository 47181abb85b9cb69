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
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.boundaries.Property;
import org.areaembed.internal.boundaries.ReadableProperties;
import org.areaembed.internal.boundaries.SavedProperties;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.surveys.AnswerCounting;
import org.areaembed.internal.surveys.Answers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.survey.Survey;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Areas with boundaries, in the order of their file, and the rules for finding neighbors and placing posts.
 * Invalid polygons are repaired as they are read. Immutable and safe to share between threads; each setter
 * returns a copy.
 *
 * <pre>{@code
 * Areas towns = Areas.read(Path.of("areas.geojson"), "id");
 * Corpus counted = towns.collect(Posts.read(Path.of("posts.csv.gz")));
 * }</pre>
 */
public final class Areas extends Settings<Areas> implements Serializable {
    private static final long serialVersionUID = 1;

    static {
        Insides.declare(Areas.class, Locator.class, Areas::locator);
        Insides.declare(Areas.class, SavedProperties.class, some -> GeoJsonWriter.propertiesOf(some.areas));
        Insides.declare(Areas.class, Geometry.class, Areas::land);
        Insides.declare(
                Areas.class, ReadableProperties.class, areas -> new ReadableProperties(areas.readableProperties()));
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

    /**
     * Reads a Shapefile, GeoJSON, TopoJSON, KML or a GeoPackage, zipped or not, and converts it to latitude and
     * longitude. A GeoPackage needs the module area-embed-formats.
     *
     * @param file the boundaries
     * @param idProperty the property whose value, as text, is each area's id
     * @return the areas, in the order of the file
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, lacks the property, repeats an id, or
     *     has an unknown coordinate system
     */
    public static Areas read(Path file, String idProperty) {
        return reader().read(file, idProperty);
    }

    /** {@return a reader for a file that needs more said about it, such as its layer or its coordinate system} */
    public static AreaReader reader() {
        return new AreaReader();
    }

    /**
     * Takes JTS polygons whose x is longitude and whose y is latitude.
     *
     * @param polygonsById the polygons; those of a {@link LinkedHashMap} or a sorted map keep their order, and any
     *     others are sorted by id, since their order can change between launches
     * @return the areas
     * @throws IllegalArgumentException if the map is empty, or a geometry is no polygon in degrees
     */
    public static Areas of(Map<String, ? extends Geometry> polygonsById) {
        return new Areas(
                ordered(polygonsById).entrySet().stream()
                        .map(entry -> Area.of(entry.getKey(), entry.getValue(), Map.of()))
                        .toList(),
                List.of());
    }

    /**
     * Gives each site of a survey the land that is nearest to it, which is its Voronoi cell. The sites are the points of a KML file
     * as Gabmap takes it or of another boundary file, or the rows of a table with the columns name, lat and lon. The file's polygons
     * are the outline, and without any it follows the outer sites. Sites at one point share their cell like slices of a pie.
     *
     * @param file the sites, and perhaps their outline
     * @return an area for each site, in the order of the file, with the site's name as its id and the site as its point
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, has no named points, or gives a name to two places
     */
    public static Areas aroundSites(Path file) {
        return reader().aroundSites(file, "");
    }

    /**
     * Makes areas {@linkplain #aroundSites(Path) around sites}, within the polygons of another file.
     *
     * @param file the sites
     * @param outline a boundary file
     * @return an area for each site, in the order of the file
     * @throws org.areaembed.AreaEmbedException if a file cannot be used, or no site lies inside the outline
     */
    public static Areas aroundSites(Path file, Path outline) {
        List<Area> polygons = reader().polygonsIn(outline);
        return reader().aroundSites(file, "", (own, sites) -> SiteLand.of(polygons, sites));
    }

    /**
     * Makes areas {@linkplain #aroundSites(Path) around sites}, within the land that other areas cover.
     *
     * @param file the sites
     * @param outline the land to share out, such as a country or its provinces
     * @return an area for each site, in the order of the file
     * @throws org.areaembed.AreaEmbedException if the file cannot be used, or no site lies inside the outline
     */
    public static Areas aroundSites(Path file, Areas outline) {
        return reader().aroundSites(file, "", outline);
    }

    /**
     * Makes areas {@linkplain #aroundSites(Path) around sites} that a program holds, with an outline that follows the outer ones.
     *
     * @param pointsById the sites, which are ordered as in {@link #of}
     * @return an area for each site
     * @throws IllegalArgumentException if the map is empty, or a point is not known
     */
    public static Areas aroundSites(Map<String, GeoPoint> pointsById) {
        return new Areas(SiteCells.of(Site.all(ordered(pointsById)), new GeometryFactory().createPolygon()), List.of());
    }

    /**
     * Makes areas {@linkplain #aroundSites(Path) around sites} that a program holds, within the land that other areas cover.
     *
     * @param pointsById the sites, which are ordered as in {@link #of}
     * @param outline the land to share out
     * @return an area for each site
     * @throws IllegalArgumentException if the map is empty, or a point is not known
     * @throws org.areaembed.AreaEmbedException if no site lies inside the outline
     */
    public static Areas aroundSites(Map<String, GeoPoint> pointsById, Areas outline) {
        return new Areas(SiteCells.of(Site.all(ordered(pointsById)), outline.land()), List.of());
    }

    /**
     * Covers a box with squares of equal area.
     *
     * @param southwest one corner of the box
     * @param northeast the opposite corner
     * @param kilometers the side of a square
     * @return the squares, with ids such as "r3c12"
     * @throws IllegalArgumentException if the corners are the wrong way round, or the squares would be too many
     */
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
     * Covers these areas with squares of equal area, which are clipped to the land. The grid takes just the posts
     * that these areas would take.
     *
     * @param kilometers the side of a square
     * @return the squares, with ids such as "r3c12"
     * @throws IllegalArgumentException if the squares would be too many
     */
    public Areas grid(double kilometers) {
        List<Territory> under = Stream.concat(Stream.of(Territory.of(areas, excluded)), underGrid.stream())
                .toList();
        return withAreas(Grid.clippedTo(areas, kilometers), List.of()).with(copy -> copy.underGrid = under);
    }

    /**
     * Selects the areas whose property has one of some values, such as the counties of one state.
     *
     * @param property the name of a property
     * @param value a value to select
     * @param moreValues any others
     * @return the selection
     * @throws IllegalArgumentException if no area has the property, or one of the values
     */
    public Areas where(String property, String value, String... moreValues) {
        requireProperty(property);
        Function<Area, String> valueOf = area -> area.property(property);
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

    /**
     * Selects the areas whose id passes a test.
     *
     * @param idIsWanted the test
     * @return the selection
     * @throws IllegalArgumentException if no area passes
     */
    public Areas where(Predicate<String> idIsWanted) {
        Map<Boolean, List<Area>> byChoice =
                areas.stream().collect(Collectors.partitioningBy(area -> idIsWanted.test(area.id())));
        return withAreas(
                requireNonNull(byChoice.get(true)),
                Stream.concat(excluded.stream(), requireNonNull(byChoice.get(false)).stream())
                        .toList());
    }

    /**
     * Joins the areas that share a property's value, which becomes the id. Each larger area keeps the properties
     * that its parts agree on. Areas without a value are left out.
     *
     * @param property the name of a property
     * @return the larger areas
     * @throws IllegalArgumentException if no area has the property
     * @throws org.areaembed.AreaEmbedException if several areas have a placeholder such as -99 as their value
     */
    public Areas mergedBy(String property) {
        requireProperty(property);
        Areas valued = where(id -> !property(id, property).isEmpty());
        PlaceholderIds.requireUnshared(
                valued.areas.stream().map(area -> area.property(property)),
                property,
                "Leave them out with where, or give them values with withProperty.");
        return withAreas(
                Area.mergeBy(valued.areas, area -> area.property(property)).stream()
                        .map(area -> area.withProperty(property, area.id()))
                        .toList(),
                valued.excluded);
    }

    /**
     * Gives every area a property.
     *
     * @param property its name
     * @param valueOfId computes its value from an area's id
     * @return the same areas with the property
     */
    public Areas withProperty(String property, Function<String, String> valueOfId) {
        return withAreas(
                areas.stream()
                        .map(area -> area.withProperty(property, valueOfId.apply(area.id())))
                        .toList(),
                excluded);
    }

    /**
     * Makes areas neighbors if they touch anywhere, if only at a corner. This is the default.
     *
     * @return a copy with this setting
     */
    public Areas queen() {
        return withAdjacency(new Adjacency(false, adjacency.gapMeters()));
    }

    /**
     * Makes areas neighbors only if they share a stretch of border.
     *
     * @return a copy with this setting
     */
    public Areas rook() {
        return withAdjacency(new Adjacency(true, adjacency.gapMeters()));
    }

    /**
     * Lets boundaries that are close count as touching.
     *
     * @param meters the widest gap, up to 10,000; 5 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the distance is out of range
     */
    public Areas bridgingGaps(double meters) {
        return withAdjacency(new Adjacency(adjacency.rook(), Check.range("meters", meters, 0, 10_000)));
    }

    /**
     * Gives a post that lies outside every area to the nearest one, if that is close.
     *
     * @param meters the greatest distance, up to 100,000; 1,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the distance is out of range
     */
    public Areas placingWithin(double meters) {
        return with(copy -> copy.placingMeters = Check.range("meters", meters, 0, 100_000));
    }

    /**
     * Places a post in the area with the nearest representative point, as Rosenfeld and Hinrichs (2023) do. Posts
     * outside the areas are still dropped.
     *
     * @return a copy with this setting
     */
    public Areas placingByNearestPoint() {
        return with(copy -> copy.byNearestPoint = true);
    }

    /** {@return the number of areas} */
    public int size() {
        return areas.size();
    }

    /** {@return the ids, in the order of the file} */
    public List<String> ids() {
        return ids;
    }

    /**
     * {@return the ids of an area's neighbors}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public List<String> neighbors(String id) {
        return graph().neighbors(id);
    }

    /**
     * {@return an area's representative point, which lies inside it or, for an area {@linkplain #aroundSites(Path) around a site}, is the site}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public GeoPoint point(String id) {
        return area(id).point();
    }

    /**
     * {@return a copy of an area's polygon or polygons, as repaired, with longitude as x and latitude as y}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public Geometry geometry(String id) {
        return area(id).outline().toGeometry();
    }

    /** {@return the names of the properties that any area has} */
    public List<String> propertyNames() {
        return areas.stream()
                .flatMap(area -> area.properties().keySet().stream())
                .distinct()
                .toList();
    }

    /**
     * {@return an area's property as text, or an empty string if this area has no value for it}
     *
     * @param id an area's id
     * @param property the name of a property
     * @throws IllegalArgumentException if there is no such area, or no area has the property
     * @throws org.areaembed.AreaEmbedException if the value is not text in the encoding that its Shapefile was read with
     */
    public String property(String id, String property) {
        if (!area(id).properties().containsKey(property)) {
            requireProperty(property);
        }
        return area(id).property(property);
    }

    /** {@return the properties as a table of variables, for their numbers} */
    public AreaTable table() {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        List<String> readable = readableProperties();
        readable.forEach(name -> columns.put(
                name, areas.stream().map(area -> area.property(name)).toList()));
        List<String> others = propertyNames().stream()
                .filter(name -> !readable.contains(name))
                .toList();
        return AreaTable.of(
                "the boundaries"
                        + (others.isEmpty()
                                ? ""
                                : " (without " + Text.some(others)
                                        + ", for which Areas.reader().encoding(charset) must be set)"),
                ids,
                columns);
    }

    /** {@return the ids of the areas whose polygons were invalid} */
    public List<String> repaired() {
        return areas.stream().filter(Area::repaired).map(Area::id).toList();
    }

    /** {@return the ids of the file's features that are no areas, because they have no geometry or, in KML, no polygon} */
    public List<String> withoutGeometry() {
        return withoutGeometry;
    }

    /** {@return each area's id, point and neighbors} */
    public AreaGraph graph() {
        AreaGraph known = graph;
        if (known == null) {
            known = adjacency.graphOf(areas);
            graph = known;
        }
        return known;
    }

    /**
     * {@return a graph in which areas are neighbors if they share a property's value, such as their canton}
     *
     * @param property the name of a property
     * @throws IllegalArgumentException if no area has the property
     */
    public AreaGraph graphBy(String property) {
        return graph().linkingRegions(id -> property(id, property));
    }

    Geometry land() {
        return Land.of(areas, Land.SLIVER_METERS);
    }

    /** What finds the area of a point, by the rules set here. */
    Locator locator() {
        return new PolygonLocator(Territory.of(areas, excluded), underGrid, graph(), placingMeters, byNearestPoint);
    }

    /**
     * Pairs posts with their areas, for a method that needs running text, or to count them with settings. Nothing
     * is read yet.
     *
     * @param posts the posts
     * @return the placed posts
     */
    public PlacedPosts place(Posts posts) {
        return Insides.convert(new Placing(posts, locator()), PlacedPosts.class);
    }

    /**
     * Reads, places and counts posts, with {@link Tokenizer#social()}.
     *
     * @param posts the posts
     * @return the corpus
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, or none lies inside an area
     */
    public Corpus collect(Posts posts) {
        return place(posts).collect();
    }

    /**
     * Reads, places and counts posts.
     *
     * @param posts the posts
     * @param tokenizer splits their text into words
     * @return the corpus
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, or none lies inside an area
     */
    public Corpus collect(Posts posts, Tokenizer tokenizer) {
        return place(posts).collect(tokenizer);
    }

    /**
     * Counts a corpus for each period in one pass, with {@link Tokenizer#social()}.
     *
     * @param posts the posts
     * @param periods such as {@link Periods#years()}
     * @return the corpora, which tell of any posts without a date
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, none has a date, most dates cannot be read, or there would be over 1,000 periods
     */
    public Corpora collect(Posts posts, Periods periods) {
        return place(posts).collect(periods);
    }

    /**
     * Counts a corpus for each period in one pass.
     *
     * @param posts the posts
     * @param periods such as {@link Periods#years()}
     * @param tokenizer splits their text into words
     * @return the corpora, which tell of any posts without a date
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, none has a date, most dates cannot be read, or there would be over 1,000 periods
     */
    public Corpora collect(Posts posts, Periods periods, Tokenizer tokenizer) {
        return place(posts).collect(periods, tokenizer);
    }

    /**
     * Counts a corpus for each group in one pass, with {@link Tokenizer#social()}. For another tokenizer, begin with {@link #place}.
     *
     * @param posts the posts
     * @param groupOf gives the name of a post's group, such as {@code post.field("gender")}; a blank one leaves the post out
     * @return the corpora
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or there is no group or over 1,000
     */
    public Corpora collectBy(Posts posts, Function<? super Post, String> groupOf) {
        return place(posts).collectBy(groupOf);
    }

    /**
     * Counts the answers of a survey. A site or a respondent lies in the area whose id is the name of its site, or else in that of its
     * point. The corpus's report tells of those that lie in none.
     *
     * @param survey the answers, or a table of counts
     * @return a corpus in which each of the survey's items is a variable
     * @throws org.areaembed.AreaEmbedException if nothing lies inside an area, or a site's name seems misspelled
     */
    public Corpus collect(Survey survey) {
        return Insides.convert(AnswerCounting.of(Insides.convert(survey, Answers.class), locator()), Corpus.class);
    }

    /**
     * Writes the areas with their properties as GeoJSON. Each value keeps the type that it had in its file, but ids
     * are text.
     *
     * @param file replaced if it exists, and compressed if its name ends in .gz
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        save(file, id -> Map.of());
    }

    /**
     * Writes the areas as {@link #save(Path)} does, with further properties.
     *
     * @param file the GeoJSON file
     * @param moreProperties gives them for each id; one whose name is taken gets "map_" before it
     */
    public void save(Path file, Function<String, Map<String, Object>> moreProperties) {
        OutputFile.replace(file, FileType.GEOJSON, out -> GeoJsonWriter.write(areas, moreProperties, out));
    }

    @Override
    public String toString() {
        List<String> repaired = repaired();
        return graph() + "\n  " + adjacency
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

    /** The properties whose text could be decoded for every area. */
    private List<String> readableProperties() {
        return propertyNames().stream()
                .filter(name -> areas.stream()
                        .allMatch(area -> area.properties()
                                .getOrDefault(name, Property.NULL)
                                .isReadable()))
                .toList();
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

    private static <T> Map<String, T> ordered(Map<String, T> byId) {
        return byId instanceof LinkedHashMap || byId instanceof SortedMap ? byId : new TreeMap<>(byId);
    }

    private static AreaIds idsOf(List<Area> areas) {
        if (areas.isEmpty()) {
            throw new IllegalArgumentException("There must be at least one area with a polygon.");
        }
        return new AreaIds(areas.stream().map(Area::id).toList());
    }
}
