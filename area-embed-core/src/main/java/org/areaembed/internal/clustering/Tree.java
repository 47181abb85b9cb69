package org.areaembed.internal.clustering;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.math.Order;

/** The nodes of a clustering, numbered as in SciPy: first the leaves, and then a node for each merge. No walk recurses, since a tree can be as deep as it is wide. */
public final class Tree {
    private final int leaves;
    private final int[] left;
    private final int[] right;
    private final int[] sizes;
    private final double[] heights;

    /** The leaves from left to right, in which each node's own lie together from its start. */
    private final int[] order;

    private final int[] starts;

    Tree(List<Merge> merges) {
        leaves = merges.size() + 1;
        int nodes = 2 * leaves - 1;
        left = new int[nodes];
        right = new int[nodes];
        heights = new double[nodes];
        sizes = new int[nodes];
        Arrays.fill(sizes, 0, leaves, 1);
        int[] parents = IntStream.range(0, nodes).toArray();
        for (int node = leaves; node < nodes; node++) {
            Merge merge = merges.get(node - leaves);
            int one = rootOf(parents, merge.one());
            int other = rootOf(parents, merge.other());
            parents[one] = node;
            parents[other] = node;
            left[node] = Math.min(one, other);
            right[node] = Math.max(one, other);
            sizes[node] = sizes[one] + sizes[other];
            heights[node] = merge.height();
        }
        starts = new int[nodes];
        for (int node = root(); node >= leaves; node--) {
            starts[left[node]] = starts[node];
            starts[right[node]] = starts[node] + sizes[left[node]];
        }
        order = new int[leaves];
        IntStream.range(0, leaves).forEach(leaf -> order[starts[leaf]] = leaf);
    }

    public int leaves() {
        return leaves;
    }

    public int root() {
        return 2 * leaves - 2;
    }

    public int left(int node) {
        return left[node];
    }

    public int right(int node) {
        return right[node];
    }

    public int size(int node) {
        return sizes[node];
    }

    public double height(int node) {
        return heights[node];
    }

    /** From left to right. */
    public int[] leavesOf(int node) {
        return Arrays.copyOfRange(order, starts[node], starts[node] + sizes[node]);
    }

    /** The lowest node above two leaves. */
    public int joining(int one, int other) {
        int node = root();
        while (node >= leaves) {
            int middle = starts[right[node]];
            if ((starts[one] < middle) != (starts[other] < middle)) {
                break;
            }
            node = starts[one] < middle ? left[node] : right[node];
        }
        return node;
    }

    /** The nodes that are left when the last merges are undone. At each split the larger part keeps its place, and the other goes last. */
    public int[] cut(int count) {
        int[] tops = new int[count];
        int[] places = new int[sizes.length];
        tops[0] = root();
        for (int next = 1; next < count; next++) {
            int node = root() + 1 - next;
            boolean isLeftLarger = sizes[left[node]] >= sizes[right[node]];
            tops[places[node]] = isLeftLarger ? left[node] : right[node];
            tops[next] = isLeftLarger ? right[node] : left[node];
            places[tops[places[node]]] = places[node];
            places[tops[next]] = next;
        }
        return tops;
    }

    /** The same nodes from the largest. Of two as large, the one with the earlier leaf goes first. */
    public int[] cutBySize(int count) {
        IntStream byFirstLeaf = Order.rising(
                Arrays.stream(cut(count)),
                node -> Arrays.stream(leavesOf(node)).min().orElseThrow());
        return Order.falling(byFirstLeaf, this::size).toArray();
    }

    /** For each leaf, the position of the node of a cut that it lies under. */
    public int[] labels(int[] cut) {
        int[] labels = new int[leaves];
        for (int cluster = 0; cluster < cut.length; cluster++) {
            for (int leaf : leavesOf(cut[cluster])) {
                labels[leaf] = cluster;
            }
        }
        return labels;
    }

    static int rootOf(int[] parents, int node) {
        int root = node;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
