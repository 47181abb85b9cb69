package org.areaembed.regions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.math.PointColumns;
import org.areaembed.internal.threads.Workers;

/**
 * Ward's (1963) clustering: merge the two clusters whose union adds least to the squared distances from the means. It
 * keeps the means and no matrix of distances, so memory is linear in the points.
 */
final class Ward {
    private record Merge(double cost, int one, int other) {}

    /** A merge is stale once either side has grown. */
    private record Candidate(Merge merge, int size) {}

    private final float[][] means;
    private final int[] sizes;
    private final List<Merge> merges = new ArrayList<>();

    private Ward(double[][] rows) {
        means = PointColumns.centered(rows);
        sizes = new int[rows.length];
        Arrays.fill(sizes, 1);
    }

    /**
     * For each row, a row that stands for its cluster. Only linked clusters merge for as long as there are any, and a link counts in both
     * directions. It costs about rows² × columns operations.
     */
    static int[] cluster(double[][] rows, int count, int[][] links) {
        Ward ward = new Ward(rows);
        ward.mergeAlong(links);
        ward.mergeByChain();
        return ward.cut(count);
    }

    /** Follows nearest neighbors until two are each other's. Ward's costs never fall, so the order can be sorted afterward. */
    private void mergeByChain() {
        int earlier = merges.size();
        int[] active = IntStream.range(0, sizes.length)
                .filter(cluster -> sizes[cluster] > 0)
                .toArray();
        int left = active.length;
        int[] slots = new int[sizes.length];
        IntStream.range(0, left).forEach(slot -> slots[active[slot]] = slot);
        PointColumns columns = new PointColumns(
                Arrays.stream(active).mapToObj(cluster -> means[cluster]).toArray(float[][]::new), 0, left);
        float[] distances = new float[left];
        Deque<Integer> chain = new ArrayDeque<>();
        while (left > 1) {
            Workers.stopIfInterrupted();
            int last = chain.isEmpty() ? active[0] : chain.pop();
            columns.squaredDistances(means[last], left, distances);
            // Starting from the previous link settles ties in its favor, so the chain cannot run in a circle.
            int best = chain.isEmpty() ? active[slots[last] == 0 ? 1 : 0] : chain.element();
            double least = cost(last, best, distances[slots[best]]);
            for (int slot = 0; slot < left; slot++) {
                double cost = cost(last, active[slot], distances[slot]);
                if (cost < least && active[slot] != last) {
                    least = cost;
                    best = active[slot];
                }
            }
            if (!chain.isEmpty() && chain.element() == best) {
                chain.pop();
                merge(new Merge(least, best, last));
                columns.set(slots[best], means[best]);
                int moved = active[--left];
                active[slots[last]] = moved;
                slots[moved] = slots[last];
                columns.set(slots[moved], means[moved]);
            } else {
                if (chain.contains(best)) {
                    // Rounding has made an earlier link the nearest, so begin again from here.
                    chain.clear();
                }
                chain.push(last);
                chain.push(best);
            }
        }
        merges.subList(earlier, merges.size()).sort(Comparator.comparingDouble(Merge::cost));
    }

    private void mergeAlong(int[][] links) {
        List<Set<Integer>> linked =
                Stream.<Set<Integer>>generate(TreeSet::new).limit(links.length).toList();
        PriorityQueue<Candidate> queue =
                new PriorityQueue<>(Comparator.comparingDouble(candidate -> candidate.merge.cost));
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
            int one = next.merge.one;
            int other = next.merge.other;
            if (sizes[one] > 0 && sizes[other] > 0 && sizes[one] + sizes[other] == next.size) {
                merge(next.merge);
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
    }

    private Candidate candidate(int one, int other) {
        double square = 0;
        for (int column = 0; column < means[one].length; column++) {
            double offset = means[one][column] - means[other][column];
            square += offset * offset;
        }
        return new Candidate(new Merge(cost(one, other, square), one, other), sizes[one] + sizes[other]);
    }

    private double cost(int one, int other, double squaredDistance) {
        return (double) sizes[one] * sizes[other] / (sizes[one] + sizes[other]) * squaredDistance;
    }

    private void merge(Merge merge) {
        float share = (float) sizes[merge.other] / (sizes[merge.one] + sizes[merge.other]);
        for (int column = 0; column < means[merge.one].length; column++) {
            means[merge.one][column] += share * (means[merge.other][column] - means[merge.one][column]);
        }
        sizes[merge.one] += sizes[merge.other];
        sizes[merge.other] = 0;
        merges.add(merge);
    }

    private int[] cut(int count) {
        int[] parents = IntStream.range(0, sizes.length).toArray();
        for (Merge merge : merges.subList(0, sizes.length - count)) {
            parents[root(parents, merge.other)] = root(parents, merge.one);
        }
        return IntStream.range(0, sizes.length).map(row -> root(parents, row)).toArray();
    }

    private static int root(int[] parents, int row) {
        int root = row;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
