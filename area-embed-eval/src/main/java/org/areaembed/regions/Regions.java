package org.areaembed.regions;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;

/** Dialect regions, numbered from 0 by their number of areas. Immutable and safe to share between threads. */
public final class Regions implements Partition, Result {
    private static final int WORDS_IN_SUMMARY = 8;

    private final RegionFinder finder;
    private final AreaVectors vectors;
    private final Corpus corpus;
    private final int[] regions;
    private final double[][] means;
    private final double[] squares;
    private final int[] sizes;

    Regions(RegionFinder finder, AreaVectors vectors, Corpus corpus, int[] regions) {
        this.finder = finder;
        this.vectors = vectors;
        this.corpus = corpus;
        this.regions = regions;
        means = new double[finder.count][vectors.dimensions()];
        squares = new double[finder.count];
        sizes = new int[finder.count];
        int[] ofRows = Arrays.stream(regions).filter(region -> region >= 0).toArray();
        Arrays.stream(ofRows).forEach(region -> sizes[region]++);
        double[][] rows = finder.rowsOf(vectors);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                means[ofRows[row]][column] += rows[row][column] / sizes[ofRows[row]];
            }
        }
        for (int row = 0; row < rows.length; row++) {
            squares[ofRows[row]] += Math.pow(MathArrays.distance(rows[row], means[ofRows[row]]), 2);
        }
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
        return regions[graph().indexOf(id)];
    }

    /** {@return the distance between two regions' mean vectors, over the root mean square distance of their areas from their own} */
    @Override
    public double contrast(int region, int other) {
        Check.range("region", region, 0, count() - 1);
        Check.range("other", other, 0, count() - 1);
        double between = MathArrays.distance(means[region], means[other]);
        return between == 0
                ? 0
                : between / Math.sqrt((squares[region] + squares[other]) / (sizes[region] + sizes[other]));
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
        return corpus.people().characteristicWords("region " + region, members(region), count, isWanted);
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
        return finder.run(new RegionChecks(finder, vectors, corpus, regions, embedder)::stability);
    }

    /**
     * {@return whether these regions are stronger than those from shuffled locations}
     *
     * @param embedder the one that made the vectors; it is trained {@linkplain RegionFinder#repeats repeatedly}
     * @throws IllegalArgumentException if another embedder or another corpus made the vectors
     */
    public RegionControl control(Embedder embedder) {
        return finder.run(new RegionChecks(finder, vectors, corpus, regions, embedder)::control);
    }

    /** {@return a row for each area with a vector, with the columns id, region, borrowed and thin} */
    @Override
    public Table toTable() {
        return Table.of(vectors.ids())
                .text("id", id -> id)
                .whole("region", this::regionOf)
                .flag("borrowed", vectors::isBorrowed)
                .flag("thin", vectors::isThin)
                .build();
    }

    /**
     * {@return a row for each region, with the columns region, areas, posts and words} The words are its eight most characteristic,
     * and are missing unless the corpus {@linkplain Corpus#countsPeople() counts people}.
     */
    public Table summaryTable() {
        return Table.ofRows(count())
                .whole("region", region -> region)
                .whole("areas", region -> sizes[region])
                .whole(
                        "posts",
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
        return count() + " regions. Clustering finds regions even in random data; test these with control(embedder).\n"
                + summaryTable().toString(count())
                + (corpus.countsPeople() ? "" : "\nCount the posts again to get the words.");
    }

    private String summaryWords(int region) {
        return corpus.countsPeople()
                ? String.join(" ", characteristicWords(region, WORDS_IN_SUMMARY).names())
                : "";
    }
}
