package org.areaembed.regions;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaGraph;

/**
 * Groups areas into dialect regions by Ward's clustering of their vectors, as Hovy and Purschke (2018) do. It draws
 * regions on any vectors, even noise, so see {@link Regions#control}. It costs about areas² × dimensions operations.
 * Immutable.
 */
public final class RegionFinder {
    final int count;
    private final boolean contiguous;
    private final boolean byDistance;
    final int repeats;
    final long seed;
    final Progress progress;

    private RegionFinder(int count, boolean contiguous, boolean byDistance, int repeats, long seed, Progress progress) {
        this.count = count;
        this.contiguous = contiguous;
        this.byDistance = byDistance;
        this.repeats = repeats;
        this.seed = seed;
        this.progress = progress;
    }

    /** Three regions, which need not be in one piece. */
    public static RegionFinder create() {
        return new RegionFinder(3, false, false, 19, 1, Progress.silent());
    }

    public RegionFinder count(int regions) {
        return new RegionFinder(
                Check.range("count", regions, 2, 1000), contiguous, byDistance, repeats, seed, progress);
    }

    /** Keeps each region in one piece. Areas without a vector, and the sea before an island, do not divide it. */
    public RegionFinder contiguous() {
        return new RegionFinder(count, true, byDistance, repeats, seed, progress);
    }

    /**
     * Clusters the vectors as they are. By default, vectors of more than three dimensions are centered and scaled to one
     * length, since length mostly shows how much text an area has, and thin areas would form a region of their own.
     */
    public RegionFinder byDistance() {
        return new RegionFinder(count, contiguous, true, repeats, seed, progress);
    }

    /** How often the control and the stability each train anew; 19 by default, the fewest that can give p = 0.05. */
    public RegionFinder repeats(int repeats) {
        return new RegionFinder(count, contiguous, byDistance, Check.atLeast("repeats", repeats, 2), seed, progress);
    }

    /** Seeds the shuffles and resamples; 1 by default. The clustering itself has no chance in it. */
    public RegionFinder seed(long seed) {
        return new RegionFinder(count, contiguous, byDistance, repeats, seed, progress);
    }

    public RegionFinder progress(Progress listener) {
        return new RegionFinder(count, contiguous, byDistance, repeats, seed, listener);
    }

    /** Clusters every area that has a vector. The corpus gives the regions their words, and is what the checks train on. */
    public Regions fit(AreaVectors vectors, Corpus corpus) {
        Graphs.requireSameAreas(vectors.graph(), corpus.graph());
        return new Regions(this, vectors, corpus, assign(vectors));
    }

    @Override
    public String toString() {
        return "RegionFinder(count=" + count + (contiguous ? ", contiguous" : "") + (byDistance ? ", by distance" : "")
                + ", repeats=" + repeats + ", seed=" + seed + ")";
    }

    /** What is clustered. */
    double[][] rowsOf(AreaVectors vectors) {
        double[][] rows = Check.complete(vectors.ids(), vectors.toArray());
        return byDistance || vectors.dimensions() <= 3 ? rows : vectors.directions();
    }

    /** The region of each area of the graph, numbered from the largest, or -1. */
    int[] assign(AreaVectors vectors) {
        double[][] rows = rowsOf(vectors);
        Set<double[]> different = new TreeSet<>(Arrays::compare);
        if (Stream.of(rows).filter(different::add).limit(count).count() < count) {
            throw new IllegalArgumentException(count + " regions need at least as many areas with different vectors");
        }
        int[] areas = vectors.ids().stream().mapToInt(vectors.graph()::indexOf).toArray();
        int[] clusters =
                contiguous ? Ward.cluster(rows, count, links(vectors.graph(), areas)) : Ward.cluster(rows, count);
        Map<Integer, Integer> sizes = new LinkedHashMap<>();
        Arrays.stream(clusters).forEach(cluster -> sizes.merge(cluster, 1, Integer::sum));
        List<Integer> largestFirst = sizes.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        int[] regions = new int[vectors.graph().size()];
        Arrays.fill(regions, -1);
        for (int row = 0; row < areas.length; row++) {
            regions[areas[row]] = largestFirst.indexOf(clusters[row]);
        }
        return regions;
    }

    /** Each empty area goes to the row fewest steps away, and two rows are linked where their territories meet. */
    private static int[][] links(AreaGraph areasOnly, int[] areas) {
        AreaGraph graph = areasOnly.linkingIslands();
        int[] owners = new int[graph.size()];
        Arrays.fill(owners, -1);
        Deque<Integer> open = new ArrayDeque<>();
        for (int row = 0; row < areas.length; row++) {
            owners[areas[row]] = row;
            open.add(areas[row]);
        }
        List<IntStream.Builder> links =
                Stream.generate(IntStream::builder).limit(areas.length).toList();
        while (!open.isEmpty()) {
            int area = open.remove();
            for (int neighbor : graph.neighbors(area)) {
                if (owners[neighbor] < 0) {
                    owners[neighbor] = owners[area];
                    open.add(neighbor);
                } else if (owners[neighbor] != owners[area]) {
                    links.get(owners[area]).add(owners[neighbor]);
                }
            }
        }
        return links.stream().map(own -> own.build().toArray()).toArray(int[][]::new);
    }
}
