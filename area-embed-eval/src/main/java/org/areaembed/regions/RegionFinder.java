package org.areaembed.regions;

import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.distances.Dendrogram;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.clustering.Grown;
import org.areaembed.internal.clustering.Means;
import org.areaembed.internal.clustering.Points;
import org.areaembed.internal.clustering.Sites;
import org.areaembed.internal.clustering.Support;
import org.areaembed.internal.clustering.Tree;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;
import org.jspecify.annotations.Nullable;

/**
 * Groups areas into dialect regions by Ward's clustering of their vectors, as Hovy and Purschke (2018) do. It draws
 * regions on any vectors, even noise, so see {@link #choose} and {@link Regions#control}. Up to 10,000 areas it is exact, and costs about areas² × dimensions
 * operations. Beyond that, its first merges are approximate, and the cost grows with the areas.
 * Its threads and its listener also serve the checks of the regions that it finds. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Regions regions = RegionFinder.create().count(4).fit(vectors, corpus);
 * Table byArea = regions.toTable();
 * int supported = RegionFinder.create().choose(SpatialLsa.create(), corpus).count();
 * }</pre>
 */
public final class RegionFinder extends Computation<RegionFinder> {
    int count = 3;
    int mostRegions = 12;
    int repeats = 19;
    long seed = 1;
    private double leastGain = 0.04;
    private int mostExact = Means.MOST_EXACT;
    private boolean contiguous;
    private boolean byDistance;

    private RegionFinder() {}

    /** {@return a search for three regions, which need not be in one piece} */
    public static RegionFinder create() {
        return new RegionFinder();
    }

    /**
     * Sets the number of regions for {@link #fit}. To let the data decide, call {@link #choose} instead.
     *
     * @param regions from 2 to 1,000; 3 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public RegionFinder count(int regions) {
        return with(copy -> copy.count = Check.range("count", regions, 2, 1000));
    }

    /**
     * Sets the highest number that {@link #choose} tries. It also tries no more than a third of the areas that have people.
     *
     * @param regions from 2 to 100; 12 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public RegionFinder mostRegions(int regions) {
        return with(copy -> copy.mostRegions = Check.range("mostRegions", regions, 2, 100));
    }

    /**
     * Sets how much a further region must add for {@link #choose} to take it. With enough people, a continuum repays any number of regions a little.
     *
     * @param share of what all the regions foretell, from 0 to 0.5; 0.04 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the share is out of range
     */
    public RegionFinder leastGain(double share) {
        return with(copy -> copy.leastGain = Check.range("leastGain", share, 0, 0.5));
    }

    /** {@return a copy that keeps each region in one piece} Areas without a vector, and the sea before an island, do not divide it. */
    public RegionFinder contiguous() {
        return with(copy -> copy.contiguous = true);
    }

    /**
     * {@return a copy that clusters the vectors as they are} By default, vectors of more than three dimensions are centered and scaled
     * to one length, since length mostly shows how much text an area has, and thin areas would form a region of their own.
     */
    public RegionFinder byDistance() {
        return with(copy -> copy.byDistance = true);
    }

    /**
     * Sets how often the control and the stability each train anew.
     *
     * @param repeats at least 2; 19 by default, the fewest that can give p = 0.05
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 2
     */
    public RegionFinder repeats(int repeats) {
        return with(copy -> copy.repeats = Check.atLeast("repeats", repeats, 2));
    }

    /**
     * Seeds the shuffles, the resamples, the random maps and the choice of held-out people. The clustering itself is not random.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public RegionFinder seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Clusters every area that has a vector.
     *
     * @param vectors without empty cells
     * @param corpus gives the regions their words, and is what the checks train on
     * @return the regions
     * @throws IllegalArgumentException if the two have different areas, or there are fewer different vectors than regions
     */
    public Regions fit(AreaVectors vectors, Corpus corpus) {
        Graphs.requireSameAreas(vectors.graph(), corpus.graph());
        return compute(() -> regionsOf(vectors, corpus, null));
    }

    /**
     * Finds as many regions as held-out people support, which is one if language does not vary by place. The embedder is trained five
     * times without the people of a fifth of the areas, and then on the whole corpus.
     *
     * @param embedder such as {@code SpatialLsa.create()}
     * @param corpus with people in at least 20 areas
     * @return the regions, with the evidence as their {@link Regions#choice()}
     * @throws IllegalArgumentException if the embedder's vectors are not of the corpus that it is given
     * @throws org.areaembed.AreaEmbedException if too few areas have people, or the corpus has no counts by people
     */
    public Regions choose(Embedder embedder, Corpus corpus) {
        return compute(() -> {
            String method = embedder.description() + ".then(RegionFinder.choose(mostRegions=" + mostRegions
                    + ", leastGain=" + Text.number(leastGain) + manner() + ", seed=" + seed + "))";
            RegionChoice choice = new RegionChoice(
                    HeldOutGains.of(this, embedder, corpus),
                    leastGain,
                    corpus.people().basis(),
                    Provenance.of(method, corpus.fingerprint()));
            return with(copy -> copy.count = choice.count()).regionsOf(embedder.fit(corpus), corpus, choice);
        });
    }

    @Override
    public String toString() {
        return "RegionFinder(count=" + count + manner() + ", repeats=" + repeats + ", seed=" + seed + ")";
    }

    /** Does later work on the regions with the threads and the listener set here. */
    <T> T run(Supplier<T> work) {
        return compute(work);
    }

    /** A copy that approximates the clustering of more than so many areas. */
    RegionFinder exactUpTo(int areas) {
        return with(copy -> copy.mostExact = areas);
    }

    /** The tree of the areas that have a vector. */
    Tree treeOf(AreaVectors vectors) {
        return treeOf(vectors, Points.rowsOf(vectors, byDistance));
    }

    /** The region of each area of the graph, numbered from the largest, or -1. */
    int[] assign(AreaVectors vectors) {
        Tree tree = treeOf(vectors, differentRows(vectors));
        int[] clusters = tree.labels(tree.cutBySize(count));
        int[] regions = new int[vectors.graph().size()];
        Arrays.fill(regions, -1);
        for (int row = 0; row < clusters.length; row++) {
            regions[vectors.graph().indexOf(vectors.ids().get(row))] = clusters[row];
        }
        return regions;
    }

    private String manner() {
        return (contiguous ? ", contiguous" : "") + (byDistance ? ", by distance" : "");
    }

    private Regions regionsOf(AreaVectors vectors, Corpus corpus, @Nullable RegionChoice choice) {
        double[][] rows = differentRows(vectors);
        Grown grown = new Grown(
                Sites.of(vectors).then(toString()), new Points(rows), treeOf(vectors, rows), Support.NONE, null);
        Dendrogram tree = Insides.convert(grown, Dendrogram.class);
        return new Regions(this, vectors, corpus, tree, tree.cut(count), choice);
    }

    private double[][] differentRows(AreaVectors vectors) {
        double[][] rows = Points.rowsOf(vectors, byDistance);
        Set<double[]> different = new TreeSet<>(Arrays::compare);
        if (Stream.of(rows).filter(different::add).limit(count).count() < count) {
            throw new IllegalArgumentException(count + " regions need at least as many areas with different vectors");
        }
        return rows;
    }

    private Tree treeOf(AreaVectors vectors, double[][] rows) {
        int[] areas = vectors.ids().stream().mapToInt(vectors.graph()::indexOf).toArray();
        return Means.cluster(rows, contiguous ? RegionLinks.of(vectors.graph(), areas) : new int[0][], mostExact);
    }
}
