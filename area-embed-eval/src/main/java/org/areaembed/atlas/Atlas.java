package org.areaembed.atlas;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Isoglosses;
import org.areaembed.regions.Regions;
import org.areaembed.settings.Computation;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.HotSpots;
import org.areaembed.spatial.Partition;
import org.areaembed.topics.TopicModel;
import org.jspecify.annotations.Nullable;

/**
 * One HTML file that opens offline, in which to pan and zoom, switch layers, click an area for its words and
 * for the areas like it, and map any common word. It holds no post, author or handle. Immutable; each setter
 * returns a copy.
 *
 * <pre>{@code
 * Atlas.of(areas, corpus, vectors).title("An imaginary island").pairs(pairs).save(Path.of("atlas.html"));
 * }</pre>
 */
public final class Atlas extends Computation<Atlas> {
    final Areas areas;
    final Corpus corpus;
    final AreaVectors vectors;
    String title = "Dialect atlas";
    String nameProperty;
    boolean showsFewAuthors;

    @Nullable
    Layer colors;

    List<Layer> layers = List.of();
    List<VariantSet> pairs = List.of();

    @Nullable
    Comparison comparison;

    private List<Contents.Division> divisions = List.of();
    private List<SocialAxis> axes = List.of();
    private List<Layer> axisLayers = List.of();
    private List<Shares> variables = List.of();

    private Atlas(Areas areas, Corpus corpus, AreaVectors vectors) {
        this.areas = areas;
        this.corpus = corpus;
        this.vectors = vectors;
        nameProperty = areas.propertyNames().stream()
                .filter("name"::equalsIgnoreCase)
                .findFirst()
                .orElse("");
    }

    /**
     * Starts an atlas with a layer of colors and a layer of posts.
     *
     * @param areas the areas of the corpus, or a selection; their names come from a property called name, if there
     *     is one
     * @param corpus the counts
     * @param vectors vectors made from them
     * @return the atlas
     * @throws IllegalArgumentException if the three are not over the same areas
     */
    public static Atlas of(Areas areas, Corpus corpus, AreaVectors vectors) {
        Graphs.requireSameAreas(vectors.graph(), corpus.graph());
        corpus.graph().positionsOf(areas.graph());
        return new Atlas(areas, corpus, vectors);
    }

    /**
     * Sets the title of the page.
     *
     * @param title "Dialect atlas" by default
     * @return a copy with this setting
     */
    public Atlas title(String title) {
        return with(copy -> copy.title = title);
    }

    /**
     * Chooses what each area is called.
     *
     * @param property the property that holds the names
     * @return a copy with this setting
     * @throws IllegalArgumentException if no area has the property
     */
    public Atlas names(String property) {
        areas.property(areas.ids().get(0), property);
        return with(copy -> copy.nameProperty = property);
    }

    /**
     * Sets the first layer's colors, which by default come from PCA.
     *
     * @param reduced vectors of up to three dimensions, such as a t-SNE layout
     * @return a copy with this setting
     * @throws IllegalArgumentException if the vectors have more dimensions, or were not made for these areas
     */
    public Atlas colors(AreaVectors reduced) {
        Graphs.requireSameAreas(reduced.graph(), corpus.graph());
        Layer layer = Layer.ofVectors(reduced, areas);
        return with(copy -> copy.colors = layer);
    }

    /**
     * Adds a layer of regions.
     *
     * @param regions the regions
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas regions(Partition regions) {
        return dividing(regions, null);
    }

    /**
     * Adds a layer of regions, in which an area is the paler the less stable it is.
     *
     * @param regions the regions
     * @param stability from 0 to 1 for each area
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas regions(Partition regions, AreaValues stability) {
        return dividing(regions, stability);
    }

    /**
     * Adds a layer for a social axis, with its held-out score.
     *
     * @param axis the axis
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas axis(SocialAxis axis) {
        String note = "Held-out R² " + Text.decimal("%.2f", axis.heldOutR2())
                + ". This describes areas, not the people in them.";
        Layer layer = Layer.ofValues(axis, areas).noting(note);
        return adding(layer).with(copy -> {
            copy.axes = plus(axes, axis);
            copy.axisLayers = plus(axisLayers, layer);
        });
    }

    /**
     * Adds variables of your own to the gallery, each with its isoglosses.
     *
     * @param shares from {@link org.areaembed.shares.ShareModel}
     * @return a copy with these variables added
     * @throws IllegalArgumentException if a result was not made for these areas
     */
    public Atlas shares(List<Shares> shares) {
        shares.forEach(each -> each.graph().positionsOf(areas.graph()));
        return with(copy -> copy.variables =
                Stream.concat(variables.stream(), shares.stream()).toList());
    }

    /**
     * Adds a variable of your own to the gallery, with its isoglosses.
     *
     * @param shares from {@link org.areaembed.shares.ShareModel}
     * @return a copy with this variable added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas shares(Shares shares) {
        return shares(List.of(shares));
    }

    /**
     * Adds a layer for any number.
     *
     * @param variable such as a table's column
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas values(AreaVariable variable) {
        return adding(Layer.ofValues(variable, areas));
    }

    /**
     * Adds a layer of hot and cold spots.
     *
     * @param spots the result of a test
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas hotSpots(HotSpots spots) {
        return adding(Layer.ofHotSpots(spots, areas));
    }

    /**
     * Adds a layer for a topic model.
     *
     * @param model a model of these areas, or of speakers who live in them
     * @return a copy with this layer added
     * @throws IllegalArgumentException if none of its documents lies in these areas
     */
    public Atlas topics(TopicModel model) {
        return adding(Layer.ofTopics(model, areas));
    }

    /**
     * Offers variant pairs to choose from. One is left out if the corpus lacks a form, or if a form may not be
     * listed.
     *
     * @param pairs the pairs
     * @return a copy with this setting
     */
    public Atlas pairs(Variants pairs) {
        return with(copy -> copy.pairs = pairs);
    }

    /**
     * Also publishes the word counts of areas with only one or two authors, which are those people's own.
     *
     * @return a copy with this setting
     */
    public Atlas withCountsOfFewAuthors() {
        return with(copy -> copy.showsFewAuthors = true);
    }

    /**
     * Shows the table of a comparison.
     *
     * @param comparison the comparison
     * @return a copy with this setting
     */
    public Atlas comparison(Comparison comparison) {
        return with(copy -> copy.comparison = comparison);
    }

    /**
     * Writes the page. An earlier file is replaced only once the new one is whole.
     *
     * @param file its name ends in .html
     * @throws IllegalArgumentException for any other extension
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        OutputFile.replace(file, FileType.of(file, FileType.HTML), out -> {
            String page = AtlasPage.around(compute(() -> new AtlasData(this).toMap()));
            out.write(page.getBytes(StandardCharsets.UTF_8));
        });
    }

    @Override
    public String toString() {
        return "Atlas of " + Text.count(areas.size(), "area") + "; write it with save(Path.of(\"atlas.html\"))";
    }

    /** Call it inside {@link #compute}. */
    Contents contents() {
        List<Contents.Variable> shown = variables.stream()
                .map(shares -> new Contents.Variable(
                        shares,
                        Isoglosses.of(areas, shares).list(),
                        shares.placeMatters() ? "The choice depends on place." : "No sign that place matters.",
                        List.of(),
                        ""))
                .toList();
        List<Contents.Axis> ranked = IntStream.range(0, axes.size())
                .mapToObj(axis -> new Contents.Axis(
                        axisLayers.get(axis),
                        axisLayers.get(axis).legend().note(),
                        pairs.isEmpty()
                                ? List.of()
                                : axes.get(axis)
                                        .rank(Variants.of(pairs), corpus)
                                        .passing(0.05),
                        "Effects are the second form's log odds for one standard deviation."))
                .toList();
        return new Contents(
                corpus,
                vectors,
                List.of(new Contents.Statement(corpus + ".", Contents.Topic.POSTS)),
                List.of(),
                layers,
                shown,
                divisions,
                ranked,
                List.of(),
                corpus + ". Tokenizer: " + corpus.tokenizer() + ".",
                List.of());
    }

    private Atlas dividing(Partition regions, @Nullable AreaValues stability) {
        Layer layer = Layer.ofRegions(regions, stability, areas);
        List<Contents.Region> each = IntStream.range(0, regions.count())
                .mapToObj(region -> new Contents.Region(
                        regions.name(region),
                        regions.members(region).size(),
                        0,
                        List.of(),
                        regions instanceof Regions found && corpus.countsPeople()
                                ? found.characteristicWords(region, 12).names()
                                : List.of(),
                        Double.NaN))
                .toList();
        return adding(layer)
                .with(copy -> copy.divisions =
                        plus(divisions, new Contents.Division(regions, stability, layer, each, "", "", "")));
    }

    private Atlas adding(Layer layer) {
        return with(copy -> copy.layers = plus(layers, layer));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    boolean withholds(String id) {
        return !showsFewAuthors && corpus.hasFewAuthors(id);
    }
}
