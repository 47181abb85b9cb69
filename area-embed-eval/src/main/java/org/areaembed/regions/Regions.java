package org.areaembed.regions;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;

/** Dialect regions, numbered from 0 by their number of areas. Immutable. */
public final class Regions implements Partition {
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

    /** The distance between two regions' mean vectors, over the root mean square distance of their areas from their own. */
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

    /** The words that most set a region's text apart. They are no evidence for it, since the same text drew it. */
    public Ranking characteristicWords(int region, int count) {
        return characteristicWords(region, count, word -> true);
    }

    /** The same, among the words that pass a test, such as a {@code WordFilter}. */
    public Ranking characteristicWords(int region, int count, Predicate<String> isWanted) {
        return corpus.people().characteristicWords("region " + region, members(region), count, isWanted);
    }

    /** The line between each two regions that touch, the strongest first. */
    public List<Border> borders(Areas areas) {
        return Border.between(this, areas);
    }

    /**
     * Compares with a reference map, over the areas that are in both. Its keys are ids, and its values any labels. Chance
     * is what {@linkplain Agreement#inSpace random regions} as large and as coherent as these would score.
     */
    public Agreement agreementWith(Map<String, ?> reference) {
        return Agreement.inSpace(reference, this, finder.seed);
    }

    /** Compares with a property of the boundary file. */
    public Agreement agreementWith(Areas areas, String property) {
        return agreementWith(areas.table().labels(property, graph()));
    }

    /**
     * For each area, the share of {@linkplain org.areaembed.corpus.People#resampled resamples of the people} on which, after training anew, it falls
     * in the same region. Give the embedder that made the vectors.
     */
    public AreaValues stability(Embedder embedder) {
        return new RegionChecks(finder, vectors, corpus, regions, embedder).stability();
    }

    /** Whether these regions are stronger than those from shuffled locations. Give the embedder that made the vectors. */
    public RegionControl control(Embedder embedder) {
        return new RegionChecks(finder, vectors, corpus, regions, embedder).control();
    }

    /** Writes each area's id and region as CSV, and whether its vector is borrowed or thin. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of("id", "region", "borrowed", "thin"),
                vectors.ids().stream()
                        .map(id -> List.of(id, regionOf(id), vectors.isBorrowed(id), vectors.isThin(id))));
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Region", "Areas", "Posts", "Words")));
        for (int region = 0; region < count(); region++) {
            rows.add(List.of(
                    String.valueOf(region),
                    Text.whole(sizes[region]),
                    Text.whole(members(region).stream()
                            .mapToLong(corpus::postCount)
                            .sum()),
                    corpus.countsPeople()
                            ? String.join(
                                    " ",
                                    characteristicWords(region, WORDS_IN_SUMMARY)
                                            .names())
                            : "(count the posts again for these)"));
        }
        return count() + " regions. Noise gives regions too, so ask control(embedder).\n" + Text.table("rrrl", rows)
                + "\n  " + provenance();
    }
}
