package org.areaembed.regions;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.distances.Clusters;
import org.areaembed.distances.Dendrogram;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;
import org.jspecify.annotations.Nullable;

/** Dialect regions, numbered from 0 by their number of areas. Immutable and safe to share between threads. */
public final class Regions implements Partition, Result {
    private static final int WORDS_IN_SUMMARY = 8;

    private final RegionFinder finder;
    private final AreaVectors vectors;
    private final Corpus corpus;
    private final Dendrogram tree;
    private final Clusters clusters;
    private final @Nullable RegionChoice choice;

    Regions(
            RegionFinder finder,
            AreaVectors vectors,
            Corpus corpus,
            Dendrogram tree,
            Clusters clusters,
            @Nullable RegionChoice choice) {
        this.finder = finder;
        this.vectors = vectors;
        this.corpus = corpus;
        this.tree = tree;
        this.clusters = clusters;
        this.choice = choice;
    }

    /** {@return the tree of all areas, whose {@code cut(count())} is these regions} */
    public Dendrogram tree() {
        return tree;
    }

    /** {@return the vectors that were clustered} */
    public AreaVectors vectors() {
        return vectors;
    }

    /** {@return the evidence for the number of regions, if {@link RegionFinder#choose} chose it} */
    public Optional<RegionChoice> choice() {
        return Optional.ofNullable(choice);
    }

    /**
     * Names the regions, for tables, legends and the atlas.
     *
     * @param names one for each region, in the order of their numbers
     * @return a copy with these names
     * @throws IllegalArgumentException if there are too few or too many, or one is blank or comes twice
     */
    public Regions named(String... names) {
        return new Regions(finder, vectors, corpus, tree, clusters.named(names), choice);
    }

    @Override
    public List<String> names() {
        return clusters.names();
    }

    @Override
    public AreaGraph graph() {
        return vectors.graph();
    }

    @Override
    public int count() {
        return finder.count;
    }

    @Override
    public boolean has(String id) {
        return vectors.has(id);
    }

    @Override
    public int regionOf(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " is in no region, because it has no vector. Ask has(id) first.");
        }
        return clusters.regionOf(id);
    }

    /** {@return the distance between two regions' mean vectors, over the root mean square distance of their areas from their own} */
    @Override
    public double contrast(int region, int other) {
        return clusters.contrast(region, Check.range("other", other, 0, count() - 1));
    }

    @Override
    public AreaValues posts() {
        return vectors.values("Posts", vectors::evidence);
    }

    @Override
    public Provenance provenance() {
        return vectors.provenance().then(finder.toString());
    }

    /**
     * {@return the words that most set a region's text apart} They are no evidence for it, since the same text drew it.
     *
     * @param region its number, from 0
     * @param count the most words to list
     * @throws IllegalArgumentException if there is no such region
     */
    public Ranking characteristicWords(int region, int count) {
        return characteristicWords(region, count, word -> true);
    }

    /**
     * {@return the words that most set a region's text apart, among those that pass a test}
     *
     * @param region its number, from 0
     * @param count the most words to list
     * @param isWanted such as a {@code WordFilter}
     * @throws IllegalArgumentException if there is no such region
     */
    public Ranking characteristicWords(int region, int count, Predicate<String> isWanted) {
        String place = names().isEmpty() ? "region " + region : name(region);
        return corpus.people().characteristicWords(place, members(region), count, isWanted);
    }

    /**
     * {@return the line between each two regions that touch, the strongest first}
     *
     * @param areas the boundaries of the same areas
     */
    public List<Border> borders(Areas areas) {
        return Border.between(this, areas);
    }

    /**
     * {@return the agreement with a reference map, over the areas that are in both} It is set against what {@linkplain
     * Agreement#inSpace random regions} as large and as coherent as these would score.
     *
     * @param reference any labels, by id
     */
    public Agreement agreementWith(Map<String, ?> reference) {
        return finder.run(() -> Agreement.inSpace(reference, this, finder.seed));
    }

    /**
     * {@return the agreement with a property of the boundary file}
     *
     * @param areas the boundaries
     * @param property the name of a property that labels each area
     * @throws IllegalArgumentException if there is no such property
     */
    public Agreement agreementWith(Areas areas, String property) {
        return agreementWith(areas.table().labels(property, graph()));
    }

    /**
     * {@return for each area, the share of {@linkplain org.areaembed.corpus.People#resampled resamples of the people} on which, after
     * training anew, it falls in the same region}
     *
     * @param embedder the one that made the vectors; it is trained {@linkplain RegionFinder#repeats repeatedly}
     * @throws IllegalArgumentException if another embedder or another corpus made the vectors
     */
    public AreaValues stability(Embedder embedder) {
        return finder.run(() -> checks(embedder).stability("stability", corpus.people()::resampled));
    }

    /**
     * {@return {@link #stability} over {@linkplain org.areaembed.corpus.People#halved random halves of the people}} Prefer it for {@link
     * org.areaembed.embed.SpatialLsa}, which takes the added noise of a bootstrap for signal, so that its regions seem less stable than they are.
     *
     * @param embedder the one that made the vectors; it is trained {@linkplain RegionFinder#repeats repeatedly}
     * @throws IllegalArgumentException if another embedder or another corpus made the vectors
     */
    public AreaValues stabilityInHalves(Embedder embedder) {
        return finder.run(() -> checks(embedder).stability("stabilityInHalves", corpus.people()::halved));
    }

    /**
     * {@return whether these regions are stronger than those from shuffled locations} A large corpus is first tested on a random sample of
     * its people. If that leaves no doubt, the figures are the sample's, and the result's basis says so.
     *
     * @param embedder the one that made the vectors; it is trained {@linkplain RegionFinder#repeats repeatedly}
     * @throws IllegalArgumentException if another embedder or another corpus made the vectors
     */
    public RegionControl control(Embedder embedder) {
        return finder.run(checks(embedder)::control);
    }

    /** {@return a row for each area with a vector, with the columns id, region, name if the regions are named, borrowed and thin} */
    @Override
    public Table toTable() {
        Table.Builder<String> table =
                Table.<String>of(vectors.ids()).text("id", id -> id).whole("region", this::regionOf);
        return (names().isEmpty() ? table : table.text("name", id -> name(regionOf(id))))
                .flag("borrowed", vectors::isBorrowed)
                .flag("thin", vectors::isThin)
                .build();
    }

    /**
     * {@return a row for each region, with the columns region, name if they are named, areas, posts and words} The words are its eight most characteristic,
     * and are missing unless the corpus {@linkplain Corpus#countsPeople() counts people}. A survey has sites or respondents in place of posts.
     */
    public Table summaryTable() {
        Source source = Insides.convert(corpus, Source.class);
        Table.Builder<Integer> table = Table.ofRows(count()).whole("region", region -> region);
        return (names().isEmpty() ? table : table.text("name", this::name))
                .whole("areas", region -> members(region).size())
                .whole(
                        source == Source.POSTS ? "posts" : source.person + "s",
                        region -> members(region).stream()
                                .mapToLong(corpus::postCount)
                                .sum())
                .text("words", this::summaryWords)
                .build();
    }

    /**
     * Writes {@link #toTable()}.
     *
     * @param file a .csv or .tsv file, which is replaced if it exists
     * @throws IllegalArgumentException if the extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        toTable().exportCsv(file);
    }

    @Override
    public String toString() {
        return (choice == null
                        ? count()
                                + " regions. Clustering finds regions even in random data; test these with control(embedder)."
                        : choice.verdict())
                + "\n"
                + summaryTable().toString(count())
                + (corpus.countsPeople() ? "" : "\nCount the posts again to get the words.");
    }

    private RegionChecks checks(Embedder embedder) {
        int[] regions = graph().ids().stream()
                .mapToInt(id -> has(id) ? regionOf(id) : -1)
                .toArray();
        return new RegionChecks(finder, vectors, corpus, regions, embedder);
    }

    /** A survey's answers may hold spaces. */
    private String summaryWords(int region) {
        List<String> words = corpus.countsPeople()
                ? characteristicWords(region, WORDS_IN_SUMMARY).names()
                : List.of();
        return String.join(words.stream().anyMatch(word -> word.contains(" ")) ? ", " : " ", words);
    }
}
