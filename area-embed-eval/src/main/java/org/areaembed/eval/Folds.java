package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/**
 * The splits of the areas that every method shares: random folds, spatial blocks, and folds made of whole blocks. Groups
 * without a point have no part in shaping the blocks, and are dealt among them at random.
 */
final class Folds {
    static final int COUNT = 5;

    private static final int MOST_BLOCKS = 30;

    final int[] random;
    final int[] blocks;
    final int[] ofBlocks;
    final int blockCount;

    private final double[][] directions;

    Folds(AreaGraph graph, List<String> idsWithData, long seed) {
        Rng shuffle = new Rng(seed, -1);
        List<Integer> withPosts = idsWithData.stream().map(graph::indexOf).toList();
        Set<String> withData = Set.copyOf(idsWithData);
        random = new int[graph.size()];
        Arrays.setAll(random, area -> shuffle.nextInt(COUNT));
        int[] order = shuffle.permutation(withPosts.size());
        for (int index = 0; index < order.length; index++) {
            random[withPosts.get(order[index])] = index % COUNT;
        }

        directions = graph.points().stream()
                .map(point -> point.isKnown() ? point.unitVector() : new double[0])
                .toArray(double[][]::new);
        blockCount = (int) Math.min(
                Math.min(MOST_BLOCKS, withPosts.size()),
                Math.max(COUNT, Math.round(1.5 * Math.sqrt(withPosts.size()))));
        blocks = new int[graph.size()];
        int[] placed = withPosts.stream()
                .mapToInt(area -> area)
                .filter(graph::hasPoint)
                .toArray();
        if (placed.length > 0) {
            split(placed, 0, Math.min(blockCount, placed.length));
        }
        deal(withPosts.stream().filter(area -> !graph.hasPoint(area)).toList(), placed.length, shuffle);
        PointIndex<GeoPoint> index = new PointIndex<>(
                withPosts.stream().map(graph.points()::get).toList(), GeoPoint::isKnown, GeoPoint::unitVector);
        for (int area = 0; area < blocks.length; area++) {
            if (!withData.contains(graph.ids().get(area))) {
                int nearest = index.nearest(graph.points().get(area));
                blocks[area] = nearest < 0 ? shuffle.nextInt(blockCount) : blocks[withPosts.get(nearest)];
            }
        }
        int[] blockOrder = shuffle.permutation(blockCount);
        ofBlocks = Arrays.stream(blocks).map(block -> blockOrder[block] % COUNT).toArray();
    }

    /** Begins after the blocks of the placed areas, so that none stays empty where those are few. */
    private void deal(List<Integer> unplaced, int placedCount, Rng shuffle) {
        int[] order = shuffle.permutation(unplaced.size());
        for (int index = 0; index < order.length; index++) {
            blocks[unplaced.get(order[index])] = (placedCount + index) % blockCount;
        }
    }

    /** Cuts across the widest extent, again and again, into compact blocks with equally many areas. */
    private void split(int[] areas, int firstBlock, int count) {
        if (count == 1) {
            Arrays.stream(areas).forEach(area -> blocks[area] = firstBlock);
            return;
        }
        int axis = Order.falling(IntStream.range(0, 3), each -> spread(areas, each))
                .toArray()[0];
        int[] sorted = Order.rising(Arrays.stream(areas), area -> directions[area][axis])
                .toArray();
        int half = count / 2;
        int cut = (int) ((long) sorted.length * half / count);
        split(Arrays.copyOf(sorted, cut), firstBlock, half);
        split(Arrays.copyOfRange(sorted, cut, sorted.length), firstBlock + half, count - half);
    }

    private double spread(int[] areas, int axis) {
        double[] along =
                Arrays.stream(areas).mapToDouble(area -> directions[area][axis]).toArray();
        double mean = Arrays.stream(along).average().orElseThrow();
        return Arrays.stream(along).map(value -> Math.abs(value - mean)).sum();
    }
}
