package org.areaembed.internal.clustering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.math.PointBuckets;
import org.areaembed.internal.math.PointColumns;
import org.areaembed.internal.threads.Workers;

/** Clusters of vectors under Ward's linkage, kept as their means. There is no table of distances, so memory is linear in the points. */
public final class Means {
    /** Up to so many clusters are merged exactly, which costs their square. */
    public static final int MOST_EXACT = 10_000;

    private static final int BUCKETS_IN_EXACT = 4;

    /** A merge is stale once either side has grown. */
    private record Candidate(Merge merge, int size) {}

    private final float[][] means;
    private final double scale;
    private final int[] sizes;

    /** For each cluster, the one that took it in, or itself. */
    private final int[] takers;

    private Means(float[][] means, double scale, int[] sizes) {
        this.means = means;
        this.scale = scale;
        this.sizes = sizes;
        takers = IntStream.range(0, sizes.length).toArray();
    }

    /**
     * Only linked clusters merge for as long as there are any, and a link counts in both directions. While more than {@code mostExact}
     * are left after that, a cluster seeks its partner only in a bucket of similar ones.
     */
    public static Tree cluster(double[][] rows, int[][] links, int mostExact) {
        int[] ones = new int[rows.length];
        Arrays.fill(ones, 1);
        Means means = new Means(PointColumns.centered(rows), PointColumns.scaleOf(rows), ones);
        List<Merge> merges = means.mergeAlong(links);
        merges.addAll(means.mergeFreely(mostExact));
        return new Tree(merges);
    }

    /** From the lowest merge to the highest. */
    private List<Merge> mergeFreely(int mostExact) {
        List<Merge> merges = new ArrayList<>();
        double[] heights = new double[sizes.length];
        for (int[] left = clusters(); left.length > 1; left = clusters()) {
            // The later merges of a bucket are those that would most likely have reached outside it.
            boolean isLast = left.length <= mostExact;
            int wanted = left.length - (isLast ? 1 : Math.max(mostExact, left.length / 2));
            List<int[]> buckets = PointBuckets.of(means, left, isLast ? mostExact : mostExact / BUCKETS_IN_EXACT);
            for (Merge merge : proposedIn(buckets).subList(0, wanted)) {
                int kept = clusterOf(merge.one());
                int gone = clusterOf(merge.other());
                // Two clusters that met late may be nearer than their own parts were, but a tree's heights must not
                // fall.
                heights[kept] = Math.max(merge.height(), Math.max(heights[kept], heights[gone]));
                merges.add(new Merge(kept, gone, heights[kept]));
                join(kept, gone);
            }
        }
        merges.sort(Comparator.comparingDouble(Merge::height));
        return merges;
    }

    /** The merges that would make one cluster of each bucket, from the lowest. They are tried on copies. */
    private List<Merge> proposedIn(List<int[]> buckets) {
        Merge[][] proposed = new Merge[buckets.size()][];
        Workers.runAll(proposed.length, each -> {
            int[] bucket = buckets.get(each);
            Means copy = new Means(
                    Arrays.stream(bucket)
                            .mapToObj(cluster -> means[cluster].clone())
                            .toArray(float[][]::new),
                    scale,
                    Arrays.stream(bucket).map(cluster -> sizes[cluster]).toArray());
            proposed[each] = copy.new Unlinked()
                    .mergeAll(bucket.length).stream()
                            .map(merge -> new Merge(bucket[merge.one()], bucket[merge.other()], merge.height()))
                            .toArray(Merge[]::new);
        });
        return Stream.of(proposed)
                .flatMap(Stream::of)
                .sorted(Comparator.comparingDouble(Merge::height))
                .toList();
    }

    private int[] clusters() {
        return IntStream.range(0, sizes.length)
                .filter(cluster -> sizes[cluster] > 0)
                .toArray();
    }

    private int clusterOf(int point) {
        return Tree.rootOf(takers, point);
    }

    /** The clusters that are left, packed at the start of the columns. */
    private final class Unlinked extends Chain {
        private final int[] active = clusters();
        private final int[] slots = new int[sizes.length];
        private final float[] distances = new float[active.length];
        private final PointColumns columns = new PointColumns(
                Arrays.stream(active).mapToObj(cluster -> means[cluster]).toArray(float[][]::new), 0, active.length);
        private int left = active.length;

        Unlinked() {
            IntStream.range(0, left).forEach(slot -> slots[active[slot]] = slot);
        }

        @Override
        int first() {
            return active[0];
        }

        @Override
        Merge nearestTo(int cluster, int favored) {
            columns.squaredDistances(means[cluster], left, distances);
            int best = favored < 0 ? active[slots[cluster] == 0 ? 1 : 0] : favored;
            double least = cost(cluster, best, distances[slots[best]]);
            for (int slot = 0; slot < left; slot++) {
                double cost = cost(cluster, active[slot], distances[slot]);
                if (cost < least && active[slot] != cluster) {
                    least = cost;
                    best = active[slot];
                }
            }
            return new Merge(best, cluster, heightOf(least));
        }

        @Override
        void merge(Merge merge) {
            join(merge.one(), merge.other());
            columns.set(slots[merge.one()], means[merge.one()]);
            int moved = active[--left];
            active[slots[merge.other()]] = moved;
            slots[moved] = slots[merge.other()];
            columns.set(slots[moved], means[moved]);
        }
    }

    private List<Merge> mergeAlong(int[][] links) {
        List<Merge> merges = new ArrayList<>();
        List<Set<Integer>> linked =
                Stream.<Set<Integer>>generate(TreeSet::new).limit(links.length).toList();
        PriorityQueue<Candidate> queue =
                new PriorityQueue<>(Comparator.comparingDouble(candidate -> candidate.merge.height()));
        for (int row = 0; row < links.length; row++) {
            for (int other : links[row]) {
                if (linked.get(row).add(other) && linked.get(other).add(row)) {
                    queue.add(candidate(row, other));
                }
            }
        }
        while (!queue.isEmpty()) {
            Workers.stopIfInterrupted();
            Candidate next = queue.remove();
            int one = next.merge.one();
            int other = next.merge.other();
            if (sizes[one] > 0 && sizes[other] > 0 && sizes[one] + sizes[other] == next.size) {
                join(one, other);
                merges.add(next.merge);
                Set<Integer> around = linked.get(one);
                around.addAll(linked.get(other));
                around.removeAll(Set.of(one, other));
                for (int neighbor : around) {
                    linked.get(neighbor).remove(other);
                    linked.get(neighbor).add(one);
                    queue.add(candidate(one, neighbor));
                }
            }
        }
        return merges;
    }

    private Candidate candidate(int one, int other) {
        double square = 0;
        for (int column = 0; column < means[one].length; column++) {
            double offset = means[one][column] - means[other][column];
            square += offset * offset;
        }
        return new Candidate(new Merge(one, other, heightOf(cost(one, other, square))), sizes[one] + sizes[other]);
    }

    /** What a merge adds to the squared distances from the means. */
    private double cost(int one, int other, double squaredDistance) {
        return (double) sizes[one] * sizes[other] / (sizes[one] + sizes[other]) * squaredDistance;
    }

    /** Two single points then join at their distance. */
    private double heightOf(double cost) {
        return scale * Math.sqrt(2 * cost);
    }

    private void join(int kept, int gone) {
        float share = (float) sizes[gone] / (sizes[kept] + sizes[gone]);
        for (int column = 0; column < means[kept].length; column++) {
            means[kept][column] += share * (means[gone][column] - means[kept][column]);
        }
        sizes[kept] += sizes[gone];
        sizes[gone] = 0;
        takers[gone] = kept;
    }
}
