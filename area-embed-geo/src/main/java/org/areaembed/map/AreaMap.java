package org.areaembed.map;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.distances.Distances;
import org.areaembed.distances.MdsFit;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.geojson.LineFile;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.layers.ChangeLayers;
import org.areaembed.internal.layers.DistanceLayers;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layers.Links;
import org.areaembed.internal.layers.ShownPeriods;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.Shares;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.HotSpots;
import org.areaembed.spatial.Partition;
import org.locationtech.jts.geom.Geometry;

/**
 * A map of a result for each area, in an equal-area projection, with a legend and a scale bar. Up to twelve
 * results of one kind become panels. Isoglosses, pies and your own lines go over any of them, or over plain land.
 * It needs no display. Immutable; each setter returns a copy.
 *
 * <pre>{@code
 * AreaMap.of(areas).title("Soda and pop").values(corpus.rate("soda"), corpus.rate("pop")).save(Path.of("drinks.png"));
 * }</pre>
 */
public final class AreaMap extends Computation<AreaMap> {
    private static final String TASK = "Drawing";

    final Areas areas;
    Coloring coloring = Coloring.NONE;
    private UnaryOperator<Layer> marking = layer -> layer;
    List<String> linkedSites = List.of();
    String title = "";
    String legendTitle = "";
    List<String> captions = List.of();
    private int pixels = Canvas.WIDTH;
    private ValueScale scale = ValueScale.FITTED;
    Set<String> zoom = Set.of();
    List<Areas> outlines = List.of();
    Overlays overlays = Overlays.NONE;
    List<Map.Entry<String, GeoPoint>> labels = List.of();

    private AreaMap(Areas areas) {
        this.areas = areas;
    }

    /**
     * Starts a map, which shows nothing yet.
     *
     * @param areas the areas of the corpus, or a selection of them
     * @return the map
     */
    public static AreaMap of(Areas areas) {
        return new AreaMap(areas);
    }

    /**
     * Colors each area by its vector, so that areas with similar vectors look alike. Each panel has a scale of its own, so for periods use
     * {@link #colors(PeriodVectors, String...)}.
     *
     * @param reduced vectors of up to three dimensions, for each panel
     * @return a copy that shows them
     * @throws IllegalArgumentException if the vectors have more dimensions, or were not made for these areas
     */
    public AreaMap colors(AreaVectors... reduced) {
        return showing(Stream.of(reduced)
                .map(vectors -> Layer.ofVectors(vectors, areas, reduced.length))
                .toList());
    }

    /**
     * Draws a panel for each period, all on one scale of colors, so that an area that did not change keeps its color.
     *
     * @param reduced vectors of up to three dimensions
     * @param periods the names of up to twelve; by default those with posts, thinned to twelve at even steps
     * @return a copy that shows them
     * @throws IllegalArgumentException if the vectors have more dimensions or were not made for these areas, or the periods are unknown, empty or too many
     */
    public AreaMap colors(PeriodVectors reduced, String... periods) {
        ShownPeriods shown = ShownPeriods.of(
                reduced.names(),
                List.of(periods),
                period -> !reduced.in(period).ids().stream().allMatch(reduced.in(period)::isBorrowed),
                Coloring.MOST_PANELS);
        List<Layer> layers = shown.names().stream()
                .map(period -> Layer.ofPeriod(reduced, period, areas))
                .toList();
        return showing(Coloring.of(layers, List.of()).noting(shown.note()));
    }

    /**
     * Draws an MDS map, in which sites that are alike have similar colors. The first dimension runs from blue to yellow, the second
     * from green to red and the third from dark to light. Any further ones are not shown.
     *
     * @param scaled the sites' coordinates
     * @return a copy that shows these colors in place of any earlier ones
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap colors(MdsFit scaled) {
        return showing(List.of(DistanceLayers.ofScaling(scaled, areas)), scaled.ids());
    }

    /**
     * Shades each area by a number, on one scale for all panels.
     *
     * @param variables for each panel, a table's column, a word's rate, a variant's share, a social axis or values
     *     of your own
     * @return a copy that shows them
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap values(AreaVariable... variables) {
        return showing(Coloring.ofValues(List.of(variables), areas));
    }

    /**
     * Shades the significant hot and cold spots by their z-scores.
     *
     * @param spots a result for each panel
     * @return a copy that shows them
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap hotSpots(HotSpots... spots) {
        return showing(
                Stream.of(spots).map(each -> Layer.ofHotSpots(each, areas)).toList());
    }

    /**
     * Colors regions and draws their borders, each the wider the stronger it is.
     *
     * @param regions the regions
     * @return a copy that shows them
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap regions(Partition regions) {
        return showing(Coloring.ofRegions(Layer.ofRegions(regions, null, areas), regions));
    }

    /**
     * Colors regions, with each area the paler the less stable it is.
     *
     * @param regions the regions
     * @param stability from 0 to 1 for each area
     * @return a copy that shows them
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap regions(Partition regions, AreaValues stability) {
        return showing(Coloring.ofRegions(Layer.ofRegions(regions, stability, areas), regions));
    }

    /**
     * Colors each site by its distance from one of them, the darker the more alike. Several references become panels with one scale.
     *
     * @param distances those among the sites
     * @param id the site to compare the others with
     * @param moreIds up to eleven more
     * @return a copy that shows these colors in place of any earlier ones
     * @throws IllegalArgumentException if the result was not made for these areas, or has no such site
     */
    public AreaMap referencePoint(Distances distances, String id, String... moreIds) {
        return showing(
                DistanceLayers.ofReferences(
                        distances,
                        Stream.concat(Stream.of(id), Stream.of(moreIds)).toList(),
                        areas),
                distances.ids());
    }

    /**
     * Draws a beam map, which joins the most alike pairs of sites however far apart they are. There are eight times as many
     * lines as sites, the darker and wider the more alike.
     *
     * @param distances those among the sites
     * @return a copy with these lines on top, in place of any earlier beams or network
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap beams(Distances distances) {
        return linking(distances, Links.Kind.BEAMS);
    }

    /**
     * Draws a network map, which joins each site to its neighbors. A line is the darker and wider the more alike its sites are, so a
     * dialect border shows as a run of pale ones.
     *
     * @param distances those among the sites
     * @return a copy with these lines on top, in place of any earlier beams or network
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap network(Distances distances) {
        return linking(distances, Links.Kind.NETWORK);
    }

    /**
     * Colors each area by its commonest variant, in a paler shade where that lead is unsure. The colors follow the variants'
     * names, and not their order. If there is no sign that place matters, the map is plain and says so. With under 200 areas, those
     * with few or no people of their own are marked.
     *
     * @param shares one variable's shares
     * @return a copy that shows them
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap variants(Shares shares) {
        return showing(List.of(new VariantLayer(shares, areas).colored()));
    }

    /**
     * Colors the areas where a variant's share differs between two corpora by that difference, and leaves the others gray.
     *
     * @param contrast a contrast, or the {@link Trend#change() change} of a trend
     * @param name a variant's name
     * @return a copy that shows this
     */
    public AreaMap difference(Contrast contrast, String name) {
        return showing(List.of(ChangeLayers.ofDifference(contrast, name, areas)));
    }

    /**
     * Shows a variant's share in two corpora, side by side and on one scale. Name them with {@link #captions}.
     *
     * @param contrast the two corpora's shares
     * @param name a variant's name
     * @return a copy that shows this
     */
    public AreaMap panels(Contrast contrast, String name) {
        return showing(Coloring.ofShares(
                List.of("First", "Second"),
                caption -> caption.equals("First") ? contrast.first() : contrast.second(),
                name,
                areas));
    }

    /**
     * Shows a variant's share in each period, on one scale.
     *
     * @param trend the periods' shares
     * @param name a variant's name
     * @param periods the names of up to twelve; by default those with data, thinned to twelve at even steps
     * @return a copy that shows this
     * @throws IllegalArgumentException if the periods are unknown, empty or too many
     */
    public AreaMap panels(Trend trend, String name, String... periods) {
        ShownPeriods shown = ShownPeriods.of(
                trend.periods(),
                List.of(periods),
                period -> !trend.in(period).ids().isEmpty(),
                Coloring.MOST_PANELS);
        return showing(Coloring.ofShares(shown.names(), trend::in, name, areas).noting(shown.note()));
    }

    /**
     * Colors each area by the period in which a variant {@linkplain Trend#tookLead took the lead} there.
     *
     * @param trend the periods' shares
     * @param name a variant's name
     * @return a copy that shows this
     */
    public AreaMap tookLead(Trend trend, String name) {
        Layer lead = ChangeLayers.ofLead(trend, name, areas);
        return showing(Coloring.of(List.of(lead), List.of()).titled(lead.name()));
    }

    /**
     * Draws what people wrote, with nothing estimated, as pies sized by their number. Areas that lie too close share a pie. A
     * variant that fewer than three people use there is left out.
     *
     * @param shares one variable's shares
     * @return a copy with these pies on top, in place of any earlier ones
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap pies(Shares shares) {
        shares.graph().positionsOf(areas.graph());
        return with(copy -> copy.overlays = overlays.withPies(shares));
    }

    /**
     * Draws a smooth line where the lead passes from one variant to another, over its band of doubt. {@link Isoglosses} says
     * when there is one. Over the same shares' {@link #variants}, the paler shades stand for the band.
     *
     * @param shares one variable's shares
     * @return a copy with these isoglosses on top, in place of any earlier ones
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public AreaMap isoglosses(Shares shares) {
        return isoglosses(List.of(shares));
    }

    /**
     * Draws the isoglosses of many variables as a bundle, each the thicker the more of them run near it.
     *
     * @param variables the shares of each; a single one is drawn with its band
     * @return a copy with these isoglosses on top, in place of any earlier ones
     * @throws IllegalArgumentException if there is no variable, or one was not made for these areas
     */
    public AreaMap isoglosses(List<Shares> variables) {
        return with(copy -> copy.overlays = overlays.withIsoglosses(Isoglosses.checked(variables, areas)));
    }

    /**
     * Draws lines of your own on top, such as a river or an isogloss from an older atlas. Each call, up to four, has its own dashes.
     *
     * @param lines lines or polygons, with longitude as x and latitude as y
     * @param label their name in the legend, or an empty string
     * @return a copy with these lines added
     * @throws IllegalArgumentException if there is no line, one is not in degrees, or this is the fifth call
     */
    public AreaMap lines(Geometry lines, String label) {
        return with(copy -> copy.overlays = overlays.withLines(label, lines));
    }

    /**
     * Draws the lines of a file, as {@link #lines(Geometry, String)} does.
     *
     * @param file GeoJSON in longitude and latitude; if it has no lines, the outlines of its polygons are drawn
     * @param label their name in the legend, or an empty string
     * @return a copy with these lines added
     * @throws IllegalArgumentException if a line is not in degrees, or this is the fifth call
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, or has neither lines nor polygons
     */
    public AreaMap lines(Path file, String label) {
        return lines(LineFile.read(file), label);
    }

    /**
     * Also marks as thin the areas with only one or two authors, for values from elsewhere. The library's own
     * results know them.
     *
     * @param corpus tells the authors of each area
     * @return a copy with this setting
     * @throws IllegalArgumentException if the corpus does not cover these areas
     */
    public AreaMap authorsFrom(Corpus corpus) {
        corpus.graph().positionsOf(areas.graph());
        return with(copy -> copy.marking = layer -> layer.thinWithFewAuthors(corpus));
    }

    /**
     * Sets the heading above the map. There is none by default.
     *
     * @param title the heading
     * @return a copy with this setting
     */
    public AreaMap title(String title) {
        return with(copy -> copy.title = title);
    }

    /**
     * Sets the words above the scale of colors, in place of the values' name.
     *
     * @param title the words
     * @return a copy with this setting
     */
    public AreaMap legend(String title) {
        return with(copy -> copy.legendTitle = title);
    }

    /**
     * Sets a heading for each panel, in place of the values' names.
     *
     * @param captions as many as there are panels
     * @return a copy with this setting
     */
    public AreaMap captions(String... captions) {
        return with(copy -> copy.captions = List.of(captions));
    }

    /**
     * Sets the ends of the scale for values. By default it spans the middle 96% of those with enough evidence.
     *
     * @param low the lower end, in the units of the values
     * @param high the upper end
     * @return a copy with this setting
     * @throws IllegalArgumentException unless both are finite and the first is lower
     */
    public AreaMap range(double low, double high) {
        return with(copy -> copy.scale = scale.between(low, high));
    }

    /**
     * Colors values by how far they lie to either side of a center.
     *
     * @param center such as 0.5 for a share
     * @return a copy with this setting
     * @throws IllegalArgumentException if the center is not finite
     */
    public AreaMap divergingFrom(double center) {
        return with(copy -> copy.scale = scale.around(center));
    }

    /**
     * Frames some areas, with what lies around them. A scale for values is fitted to them, if they are ten or
     * more.
     *
     * @param ids the areas
     * @return a copy with this setting
     * @throws IllegalArgumentException if there is no id, or an unknown one
     */
    public AreaMap zoomTo(Collection<String> ids) {
        Check.atLeast("The number of areas to zoom to", ids.size(), 1);
        ids.forEach(areas.graph()::indexOf);
        return with(copy -> copy.zoom = Set.copyOf(ids));
    }

    /**
     * Draws other boundaries on top.
     *
     * @param boundaries such as states or cantons
     * @return a copy with these outlines added
     */
    public AreaMap outlines(Areas boundaries) {
        return with(copy -> copy.outlines =
                Stream.concat(copy.outlines.stream(), Stream.of(boundaries)).toList());
    }

    /**
     * Labels areas with a property. A label with no room beside earlier ones and other places' pies is left out.
     *
     * @param property the property that names an area
     * @param ids the areas, or none for all
     * @return a copy with these labels added
     * @throws IllegalArgumentException if the property or an id is unknown
     */
    public AreaMap labels(String property, String... ids) {
        return labelled((ids.length == 0 ? areas.ids() : List.of(ids))
                .stream().map(id -> Map.entry(areas.property(id, property), areas.point(id))));
    }

    /**
     * Labels any place.
     *
     * @param text the label
     * @param latitude degrees north
     * @param longitude degrees east
     * @return a copy with this label added
     * @throws IllegalArgumentException if the point is out of range
     */
    public AreaMap label(String text, double latitude, double longitude) {
        return labelled(Stream.of(Map.entry(text, new GeoPoint(latitude, longitude))));
    }

    /**
     * Sets the width of the picture. Its height follows the areas.
     *
     * @param pixels from 400 to 5,000; 1,600 by default. A PDF has three to the point, which makes it 188 mm wide.
     * @return a copy with this setting
     * @throws IllegalArgumentException if the width is out of range
     */
    public AreaMap width(int pixels) {
        return with(copy -> copy.pixels = Picture.checkWidth(pixels));
    }

    /**
     * {@return the map as pixels}
     *
     * @throws IllegalStateException if the map has nothing to show, or its settings do not fit what it shows
     */
    public BufferedImage toImage() {
        return drawn(Picture::toImage);
    }

    /**
     * Writes the map. An earlier file is replaced only once the new one is whole.
     *
     * @param file its extension chooses the format: .png, .svg, .pdf or .geojson
     * @throws IllegalArgumentException for any other extension
     * @throws IllegalStateException if the map has nothing to show, or its settings do not fit what it shows
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        if (FileType.of(file, FileType.PNG, FileType.SVG, FileType.PDF, FileType.GEOJSON) == FileType.GEOJSON) {
            compute(() -> {
                MapFeatures.save(file, areas, layers(), overlays);
                return file;
            });
        } else {
            drawn(picture -> {
                picture.save(file);
                return file;
            });
        }
    }

    @Override
    public String toString() {
        return "Map of " + Text.count(areas.size(), "area")
                + "; write it with save(file), as .png, .svg, .pdf or .geojson";
    }

    private <T> T drawn(Function<Picture, T> output) {
        List<Layer> layers = layers();
        String description = Stream.concat(
                        layers.stream().map(Layer::method),
                        overlays.provenances().map(Object::toString))
                .distinct()
                .collect(Collectors.joining(" | "));
        return compute(() -> {
            report(TASK, 0, 2);
            Canvas canvas = new MapPainter(layers, this).paint();
            report(TASK, 1, 2);
            T result = output.apply(new Picture(canvas.madeBy(description)).width(pixels));
            report(TASK, 2, 2);
            return result;
        });
    }

    /** None if there are only overlays. */
    private List<Layer> layers() {
        List<Layer> layers = coloring.layers(scale, zoom).stream().map(marking).toList();
        if (layers.isEmpty() && overlays.equals(Overlays.NONE)) {
            throw new IllegalStateException(
                    "The map has nothing to show yet. Call colors(vectors), values(...), variants(shares), isoglosses(shares), hotSpots(...) or regions(...) first.");
        }
        if (coloring.values().isEmpty() && !scale.equals(ValueScale.FITTED)) {
            throw new IllegalStateException("range and divergingFrom apply only to values(...)");
        }
        if (!captions.isEmpty() && captions.size() != Math.max(1, layers.size())) {
            throw new IllegalStateException("The map has " + Text.count(captions.size(), "caption") + " for "
                    + Text.count(Math.max(1, layers.size()), "panel"));
        }
        return layers;
    }

    private AreaMap linking(Distances distances, Links.Kind kind) {
        return with(copy -> {
            copy.overlays = overlays.withLinks(distances.on(areas.graph()), kind);
            copy.linkedSites = distances.ids();
        });
    }

    private AreaMap showing(List<Layer> layers) {
        return showing(layers, List.of());
    }

    private AreaMap showing(List<Layer> layers, List<String> sites) {
        return showing(Coloring.of(layers, sites));
    }

    private AreaMap showing(Coloring chosen) {
        return with(copy -> copy.coloring = chosen);
    }

    private AreaMap labelled(Stream<Map.Entry<String, GeoPoint>> more) {
        return with(
                copy -> copy.labels = Stream.concat(copy.labels.stream(), more).toList());
    }
}
