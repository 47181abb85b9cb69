package org.areaembed.atlas;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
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
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.regions.RegionControl;
import org.areaembed.regions.Regions;
import org.areaembed.settings.Computation;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.HotSpots;
import org.areaembed.spatial.Partition;
import org.areaembed.survey.Survey;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.TopicModel;
import org.jspecify.annotations.Nullable;

/**
 * A whole study of how language varies by place, as one HTML file that opens offline. It finds variants, maps them with their
 * isoglosses, finds and tests regions, seeks change if there are dates, and says what the data is too thin to show. It holds no post, author or handle.
 *
 * <pre>{@code
 * Atlas.of(areas, posts).title("An imaginary island").save(Path.of("atlas.html"));
 * }</pre>
 *
 * <p>The study runs when {@link #save} or {@link #findings} first needs it, and is then kept. Only {@link #tokenizer}, {@link
 * #mostVariables}, {@link #periods} and {@link #pairs} make it run again. Immutable and safe to share between threads; each setter returns a copy.
 */
public final class Atlas extends Computation<Atlas> {
    final Areas areas;
    String title = "Dialect atlas";
    String nameProperty;
    boolean showsFewAuthors;

    @Nullable
    Layer colors;

    List<VariantSet> pairs = List.of();

    @Nullable
    Comparison comparison;

    private final AreaGraph graph;
    private final Function<Study.Plan, Study> method;
    private Tokenizer tokenizer = Tokenizer.social();
    private int mostVariables = 48;
    private Optional<Periods> periods = Optional.empty();
    private List<Chapter> added = List.of();
    private List<AxisChapter> axes = List.of();
    private List<Shares> variables = List.of();

    /** Shared with the copies that would make the same study. */
    private AtomicReference<@Nullable Study> kept = new AtomicReference<>();

    private Atlas(Areas areas, AreaGraph graph, Function<Study.Plan, Study> method) {
        this.areas = areas;
        this.graph = graph;
        this.method = method;
        nameProperty = areas.propertyNames().stream()
                .filter("name"::equalsIgnoreCase)
                .findFirst()
                .orElse("");
    }

    /**
     * Plans the whole study of some posts. They are read more than once, and the search for variants holds their words in memory.
     *
     * @param areas the areas; their names come from a property called name, if there is one
     * @param posts the posts, preferably with authors
     * @return the atlas
     */
    public static Atlas of(Areas areas, Posts posts) {
        requireNonNull(posts, "The posts are null");
        return new Atlas(areas, areas.graph(), plan -> Study.ofPosts(posts, plan));
    }

    /**
     * Plans the whole study of a survey, in which every item is a variable.
     *
     * @param areas the areas in which the sites or the respondents lie
     * @param survey the answers
     * @return the atlas
     */
    public static Atlas of(Areas areas, Survey survey) {
        requireNonNull(survey, "The survey is null");
        return new Atlas(areas, areas.graph(), plan -> Study.ofSurvey(survey, plan));
    }

    /**
     * Starts an atlas of results of your own, with a layer of colors and a layer of posts. It seeks no variants and no regions.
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
        return new Atlas(areas, corpus.graph(), plan -> Study.ofVectors(corpus, vectors));
    }

    /**
     * Sets how a study splits posts into words. It has no effect on a survey, or on a corpus that you counted.
     *
     * @param words {@link Tokenizer#social()} by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the tokenizer cuts words into pieces
     */
    public Atlas tokenizer(Tokenizer words) {
        if (!words.keepsWordsWhole()) {
            throw new IllegalArgumentException(
                    "An atlas needs a tokenizer that keeps words whole, not " + words.description());
        }
        return replanned(copy -> copy.tokenizer = words);
    }

    /**
     * Limits the variables that a study puts in the gallery. Your own, and up to twelve that changed over time, are shown besides.
     *
     * @param count at least 1; 48 by default
     * @return a copy with this setting
     */
    public Atlas mostVariables(int count) {
        return replanned(copy -> copy.mostVariables = Check.atLeast("mostVariables", count, 1));
    }

    /**
     * Sets how a study cuts posts into periods, in which it seeks change. Posts without dates are then an error. It has no effect on a survey, or on a corpus that you counted.
     *
     * @param cut {@link Periods#automatic()} by default, if the posts have dates
     * @return a copy with this setting
     */
    public Atlas periods(Periods cut) {
        return replanned(copy -> copy.periods = Optional.of(cut));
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
        Graphs.requireSameAreas(reduced.graph(), graph);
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
        return adding(RegionChapter.of(regions, null, null, areas));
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
        return adding(RegionChapter.of(regions, stability, null, areas));
    }

    /**
     * Adds a layer of regions, with their stability and their control.
     *
     * @param regions the regions
     * @param stability from 0 to 1 for each area
     * @param control from {@link Regions#control}
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas, or the control is that of other regions
     */
    public Atlas regions(Regions regions, AreaValues stability, RegionControl control) {
        if (!control.provenance().equals(regions.provenance().then("control"))) {
            throw new IllegalArgumentException("The control is not that of these regions. It was made by "
                    + control.provenance() + ", and they by " + regions.provenance() + ".");
        }
        return adding(RegionChapter.of(regions, stability, control, areas));
    }

    /**
     * Adds a layer for a social axis, with its held-out score and the pairs that follow it. They are taken from {@link #pairs}, or else from the gallery.
     *
     * @param axis the axis
     * @return a copy with this layer added
     * @throws IllegalArgumentException if the result was not made for these areas
     */
    public Atlas axis(SocialAxis axis) {
        AxisChapter chapter = AxisChapter.of(axis, areas);
        return with(copy -> copy.axes = plus(axes, chapter));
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
     * listed. A study also tests each, and puts it in the gallery if two of its variants have enough users.
     *
     * @param pairs the pairs
     * @return a copy with this setting
     */
    public Atlas pairs(Variants pairs) {
        return replanned(copy -> copy.pairs = pairs);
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
     * Runs the study, unless it has run, and says what the page will show.
     *
     * @return the summary, the limits and the method, with the results behind them
     * @throws org.areaembed.AreaEmbedException if the data cannot be read, or none of it lies in the areas
     */
    public Findings findings() {
        return compute(() -> {
            Study study = requireNonNull(kept.updateAndGet(done -> done != null
                    ? done
                    : method.apply(new Study.Plan(areas, tokenizer, mostVariables, pairs, periods))));
            return new Findings(contentsOf(study), study);
        });
    }

    /**
     * Runs the study, unless it has run, and writes the page. An earlier file is replaced only once the new one is whole.
     *
     * @param file its name ends in .html
     * @throws IllegalArgumentException for any other extension
     * @throws org.areaembed.AreaEmbedException if the file cannot be written, the data cannot be read, or none of it lies in the areas
     */
    public void save(Path file) {
        OutputFile.replace(file, FileType.of(file, FileType.HTML), out -> {
            String page = AtlasPage.around(compute(() -> new AtlasData(this, findings().contents).toMap()));
            out.write(page.getBytes(StandardCharsets.UTF_8));
        });
    }

    @Override
    public String toString() {
        return "Atlas of " + Text.count(areas.size(), "area") + "; write it with save(Path.of(\"atlas.html\"))";
    }

    private Contents contentsOf(Study study) {
        Draft draft = new Draft(areas, study.corpus(), nameProperty);
        DataChapter.writeTo(draft);
        new VariableChapter(VariableChapter.Origin.USER, variables, areas, Integer.MAX_VALUE, Set.of()).writeTo(draft);
        study.chapters().forEach(chapter -> chapter.writeTo(draft));
        if (!draft.summarizes(Contents.Topic.VARIABLES)
                && !draft.summarizes(Contents.Topic.DIVISION)
                && !study.conclusion().isEmpty()) {
            String opening = draft.summarizes(Contents.Topic.CHANGE)
                    ? "Apart from change over time, nothing was found"
                    : "Nothing was found";
            draft.summarize(opening + study.conclusion(), Contents.Topic.NONE);
        }
        added.forEach(chapter -> chapter.writeTo(draft));
        List<VariantSet> candidates = pairs.isEmpty()
                ? draft.variables.stream().map(each -> each.shares().variants()).toList()
                : pairs;
        boolean wereFound = pairs.isEmpty() ? study.search().isPresent() : OwnVariables.wereFound(pairs);
        axes.forEach(axis -> axis.writeTo(draft, candidates, wereFound));
        return draft.toContents(study.vectors());
    }

    private Atlas replanned(Consumer<Atlas> change) {
        return with(change.andThen(copy -> copy.kept = new AtomicReference<>()));
    }

    private Atlas adding(Layer layer) {
        return adding(draft -> draft.layers.add(layer));
    }

    private Atlas adding(Chapter chapter) {
        return with(copy -> copy.added = plus(added, chapter));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
